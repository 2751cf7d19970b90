"""A writer's tools."""
