"""From signals to a `Report`."""
