"""One folder of rule files, the shipped one or a user's overlay, read but not yet merged."""

from collections.abc import Iterator
from pathlib import Path

from rapidfuzz import fuzz

from itvenses.records.errors import RuleError
from itvenses.rules import schema
from itvenses.rules.entries import entries_of
from itvenses.rules.learned import read_seeds
from itvenses.rules.lexicon import Entry
from itvenses.rules.source import Model, Place, Source

MANIFEST = "manifest.yaml"
OVERLAY_FILE = "overlay.yaml"
FOLDERS = ("lexicons", "sieves")
_YAML = (".yaml", ".yml")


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
                if ", " in entry.word and entry.kind != "name":
                    problems.append(f"{entry.place}: put a list of words in brackets: [{entry.word}]")
                if first is not entry:
                    problems.append(
                        f"{entry.place}: the id '{entry.id}' is repeated; it is also at {first.place}"
                    )
        self.sieves = list(self._files("sieves", schema.SieveFile))

    def _files(self, subfolder: str, model: type[Model]) -> Iterator[tuple[Source, Model]]:
        for path in _visible(self.folder / subfolder, "**/*"):
            if path.suffix.lower() in _YAML and path.name != MANIFEST:
                source = Source(path)
                try:
                    yield source, source.read(model)
                except RuleError as error:
                    self._problems.append(str(error))


def stray_files(overlay: Path) -> Iterator[str]:
    """Rule files that lie where they would silently not be read."""
    read = [path for folder in FOLDERS for path in _visible(overlay / folder, "**/*")]
    for path in read:
        if path.name == MANIFEST:
            yield f"{path}:1: an overlay has no manifest; move sieves with `order` in {OVERLAY_FILE}"
        elif path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in _YAML:
            yield f"{path}:1: not read under this name; rename it to {path.stem}"
    for path in (*_visible(overlay, "*"), *_visible(overlay, "*/*")):
        is_near = path.parent == overlay or any(fuzz.ratio(path.parent.name.lower(), f) > 70 for f in FOLDERS)
        if (
            is_near
            and path.suffix.lower() in _YAML
            and not any(map(path.samefile, [overlay / OVERLAY_FILE, *read]))
        ):
            yield f"{path}:1: not read here; move it into the folder {' or '.join(FOLDERS)}"


def _visible(folder: Path, pattern: str) -> list[Path]:
    """Without the side files and folders of editors and macOS."""
    paths = sorted(folder.glob(pattern))
    return [
        path
        for path in paths
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    ]
