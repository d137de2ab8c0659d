"""The only part that knows gRPC."""
