"""The stand-in for ItGetaruns: from a guest's text to words, chunks, clauses and their labels."""
