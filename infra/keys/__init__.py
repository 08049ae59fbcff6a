"""The host's signing key, the public keys that it trusts, and checking signatures."""
