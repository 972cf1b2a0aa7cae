"""A real Home Assistant with a simulated house and simulated family phones."""
