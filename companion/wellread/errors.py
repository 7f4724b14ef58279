"""Failures that a user can act on."""


class WellreadError(Exception):
    """`code` is stable for programs (docs/protocol.md); the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class InputError(WellreadError):
    """One input cannot be read. Others still can."""


class ModelError(WellreadError):
    """No page can be rated until the installation is mended."""
