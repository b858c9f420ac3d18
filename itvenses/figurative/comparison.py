"""The paper's experiment: one tagger, with static or time-specific literal vectors."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from statistics import mean, stdev

from gensim.models import KeyedVectors

from itvenses.figurative.embeddings import Alignment, Architecture, Embedder, Settings
from itvenses.figurative.encoder import Encoder
from itvenses.figurative.evaluation import ALL, cross_validate, markdown_table, splits
from itvenses.figurative.labelled import Sentence
from itvenses.figurative.slices import Document, passages_in
from itvenses.figurative.tagger import Features
from itvenses.figurative.training import Plan, examples_of

# The paper's pairs: HistWords is skip-gram under Procrustes, and CADE is CBOW under Compass.
METHODS: tuple[tuple[Architecture, Alignment], ...] = (("skipgram", "procrustes"), ("cbow", "compass"))
EMBEDDING_EPOCHS = 3


def literal_vectors(
    documents: Sequence[Document], slices: Mapping[str, Sequence[Document]], dimensions: int
) -> Iterator[tuple[str, KeyedVectors]]:
    """Each embedding to compare, by name. The first knows no word, to show what the others add."""
    yield "none", KeyedVectors(dimensions)
    texts = [passages_in(members) for members in slices.values()]
    for architecture, alignment in METHODS:
        embedder = Embedder(passages_in(documents), Settings(architecture, dimensions, EMBEDDING_EPOCHS))
        yield f"static {architecture}", embedder.static()
        for name, vectors in zip(slices, embedder.slices(texts, alignment), strict=True):
            yield f"{name} {architecture} {alignment}", vectors


def comparison_table(
    encoder: Encoder,
    embeddings: Mapping[str, KeyedVectors],
    data_sets: Mapping[str, Sequence[Sequence[Sentence]]],
    folds: int,
    epochs: int,
    seeds: int,
    say: Callable[[str], None],
) -> str:
    """Mean F1 and its standard deviation over the seeds. A seed deals the same folds to every embedding."""
    words = [
        word for parts in data_sets.values() for each in parts[0] for word in each.words if word.isalpha()
    ]
    header: list[str] = []
    rows: list[list[str]] = []
    for name, vectors in embeddings.items():
        features = Features(encoder, vectors)
        f1: dict[str, list[float]] = {}
        for (data_name, parts), seed in product(data_sets.items(), range(seeds)):
            examples = [examples_of(part, features, progress=not rows and not seed) for part in parts]
            outcome, _ = cross_validate(features, list(splits(examples, folds, seed)), Plan(epochs, seed))
            for genre, scores in outcome.scores().items():
                f1.setdefault(data_name if genre == ALL else f"{data_name} {genre}", []).append(scores.f1)
            say(f"{name}, {data_name}, seed {seed}: F1 {f1[data_name][-1]:.1f}")
        known = sum(word in vectors or word.lower() in vectors for word in words) / max(len(words), 1)
        header = ["literal vectors", "words known", *f1]
        rows.append(
            [name, f"{known:.0%}", *(f"{mean(each):.1f} ± {stdev(each):.1f}" for each in f1.values())]
        )
    return markdown_table(header, rows)
