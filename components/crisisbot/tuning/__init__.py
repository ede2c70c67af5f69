"""Fine-tuning of the encoder. Imports torch, so a chat never loads it."""
