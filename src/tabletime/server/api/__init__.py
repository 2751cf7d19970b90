"""The routes and the live socket, and the guards in front of them."""
