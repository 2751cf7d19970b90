"""What the page receives: views, events and the catalogue."""
