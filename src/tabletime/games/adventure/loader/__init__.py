"""Reads an adventure's folder, and reports every problem with its file, line and repair."""
