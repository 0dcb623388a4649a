"""Where it goes. A `Sheet` goes in; pages of broken lines and placed figures come out."""
