"""Run the sieves over parsed sentences, and make opinions."""
