"""What a sentence means, and what we say. Each language is one folder in `data`."""
