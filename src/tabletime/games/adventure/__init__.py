"""An engine for cooperative item adventures. It knows no particular story."""
