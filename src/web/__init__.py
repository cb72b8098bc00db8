"""The review pages and the JSON API. They hold no rule."""
