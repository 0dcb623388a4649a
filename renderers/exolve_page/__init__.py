"""A web page that plays a puzzle with the Exolve engine."""

ENGINE_URL = "https://viresh-ratnakar.github.io/"
