"""Reads what the extension measured (docs/protocol.md). A missing or malformed measurement is None."""

from lxml.html import HtmlElement

_LARGEST = 1e9  # Also rules out infinities and NaN.


def _numbers(element: HtmlElement, name: str) -> list[float]:
    try:
        numbers = [float(part) for part in element.get(name, "").rstrip(",").split(",", 4)]
    except ValueError:
        return []
    return numbers if all(abs(number) < _LARGEST for number in numbers) else []


def size(element: HtmlElement) -> tuple[float, float] | None:
    """Width and height."""
    box = _numbers(element, "data-wr-box")
    return (box[2], box[3]) if len(box) == 4 and min(box[2:]) >= 0 else None


def is_collapsed(element: HtmlElement) -> bool:
    """Measured, and too thin to show anything: an unfilled slot or a tracking pixel."""
    measured = size(element)
    return measured is not None and min(measured) < 5


def share_of_page(element: HtmlElement, root: HtmlElement) -> float | None:
    part, whole = size(element), size(root)
    if part is None or whole is None or min(whole) < 1:
        return None
    return part[0] * part[1] / (whole[0] * whole[1])


def share_of_window(overlay: HtmlElement) -> float | None:
    share = _numbers(overlay, "data-wr-overlay")
    return share[0] if len(share) == 1 and 0 <= share[0] <= 1 else None


def font_size_and_contrast(element: HtmlElement) -> tuple[float, float | None] | None:
    numbers = _numbers(element, "data-wr-text")
    if len(numbers) not in (1, 2) or min(numbers) <= 0:
        return None
    return numbers[0], numbers[1] if len(numbers) == 2 else None
