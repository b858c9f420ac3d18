"""Plain text for a terminal."""

from collections.abc import Iterable, Sequence


def one_line(text: str) -> str:
    """A guest's text, with no line break or control character that a terminal would obey."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def listed(labels: Iterable[str]) -> str:
    """As rule files write labels."""
    return f"[{', '.join(sorted(labels))}]"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def first_of(lines: Sequence[str], limit: int, indent: str = "  ") -> list[str]:
    """At most `limit` lines, or all of them for 0, and how many are left out."""
    shown = lines[: limit or None]
    rest = [f"... and {len(lines) - len(shown):,} more"] if len(shown) < len(lines) else []
    return [indent + line for line in (*shown, *rest)]


def aligned(rows: Sequence[Sequence[str]], numbers_from: int | None = None) -> list[str]:
    """Rows as columns. Those from `numbers_from` on keep to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    left = len(widths) if numbers_from is None else numbers_from
    return [
        "  ".join(
            cell.ljust(width) if at < left else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
