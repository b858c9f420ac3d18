"""The counts shown at the end of a run."""

from collections import Counter
from collections.abc import Sequence

from itvenses.records.opinions import MAX_REVIEW_CHARACTERS, Status

_UNLABELLED = {
    "empty": "with no text",
    "other_language": "not in Italian",
    "too_long": f"over {MAX_REVIEW_CHARACTERS:,} characters",
    "error": "that could not be analysed",
}
_ROWS_NAMED = 5


class Summary:
    def __init__(self, aspects: Sequence[str]) -> None:
        self._aspects = aspects
        self._patterns: Counter[tuple[int, ...]] = Counter()  # one count a row, not one a slot
        self._unlabelled: Counter[str] = Counter()
        self._first_rows: dict[str, list[str]] = {status: [] for status in _UNLABELLED}

    def add(self, number: int, slots: tuple[int, ...], status: Status) -> None:
        self._patterns[slots] += 1
        if status != "ok":
            self._unlabelled[status] += 1
            if self._unlabelled[status] <= _ROWS_NAMED:
                self._first_rows[status].append(str(number))

    @property
    def all_failed(self) -> bool:
        return self._unlabelled["error"] > 0 and self._unlabelled.total() == self._patterns.total()

    def __str__(self) -> str:
        width = max(map(len, self._aspects)) + 2
        lines = [
            f"{f'{self._patterns.total():,} rows':{width}}{'mention':>10}{'praise':>10}{'criticise':>10}"
        ]
        for index, aspect in enumerate(self._aspects):
            counts = (
                sum(n for slots, n in self._patterns.items() if slots[3 * index + kind]) for kind in range(3)
            )
            lines.append(f"{aspect:{width}}" + "".join(f"{count:>10,}" for count in counts))
        for status, cause in _UNLABELLED.items():
            if count := self._unlabelled[status]:
                rows = ", ".join(self._first_rows[status]) + (", ..." if count > _ROWS_NAMED else "")
                lines.append(f"Left unlabelled: {count:,} {cause} (status {status}; row {rows})")
        return "\n".join(lines)
