"""The visitor's state and choice of line, and the real-distress guard."""
