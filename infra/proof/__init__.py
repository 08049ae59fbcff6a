"""What a signed record is made of."""
