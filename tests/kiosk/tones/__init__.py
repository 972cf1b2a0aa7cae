"""A simulated recogniser for sound that has been through a real microphone stack."""
