"""Playing a timeline through the shipped care core, language and store."""
