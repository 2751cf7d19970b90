"""The opponents. Each works from its seat's view alone, so any of them can take over any seat."""
