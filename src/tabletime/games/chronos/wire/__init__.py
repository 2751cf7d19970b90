"""The types that leave the rules as JSON: options, setup, actions, events and views."""
