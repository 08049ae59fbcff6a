"""The OpenAPI document, from the very types that decode the requests and encode the replies."""
