"""What is stored: options, setup, actions and notes. A change to the page never touches it."""
