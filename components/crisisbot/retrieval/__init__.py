"""The paper's retrievers and the tuned ranker."""
