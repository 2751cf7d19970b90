"""All that crosses between the rules and the page."""
