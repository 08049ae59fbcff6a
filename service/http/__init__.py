"""What all routes share: authentication, limits, problems, paging and streaming."""
