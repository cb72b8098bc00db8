"""The contributor's kit: one part for each of the three stages, and whole readers built from them."""
