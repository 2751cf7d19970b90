"""The HTTP and WebSocket server: lobby, seats, live updates, bots and timers."""
