"""Reasons as a person does, in small steps that can be put into words."""
