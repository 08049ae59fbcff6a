"""Plays games on two nodes while things fail, and holds what the clients were told to the log."""
