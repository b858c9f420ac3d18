"""Lay a user's overlay over the shipped files, and check every name that one file takes from another."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import get_args

from itvenses.records.errors import RuleError
from itvenses.records.slots import ABSITA_ASPECTS
from itvenses.rules import schema
from itvenses.rules.compiling import ASPECT_KEYWORDS, Rule, RuleCompiler
from itvenses.rules.layer import MANIFEST, OVERLAY_FILE, Layer, stray_files
from itvenses.rules.learned import Weights, read_weights
from itvenses.rules.lexicon import Entry, Lexicon
from itvenses.rules.rulebook import Rulebook
from itvenses.rules.source import MAX_PROBLEMS, Source, unknown

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the folders inside the package; a checkout, beside it.
SHIPPED = _PACKAGE if (_PACKAGE / "sieves").is_dir() else _PACKAGE.parent
SHIPPED_LEARNING = "learned"  # the id of all the shipped seeds and weights
BUILT_IN_CLASSES = {"seed", "name", "unknown", "mention", "proposal"}
MAX_SYNONYM_CHAIN = 10
_STAGES = get_args(schema.Stage)


def load_rulebook(overlay: Path | str | None = None, relearning: bool = False) -> Rulebook:
    """The shipped rules under the overlay, if any. Raises one RuleError with all that is wrong.

    `relearning` leaves out the learned files that `learn` will replace: the overlay's, else the shipped.
    """
    problems: list[str] = []
    settings, source = schema.OverlayFile(format=schema.FORMAT_VERSION), Source(Path(OVERLAY_FILE))
    if overlay is None:
        layers = [Layer(SHIPPED, problems, learned=not relearning)]
    else:
        source = Source(Path(overlay, OVERLAY_FILE))
        settings = _read_settings(source)
        problems += stray_files(Path(overlay))
        layers = [
            Layer(SHIPPED, problems, learned=SHIPPED_LEARNING not in settings.disable),
            Layer(Path(overlay), problems, learned=not relearning),
        ]
    _stop_on(problems)  # what follows would only echo an unreadable file

    aspects = _aspects(layers, problems)
    entries = _entries(layers, problems)
    marks = {
        changes.mark
        for layer in layers
        for _, sieve in layer.sieves
        for rule in sieve.rules
        for changes in rule.do.values()
        if changes.mark
    }
    written = (entry for layer in layers for entry in layer.entries.values())
    classes = {name for entry in written for name in entry.classes} | marks | BUILT_IN_CLASSES
    problems += _unknown_names(entries, aspects, classes)
    rules = _ordered(_rules(layers, classes, aspects, problems), settings, source, problems)
    weights = _weights(layers, aspects)
    endings = [group for layer in layers for group in layer.endings]
    prefixes = {prefix: effect for layer in layers for prefix, effect in layer.prefixes.items()}
    rulebook = Rulebook(aspects, Lexicon(entries, endings, prefixes), rules, weights)

    if settings.disable:
        ids = {entry.id for layer in layers for entry in (*layer.entries.values(), *layer.seeds)}
        ids |= {SHIPPED_LEARNING} | {name for rule in rules for name in (rule.id, f"sieve:{rule.sieve}")}
        ids.update(Source(SHIPPED / "sieves" / MANIFEST).read(schema.Manifest).retired)
        for number, name in enumerate(settings.disable):
            # Learned ids come and go with each `learn`, so one that is gone is no mistake.
            if name not in ids and not name.startswith(("seed:", "weight:")) and len(problems) < MAX_PROBLEMS:
                problems.append(f"{source.place('disable', number)}: {unknown('id', name, ids)}")
        rulebook = rulebook.without(set(settings.disable))
    _stop_on(problems)
    return rulebook


def _stop_on(problems: list[str]) -> None:
    if problems:
        raise RuleError("\n".join(list(dict.fromkeys(problems))[:MAX_PROBLEMS]))


def _read_settings(source: Source) -> schema.OverlayFile:
    if not source.path.is_file():
        raise RuleError(
            f"{source.path.parent} has no {OVERLAY_FILE}. Make an overlay with: itvenses init DIR"
        )
    data = source.data()
    # Before the rest, as a later format may have keys that this release does not know.
    if (version := source.validate(data, schema.Versioned).format) > schema.FORMAT_VERSION:
        raise RuleError(f"{source.place('format')}: format {version} needs a newer ItVENSES")
    return source.validate(data, schema.OverlayFile)


def _aspects(layers: list[Layer], problems: list[str]) -> dict[str, schema.Aspect]:
    keywords = {word for keys in ASPECT_KEYWORDS.values() for words in keys.values() for word in words}
    aspects = {}
    for aspect, place in (declared for layer in layers for declared in layer.aspects):
        if aspect.name in keywords:
            problems.append(
                f"{place}: '{aspect.name}' is a keyword of the rule language; choose another name"
            )
        elif aspect.name in ABSITA_ASPECTS:
            if aspect.parent:
                problems.append(f"{place}: '{aspect.name}' has slots of its own, so it takes no parent")
        elif aspect.parent is None:
            problems.append(f"{place}: an added aspect needs a `parent`: one of {', '.join(ABSITA_ASPECTS)}")
        elif aspect.parent not in ABSITA_ASPECTS:
            problems.append(f"{place}: {unknown('parent', aspect.parent, ABSITA_ASPECTS)}")
        aspects[aspect.name] = aspect
    return aspects


def _entries(layers: list[Layer], problems: list[str]) -> list[Entry]:
    """A word has one meaning: the user's beats the shipped one, and a written one beats a seed."""
    others: dict[str, Entry] = {}
    spelled = _speller(layers)
    meanings: dict[str, list[Entry]] = {seed.word: [seed] for layer in layers for seed in layer.seeds}
    # These outlast a change of kind, so making a target an opinion word leaves its synonyms their meaning.
    targets = {word: seed for word, [seed] in meanings.items()}
    synonyms: dict[str, str] = {}
    for layer in layers:
        written: dict[str, list[Entry]] = {}
        for entry in layer.entries.values():
            if entry.kind not in ("target", "opinion"):
                others[entry.id] = entry
                continue
            word = spelled(entry.word)
            # To move a word to another aspect, one need not know its classes.
            old = next((old for old in meanings.get(word, ()) if old.kind == entry.kind), None)
            old = _meant(word, targets, synonyms) if old and old.value else old
            if old and not entry.classes and not old.id.startswith("seed:"):
                entry = entry._replace(classes=old.classes)
            if entry.value:
                synonyms[word] = spelled(entry.value)
            elif entry.kind == "target":
                targets[word] = entry
                synonyms.pop(word, None)
            written.setdefault(word, []).append(entry)
            # A shipped tag must not hide the user's entry.
            tag = f"tag:{word}"
            if tag in others and tag not in layer.entries and entry.pos not in (None, others[tag].pos):
                del others[tag]
        meanings |= written
    entries = list(others.values())
    for entry in (entry for found in meanings.values() for entry in found):
        if not entry.id.startswith("synonym:"):
            entries.append(entry)
        elif meant := _meant(spelled(entry.value), targets, synonyms):
            entries.append(meant._replace(id=entry.id, word=entry.word, place=entry.place, value=meant.word))
        elif len(problems) < MAX_PROBLEMS:
            problems.append(f"{entry.place}: {unknown('target', entry.value, targets)}")
    return entries


