"""A simulated crisis-line visitor for counselors to practice with."""
