"""The checks behind `fero audit`: hash chains, seals, read models and results passed on."""
