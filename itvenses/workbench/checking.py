"""All that `check` does once the files have loaded."""

from pathlib import Path
from typing import NamedTuple

from itvenses.engine.pipeline import Parser, Pipeline
from itvenses.rules import Rulebook, load_rulebook
from itvenses.rules.layer import FOLDERS
from itvenses.rules.source import Place
from itvenses.workbench.dead_entries import dead_entries
from itvenses.workbench.examples import Fault, cases_of, failed_cases


class Findings(NamedTuple):
    faults: list[Fault]  # in the files that the user edits
    side_effects: list[Fault]  # shipped examples that come out otherwise under the overlay
    examples: int


def check_rulebook(rulebook: Rulebook, overlay: Path | None, parser: Parser) -> Findings:
    def is_own(place: Place) -> bool:
        return overlay is None or any(Path(place.file).is_relative_to(overlay / part) for part in FOLDERS)

    cases = cases_of(rulebook.rules)
    failed = list(failed_cases(Pipeline(rulebook, parser=parser), cases))
    # A shipped entry that the overlay displaces is no fault.
    dead = dead_entries(
        rulebook, (entry for entry in rulebook.lexicon.entries.values() if is_own(entry.place))
    )
    faults = [*(fault for fault in failed if is_own(fault.place)), *dead]
    side_effects = [fault for fault in failed if not is_own(fault.place)]
    if side_effects:
        # With another model than the documented one, some may fail with no overlay too.
        shipped = load_rulebook()
        anyway = set(failed_cases(Pipeline(shipped, parser=parser), cases_of(shipped.rules)))
        side_effects = [fault for fault in side_effects if fault not in anyway]
    return Findings(sorted(faults), side_effects, len(cases))