def _meant(word: str, targets: dict[str, Entry], synonyms: dict[str, str]) -> Entry | None:
    """The target at the end of a chain of synonyms. In a circle, the word that once was a target."""
    chain = [word]
    while (link := synonyms.get(chain[-1])) and link not in chain:
        chain.append(link)
        if len(chain) > MAX_SYNONYM_CHAIN:
            return None
    return next((targets[link] for link in reversed(chain) if link in targets), None)


def _speller(layers: list[Layer]) -> Callable[[str], str]:
    """Two entries that differ only as "wi-fi" and "wifi" do are about the same word."""
    entries = (entry for layer in layers for entry in layer.entries.values() if entry.kind == "spelling")
    parts = Lexicon(entries, (), {}).parts
    return lambda word: " ".join(parts(word))


def _unknown_names(entries: list[Entry], aspects: Collection[str], classes: set[str]) -> Iterator[str]:
    either = classes.union(aspects)
    for entry in entries:
        if entry.aspect and entry.aspect not in aspects:
            yield f"{entry.place}: {unknown('aspect', entry.aspect, aspects)}"
        for name, _ in entry.by_target:
            if name not in either:
                yield f"{entry.place}: {unknown('class or aspect', name, either)}"


def _rules(
    layers: list[Layer], classes: set[str], aspects: Collection[str], problems: list[str]
) -> list[Rule]:
    rules: dict[str, Rule] = {}
    stages: dict[str, str] = {}
    for layer in layers:
        seen: dict[str, Rule] = {}
        for source, sieve in layer.sieves:
            stage = stages.setdefault(source.path.stem, sieve.stage)
            if "stage" in sieve.model_fields_set and sieve.stage != stage:
                problems.append(
                    f"{source.place('stage')}: the sieve '{source.path.stem}' has the stage `{stage}`"
                )
            compiler = RuleCompiler(source, stage, classes, aspects, problems)
            for number, spec in enumerate(sieve.rules):
                rule = compiler.compile(spec, number)
                if seen.setdefault(rule.id, rule) is not rule:
                    problems.append(
                        f"{rule.place}: the id '{rule.id}' is repeated; it is also at {seen[rule.id].place}"
                    )
                replaced = rules.get(rule.id)
                keeps_place = replaced and replaced.stage == rule.stage
                rules[rule.id] = rule._replace(sieve=replaced.sieve) if replaced and keeps_place else rule
    return list(rules.values())


