"""The pure middle: pages, blocks, promises, events, the verifier and the revision rules."""
