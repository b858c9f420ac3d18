"""Which column is which, by the names in lexicons/columns.yaml."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from itvenses.records.errors import InputError
from itvenses.records.opinions import Passage, Review, Role
from itvenses.rules import Rulebook
from itvenses.tables.cells import NUMBER, Cell, Cells, cell_text, filled, name_key, plain_words

PASSAGE_ROLES: tuple[Role, ...] = ("title", "text", "liked", "disliked")  # in the order a guest writes them
_BODY_ROLES = ("text", "liked", "disliked")
_NO_HEADER = " If the first row is a review, add --no-header, or --format lines for plain text."


class Columns(NamedTuple):
    """The position of each recognised column, from 0; None where the table has none."""

    text: int | None = None
    title: int | None = None
    liked: int | None = None
    disliked: int | None = None
    id: int | None = None
    date: int | None = None
    rating: int | None = None
    property: int | None = None

    def passages(self) -> list[tuple[int, Role]]:
        return [(at, role) for role in PASSAGE_ROLES if (at := getattr(self, role)) is not None]


def make_review(cells: Cells, passages: Sequence[tuple[int, Role]]) -> Review:
    """One passage for each column of guest's text, blank ones too, so that all rows have the same."""
    return tuple([Passage(cell_text(cells[at]), role) for at, role in passages])


class ColumnFinder:
    """`chosen` maps a role to the user's choice: a name, a number from 1, or "" for no column."""

    def __init__(self, rulebook: Rulebook, chosen: Mapping[str, str], flag: str = "--{} ") -> None:
        self._flag = flag.format  # how the user makes a choice, for messages
        self._chosen = chosen
        self._fillers = set(map(name_key, rulebook.names("column_filler")))
        self._replies = set(map(name_key, rulebook.names("reply_column")))
        self._roles = {
            name_key(word): (role, rank)
            for rank, kind in ((1, "fallback_column"), (0, "column"))
            for role in Columns._fields
            for word in rulebook.names(f"{role}_{kind}")
        }

    def weigh(self, cells: Cells) -> int:
        """How many known names a row has, provided that one of them is for the guest's text."""
        names = [text for text in filled(cells) if len(text) < 200]
        asked = {name_key(name): role for role, name in self._chosen.items() if name and not name.isdigit()}
        roles = [asked.get(name_key(name)) or self._role(name)[0] for name in names]
        has_body = any(role in roles or self._chosen.get(role, "").isdigit() for role in _BODY_ROLES)
        known = set(roles) - {""}
        is_chance = not asked and known in ({"liked"}, {"disliked"})  # a guest may write just "Positivo"
        return len(known) if has_body and not is_chance else 0

    def find(
        self, header: Sequence[str], sample: Sequence[Cells], needs: Collection[str], name: str
    ) -> Columns:
        listing = ", ".join(f"{number} {column!r}" for number, column in enumerate(header, 1))

        def refusal(cause: str) -> InputError:
            return InputError(f"{name}: {cause}\nIts columns are: {listing[:2000]}")

        found: dict[str, int] = {}
        for role, choice in self._chosen.items():
            if not choice:
                continue
            positions = _positions(header, choice)
            if len(positions) != 1:
                raise refusal(f"{self._flag(role)}{choice!r} names {len(positions) or 'no'} columns.")
            if role in PASSAGE_ROLES and positions[0] in (found.get(other) for other in PASSAGE_ROLES):
                raise refusal(f"the column {choice!r} is given twice.")
            if role in PASSAGE_ROLES and self._replies.intersection(plain_words(header[positions[0]])):
                raise refusal(f"{choice!r} holds the hotel's replies, which are never read as a guest's.")
            found[role] = positions[0]
        for role in Columns._fields:
            if role in self._chosen:
                continue
            positions = self._candidates(role, header, sample, found.values())
            if len(positions) == 1:
                found[role] = positions[0]
            elif positions and (role in needs or role in PASSAGE_ROLES):
                rivals = " or ".join(repr(header[at]) for at in positions)
                raise refusal(f"the {role} column could be {rivals}. Choose with {self._flag(role)}COLUMN.")
        if not any(role in found for role in _BODY_ROLES):
            raise refusal(
                f"no column is known to hold the reviews. Name it with {self._flag('text')}COLUMN."
                + (_NO_HEADER if self._flag("").startswith("--") else "")
            )
        if not {"id", "property"} & set(self._chosen) and _id_names_places(found, sample):
            found["property"] = found.pop("id")
        return Columns(**found)

    def _role(self, name: Cell) -> tuple[str, int]:
        words = plain_words(cell_text(name))
        essential = "".join(word for word in words if word not in self._fillers)
        return self._roles.get("".join(words)) or self._roles.get(essential) or ("", 0)

    def _candidates(
        self, role: str, header: Sequence[str], sample: Sequence[Cells], taken: Collection[int]
    ) -> list[int]:
        ranks = {}
        for at, name in enumerate(header):
            named, rank = self._role(name)
            if named != role or at in taken:
                continue
            if role not in PASSAGE_ROLES or not _is_numeric(_column(sample, at)):
                ranks[at] = rank
            elif role == "text":
                ranks[at] = rank + 2  # the last resort
        return [at for at, rank in ranks.items() if rank == min(ranks.values())]


def _positions(header: Sequence[str], choice: str) -> list[int]:
    exact = [at for at, name in enumerate(header) if name == choice]
    alike = [at for at, name in enumerate(header) if name_key(name) == name_key(choice)]
    return exact or alike or [at for at in range(len(header)) if str(at + 1) == choice]


def _column(sample: Sequence[Cells], at: int) -> list[str]:
    return filled([cells[at] for cells in sample if at < len(cells)])


def _is_numeric(texts: list[str]) -> bool:
    """A column named "reviews" may be a count, and one named "negative" a score."""
    return bool(texts) and all(NUMBER.fullmatch(text) for text in texts)


def _id_names_places(found: Mapping[str, int], sample: Sequence[Cells]) -> bool:
    """Scrapers put the property's slug under `id`: words, repeated row after row."""
    if "property" in found or "id" not in found:
        return False
    ids = _column(sample, found["id"])
    return 0 < 3 * len(set(ids)) <= len(ids) and not any(each[-1].isdigit() for each in ids)
