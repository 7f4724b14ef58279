"""What an interface says when one page fails."""

from wellread.errors import WellreadError


def as_wellread_error(error: Exception) -> WellreadError:
    if isinstance(error, WellreadError):
        return error
    # Only the type: a library's message may quote the page, and a browser logs what its host prints.
    return WellreadError("internal", f"Wellread failed on this page ({type(error).__name__}).")


def error_fields(error: Exception) -> dict[str, str]:
    failure = as_wellread_error(error)
    return {"code": failure.code, "message": str(failure)}
