"""The ordinary day: medicines, reminders, check-ins, memory and family messages."""
