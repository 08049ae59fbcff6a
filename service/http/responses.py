"""What handlers declare about responses other than plain JSON and streams."""

CSV = "text/csv"
RECEIPT = "receipt"
"""A handler's option that gives the OpenAPI document the 204 of `Prefer: return=minimal`."""
WEBHOOKS = "webhooks"
"""A handler's option that gives the OpenAPI document the `data` of each type of delivery."""
