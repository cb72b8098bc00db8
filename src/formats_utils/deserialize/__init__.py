"""Third stage: casting words to exact values."""
