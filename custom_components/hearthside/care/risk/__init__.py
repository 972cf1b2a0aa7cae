"""What is wrong in the home, how serious it is, and what is switched because of it."""
