"""The OpenAPI document: Litestar writes it from the routes, and this package finishes it."""