def _ordered(
    rules: list[Rule], settings: schema.OverlayFile, source: Source, problems: list[str]
) -> tuple[Rule, ...]:
    stages = {rule.sieve: rule.stage for rule in rules}
    order = Source(SHIPPED / "sieves" / MANIFEST).read(schema.Manifest).order
    order += [sieve for sieve in stages if sieve not in order]
    for number, move in enumerate(settings.order):
        place = source.place("order", number)
        if missing := [name for name in (move.sieve, move.before) if name not in stages]:
            problems.append(f"{place}: {unknown('sieve', missing[0], stages)}")
        elif stages[move.sieve] != stages[move.before] or move.sieve == move.before:
            problems.append(f"{place}: a sieve can move only before another sieve of its own stage")
        else:
            order.remove(move.sieve)
            order.insert(order.index(move.before), move.sieve)
    return tuple(sorted(rules, key=lambda rule: (_STAGES.index(rule.stage), order.index(rule.sieve))))


def _weights(layers: list[Layer], aspects: dict[str, schema.Aspect]) -> Weights:
    """What was learned about a word gives way to what the user then wrote about it."""
    shipped, *overlays = layers
    weights: Weights = {}
    if shipped.learned:
        read_weights(shipped.folder, weights)
    parents = {name: aspect.parent for name, aspect in aspects.items() if aspect.parent}
    for overlay in overlays:
        words = set()
        for entry in overlay.entries.values():
            # A target that only moves to a part of its aspect contradicts nothing.
            old = shipped.entries.get(entry.id)
            is_split = entry.kind == "target" and old and parents.get(entry.aspect or "", "") == old.aspect
            if entry.kind in ("target", "opinion") and not is_split:
                words.add(entry.word)
        weights = {
            cue: found for cue, found in weights.items() if words.isdisjoint(cue.partition("=")[2].split("+"))
        }
        if overlay.learned:
            read_weights(overlay.folder, weights)
    return weights
