"""What is stored: options, setup and actions."""
