"""Redis, Chroma, and the processes and folder of the embedded ones."""
