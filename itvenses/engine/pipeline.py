"""The whole analysis, from reviews to opinions."""

import logging
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from itvenses.engine.drafts import Draft
from itvenses.engine.opinions import finish
from itvenses.engine.sieving import Observer, Sieves
from itvenses.parsing.language import LanguageJudge
from itvenses.parsing.model import locate_model
from itvenses.parsing.structure import build_sentences
from itvenses.parsing.tokens import Tokenizer
from itvenses.parsing.words import WordMaker
from itvenses.records.errors import ItvensesError
from itvenses.records.opinions import MAX_REVIEW_CHARACTERS, Analysis, Opinion, Review, Status
from itvenses.records.syntax import Parse, Sentence, Token
from itvenses.rules import Rulebook

logger = logging.getLogger(__name__)


class Parser(Protocol):
    """A parse depends on nothing but the model and the normalised forms, so it is safe to cache by those."""

    def parse(self, sentences: Sequence[tuple[str, ...]]) -> list[Parse]: ...


class Parsed(NamedTuple):
    """A review after spaCy: by passage, each sentence's tokens and parse. Empty unless the status is ok."""

    review: Review
    status: Status
    tokens: list[list[list[Token]]]
    parses: list[list[Parse]]


class Sieved(NamedTuple):
    """One sentence after the sieves, with all that the workbench shows of it."""

    sentence: Sentence
    drafts: list[Draft]
    opinions: list[Opinion]


class Pipeline:
    def __init__(self, rulebook: Rulebook, model: str | None = None, parser: Parser | None = None) -> None:
        self.rulebook = rulebook
        self._model, self._given_parser = model, parser
        self._tokenizer = Tokenizer(rulebook)
        self._judge = LanguageJudge(rulebook)
        self._word_maker = WordMaker(rulebook)
        self._sieves = Sieves(rulebook)

    @cached_property
    def parser(self) -> Parser:
        if self._given_parser:
            return self._given_parser
        model = locate_model(self._model)
        from itvenses.parsing.spacy_parser import SpacyParser  # importing spaCy takes a second

        return SpacyParser(model)

    def analyze(self, reviews: Sequence[Review]) -> list[Analysis]:
        try:
            return [self.conclude(parsed) for parsed in self.parse(reviews)]
        except (ItvensesError, MemoryError):
            raise  # a missing model is no fault of one review
        except Exception:
            if len(reviews) > 1:
                return [analysis for review in reviews for analysis in self.analyze([review])]
            logger.debug("A review could not be analysed", exc_info=True)
            return [Analysis(reviews[0], status="error")]

    def parse(self, reviews: Sequence[Review]) -> list[Parsed]:
        parsed = [self._tokenize(review) for review in reviews]
        forms = [
            tuple([t[0] for t in tokens]) for one in parsed for passage in one.tokens for tokens in passage
        ]
        parses = iter(self.parser.parse(forms))
        for one in parsed:
            one.parses.extend([next(parses) for _ in passage] for passage in one.tokens)
        return parsed

    def sieve(self, parsed: Parsed, observer: Observer | None = None) -> Iterator[Sieved]:
        for number, (tokens, parses) in enumerate(zip(parsed.tokens, parsed.parses, strict=True)):
            text, column = parsed.review[number]
            for sentence in build_sentences(self._word_maker, tokens, parses, column):
                drafts = self._sieves.run(sentence, observer)
                yield Sieved(sentence, drafts, finish(drafts, sentence, text, number, self.rulebook))

    def conclude(self, parsed: Parsed, observer: Observer | None = None) -> Analysis:
        opinions = [opinion for sieved in self.sieve(parsed, observer) for opinion in sieved.opinions]
        return Analysis(parsed.review, tuple(opinions), parsed.status)

    def _tokenize(self, review: Review) -> Parsed:
        if sum(len(passage.text) for passage in review) > MAX_REVIEW_CHARACTERS:
            return Parsed(review, "too_long", [], [])
        tokens = [self._tokenizer.sentences(passage.text) for passage in review]
        if not any(tokens):
            return Parsed(review, "empty", [], [])
        if self._judge.is_foreign(
            [token[0] for passage in tokens for sentence in passage for token in sentence]
        ):
            return Parsed(review, "other_language", [], [])
        return Parsed(review, "ok", tokens, [])
