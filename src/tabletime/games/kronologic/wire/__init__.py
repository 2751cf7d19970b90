"""What the page receives: views, events and the results of queries."""
