"""An adventure as the engine holds it. Every match stores one, so these types must last."""
