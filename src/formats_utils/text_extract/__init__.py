"""Second stage: saying what the words in the blocks are."""
