"""One folder of rule files, the shipped one or a user's overlay, read but not yet merged."""

from collections.abc import Iterator
from pathlib import Path

from itvenses.records.errors import RuleError
from itvenses.rules import schema
from itvenses.rules.entries import entries_of
from itvenses.rules.learned import read_seeds
from itvenses.rules.lexicon import Entry
from itvenses.rules.source import Model, Place, Source

MANIFEST = "manifest.yaml"


class Layer:
    def __init__(self, folder: Path, problems: list[str], learned: bool) -> None:
        self.folder, self.learned = folder, learned
        self.seeds = list(read_seeds(folder)) if learned else []
        self.entries: dict[str, Entry] = {}
        self.aspects: list[tuple[schema.Aspect, Place]] = []
        self.endings: list[schema.Endings] = []
        self.prefixes: dict[str, str] = {}
        self._problems = problems
        for source, file in self._files("lexicons", schema.LexiconFile):
            self.aspects += [(aspect, source.place("aspects", n)) for n, aspect in enumerate(file.aspects)]
            self.endings += file.endings
            self.prefixes |= {prefix: group.effect for group in file.prefixes for prefix in group.prefixes}
            for entry in entries_of(file, source):
                first = self.entries.setdefault(entry.id, entry)
                if first is not entry:
                    problems.append(
                        f"{entry.place}: the id '{entry.id}' is repeated; it is also at {first.place}"
                    )
        self.sieves = list(self._files("sieves", schema.SieveFile))

    def _files(self, subfolder: str, model: type[Model]) -> Iterator[tuple[Source, Model]]:
        for path in sorted((self.folder / subfolder).rglob("*")):
            hidden = path.name.startswith(".")  # editors' and macOS's side files
            if path.suffix.lower() in (".yaml", ".yml") and path.name != MANIFEST and not hidden:
                source = Source(path)
                try:
                    yield source, source.read(model)
                except RuleError as error:
                    self._problems.append(str(error))
