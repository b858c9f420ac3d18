"""The spaCy component. spaCy imports this module in every program that uses spaCy, so it stays light."""

import json
from collections.abc import Iterable, Iterator
from itertools import tee

from spacy.language import Language
from spacy.tokens import Doc

from itvenses.records.opinions import Analysis, Opinion, Passage, Span

_KEY = "itvenses"


@Language.factory("itvenses", default_config={"rules": None, "model": None})
def make_component(nlp: Language, name: str, rules: str | None, model: str | None) -> "Component":
    return Component(rules, model)


class Component:
    """Sets `doc._.opinions` and `doc._.itvenses`, the whole Analysis.

    It reads `doc.text` and not the host's parse, because the text is normalised before our own.
    """

    def __init__(self, rules: str | None, model: str | None) -> None:
        from itvenses.tables.analyzer import Analyzer

        self._analyzer = Analyzer(rules, model)
        Doc.set_extension("itvenses", getter=_stored_analysis, force=True)
        Doc.set_extension("opinions", getter=_stored_opinions, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return _store(doc, self._analyzer.analyze(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        docs, ahead = tee(docs)
        return map(_store, docs, self._analyzer.analyze_many(doc.text for doc in ahead))


def _store(doc: Doc, analysis: Analysis) -> Doc:
    # As JSON, because spaCy serialises Docs, for DocBin and `n_process`, and would lose the records' types.
    doc.user_data[_KEY] = json.dumps([analysis.opinions, analysis.status])
    return doc


def _stored_analysis(doc: Doc) -> Analysis | None:
    if _KEY not in doc.user_data:
        return None
    rows, status = json.loads(doc.user_data[_KEY])
    opinions = []
    for row in rows:
        opinion = Opinion(*row)
        target, cue = (Span(*span) if span else None for span in (opinion.target, opinion.cue))
        opinions.append(
            opinion._replace(
                target=target, cue=cue, sentence=Span(*opinion.sentence), rules=tuple(opinion.rules)
            )
        )
    return Analysis((Passage(doc.text),), tuple(opinions), status)


def _stored_opinions(doc: Doc) -> tuple[Opinion, ...]:
    analysis = _stored_analysis(doc)
    return analysis.opinions if analysis else ()
