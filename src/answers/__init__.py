"""What follows from published events. It is worked out when asked, reads no store, and overrides nothing printed."""
