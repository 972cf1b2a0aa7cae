"""Between the care core and Home Assistant's sensors, speakers, phones and disk."""
