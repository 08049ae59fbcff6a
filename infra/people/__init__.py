"""Who people are, what they may do and what they have written. All of it can be erased."""
