"""What runs outside the event loop: worker processes, and the stock that they make."""
