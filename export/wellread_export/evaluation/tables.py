"""Prints result tables, and keeps them as Markdown and JSON."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

Row = Mapping[str, object]
Tables = dict[str, Sequence[Row]]


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return "–".join(map(_cell, value))
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def markdown(rows: Sequence[Row]) -> str:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = [columns, ["---"] * len(columns), *([_cell(row.get(column)) for column in columns] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def publish(tables: Tables, out: Path | None = None) -> None:
    text = "\n".join(f"## {title}\n\n{markdown(rows)}\n" for title, rows in tables.items() if rows)
    print(text)
    if out:
        (out / "results.md").write_text(text, encoding="utf-8")
        (out / "results.json").write_text(json.dumps(tables, indent=1), encoding="utf-8")
