"""One folder for each family of documents. They load as any plugin folder does."""
