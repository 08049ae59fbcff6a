"""`fero serve`: starts the storage, and runs the app under uvicorn."""
