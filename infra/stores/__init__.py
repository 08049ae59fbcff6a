"""Tables whose contents are not in the log: accounts, tokens, texts, webhooks and the like."""
