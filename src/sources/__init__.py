"""Where documents come from: lists, files and HTTP."""
