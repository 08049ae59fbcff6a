"""Storage: SQL, Redis, signing keys and the embedded servers. It holds no HTTP and no rules."""
