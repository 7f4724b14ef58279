"""Polling, with patience enough for a slow and busy machine."""

import time

PATIENCE_SECONDS = 90


def eventually(read, accept=bool):
    """Returns the first value of `read()` that is accepted. `accept` is a test, or the value to wait for."""
    is_accepted = accept if callable(accept) else lambda value: value == accept
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_accepted(value := read()):
        assert time.monotonic() < deadline, f"Waited for {accept!r}, and last saw {value!r}"
        time.sleep(0.1)
    return value
