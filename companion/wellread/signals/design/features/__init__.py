"""One detector a file, each named for its key."""
