"""What several HKEX formats share. It is no format itself."""
