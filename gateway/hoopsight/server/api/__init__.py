"""gRPC and REST, as thin layers over one `Gateway`."""
