"""What more than one converter needs."""
