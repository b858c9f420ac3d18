"""Everything that decides a label after the parse, loaded and checked."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from itvenses.rules.compiling import Rule
from itvenses.rules.learned import Weights
from itvenses.rules.lexicon import Entry, Lexicon
from itvenses.rules.schema import Aspect


@dataclass(frozen=True)
class Rulebook:
    declared_aspects: dict[str, Aspect]
    lexicon: Lexicon
    rules: tuple[Rule, ...]  # in the order in which they run
    weights: Weights

    @property
    def aspects(self) -> tuple[str, ...]:
        """The eight ABSITA aspects, then any that the overlay adds."""
        return tuple(self.declared_aspects)

    @cached_property
    def slot_aspects(self) -> dict[str | None, str]:
        """For each aspect, the ABSITA one that it is, or has as its parent."""
        return {name: aspect.parent or name for name, aspect in self.declared_aspects.items()}

    def aspect_label(self, aspect: str, language: str) -> str:
        label: str | None = getattr(self.declared_aspects[aspect], language)
        return label or aspect

    def names(self, role: str) -> tuple[str, ...]:
        return tuple(e.word for e in self.lexicon.entries.values() if e.kind == "name" and e.value == role)

    def why(self, rule_id: str) -> str:
        return next((rule.spec.why for rule in self.rules if rule.id == rule_id), "")

    def knows(self, text: str) -> bool:
        """Whether the lexicons hold this word or phrase, in any inflection."""
        return self.lexicon.knows(text)

    def with_seeds(self, seeds: Iterable[Entry]) -> "Rulebook":
        """A copy with these seeds too, for the words that no written entry gives a meaning."""
        entries = self.lexicon.entries.values()
        written = {
            e.word for e in entries if e.kind in ("target", "opinion") and not e.id.startswith("seed:")
        }
        added = (seed for seed in seeds if seed.word not in written)
        return replace(
            self, lexicon=Lexicon((*entries, *added), self.lexicon.ending_groups, self.lexicon.prefixes)
        )

    def without(self, ids: Collection[str]) -> "Rulebook":
        """A copy less these entries, rules, sieves (`sieve:NAME`) and weights (`weight:CUE`)."""
        lexicon = self.lexicon
        if not lexicon.entries.keys().isdisjoint(ids):
            kept = (entry for entry in lexicon.entries.values() if entry.id not in ids)
            lexicon = Lexicon(kept, lexicon.ending_groups, lexicon.prefixes)
        rules = tuple(rule for rule in self.rules if rule.id not in ids and f"sieve:{rule.sieve}" not in ids)
        weights = {cue: weight for cue, weight in self.weights.items() if f"weight:{cue}" not in ids}
        return replace(self, lexicon=lexicon, rules=rules, weights=weights)
