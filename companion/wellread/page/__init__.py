"""From bytes or a browser snapshot to a `Page`. Imports nothing else of ours but `errors`."""
