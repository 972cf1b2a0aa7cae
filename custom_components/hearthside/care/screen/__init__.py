"""What a kiosk shows, and what a touch on it does."""
