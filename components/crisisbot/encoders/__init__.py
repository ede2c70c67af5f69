"""Text to vectors, and vectors to labels."""
