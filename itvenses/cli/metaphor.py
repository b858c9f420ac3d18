from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_cache_path

from itvenses.cli.drift import TEXT_ROLES, dimensions_option, period_option, say, seed_option
from itvenses.cli.options import existing_file, model_option, rules_option
from itvenses.cli.table_options import Command, input_file, read_options
from itvenses.figurative import require_extra

if TYPE_CHECKING:
    from itvenses.figurative.tagger import Features
    from itvenses.tables.reading import ReadOptions

existing_path = click.Path(exists=True, path_type=Path)
new_file = click.Path(dir_okay=False, path_type=Path)
folder = click.Path(file_okay=False, path_type=Path)

encoder_option = click.option(
    "--encoder",
    default="FacebookAI/xlm-roberta-base",
    metavar="NAME_OR_FOLDER",
    help="The frozen Hugging Face encoder. For English, FacebookAI/roberta-base.",
)
vectors_option = click.option(
    "--vectors",
    type=existing_file,
    help="Literal vectors: word2vec, GloVe, or HistWords' YEAR-w.npy. Default: the encoder's input vectors.",
)
cache_option = click.option(
    "--cache",
    type=folder,
    default=lambda: user_cache_path("itvenses") / "features",
    show_default="in your cache folder",
    help="Where encoded sentences are kept.",
)
folds_option = click.option(
    "--folds", type=click.IntRange(min=3), default=10, help="For data with no split of its own."
)
threshold_option = click.option(
    "--threshold",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    help="The probability that counts as figurative. Default: the best on the validation data.",
)
epochs_option = partial(click.option, "--epochs", type=click.IntRange(min=1), help="Of the tagger.")


def training_options(command: Command) -> Command:
    options = [encoder_option, vectors_option, epochs_option(default=6), threshold_option, folds_option]
    for option in reversed([*options, seed_option, cache_option]):
        command = option(command)
    return command


def _features(encoder: str, vectors: Path | None, cache: Path) -> "Features":
    from itvenses.figurative.encoder import Encoder
    from itvenses.figurative.tagger import Features
    from itvenses.figurative.vectors import read_vectors

    literal = read_vectors(vectors) if vectors else None
    return Features(Encoder(encoder, cache), literal)


@click.group(context_settings={"show_default": True})
def metaphor() -> None:
    """Find figurative language with the RNN_HG tagger (needs the figurative extra).

    DATA is a CSV file laid out like VUA, MOH-X, TroFi or Dodiom, or a folder with a train, val and test file.
    """


@metaphor.command()
@click.argument("data", type=existing_path)
@click.option("-o", "--output", type=new_file, required=True, help="The tagger, a safetensors file.")
@training_options
def train(
    data: Path, output: Path, epochs: int, threshold: float | None, folds: int, seed: int, **inputs: Any
) -> None:
    """Train a tagger and save it. One fold, or the folder's val file, serves as validation."""
    require_extra()
    from itvenses.figurative.evaluation import outcome_of, score_table, splits
    from itvenses.figurative.labelled import read_parts
    from itvenses.figurative.training import Plan, examples_of, fit
    from itvenses.tables.atomic import atomic_output

    with atomic_output(output, filter(None, [data, *data.glob("*.csv"), inputs["vectors"]])) as draft:
        parts, features = read_parts(data)[:2], _features(**inputs)
        learned, *held_out = (examples_of(part, features) for part in parts)
        if held_out:
            (validation,) = held_out
        else:
            split = next(splits([learned], folds, seed))
            learned, validation = [*split.train, *split.test], list(split.validation)
        tagger = fit(features, learned, validation, Plan(epochs, seed, threshold))
        draft.write_bytes(tagger.to_bytes())
    click.echo(f"On the validation data:\n{score_table(outcome_of(tagger, validation).scores())}")


@metaphor.command()
@click.argument("data", type=existing_path)
@click.option("--tagger", "saved", type=existing_file, help="Score this tagger instead of training any.")
@training_options
def evaluate(
    data: Path, saved: Path | None, epochs: int, threshold: float | None, folds: int, seed: int, **inputs: Any
) -> None:
    """Train and test, on a folder's own split or on folds of a file. No idiom is in two folds."""
    require_extra()
    from itvenses.figurative.evaluation import cross_validate, outcome_of, score_table, splits
    from itvenses.figurative.labelled import read_parts
    from itvenses.figurative.tagger import load_tagger
    from itvenses.figurative.training import Plan, examples_of

    if saved and (inputs["vectors"] or threshold):
        raise click.UsageError("A saved tagger holds its own --vectors and --threshold. Leave them out.")
    parts = read_parts(data)
    if saved:
        tagger = load_tagger(saved, inputs["cache"])
        click.echo(score_table(outcome_of(tagger, examples_of(parts[-1], tagger.features)).scores()))
        return
    features = _features(**inputs)
    turns = list(splits([examples_of(part, features) for part in parts], folds, seed))
    outcome, baseline = cross_validate(features, turns, Plan(epochs, seed, threshold))
    click.echo(score_table(outcome.scores() | {"majority baseline": baseline.scores()["all"]}))


@metaphor.command()
@click.argument("saved", metavar="TAGGER", type=existing_file)
@click.argument("source", metavar="[REVIEWS]", type=input_file, required=False)
@click.option("--sentence", help="Mark the figurative words of this sentence, in place of REVIEWS.")
@click.option("-o", "--output", type=new_file, help="The draft lexicon file. Default: standard output.")
@click.option("--top", type=click.IntRange(min=1), default=50, help="How many expressions to draft.")
@click.option("--cache", type=folder, help="Keep the encoded reviews here, for another run.")
@rules_option
@model_option
@read_options(*TEXT_ROLES)
def tag(
    saved: Path,
    source: Path | None,
    sentence: str | None,
    output: Path | None,
    top: int,
    cache: Path | None,
    rules: Path | None,
    model: str | None,
    reading: "ReadOptions",
) -> None:
    """Draft overlay entries for the figurative expressions in REVIEWS that the lexicons lack."""
    require_extra()
    from tqdm import tqdm

    from itvenses.engine.pipeline import Pipeline
    from itvenses.figurative.proposals import draft_lexicon, propose
    from itvenses.figurative.tagger import load_tagger
    from itvenses.rules import load_rulebook
    from itvenses.tables.atomic import atomic_output
    from itvenses.tables.reading import open_table

    if sentence is not None and not source and not output:
        click.echo(load_tagger(saved, cache).marked(sentence))
        return
    if sentence is not None or not source:
        raise click.UsageError("Give either REVIEWS, with or without -o, or --sentence.")
    if output and output.is_file() and output.stat().st_size:
        raise click.UsageError(f"{output} exists, and may hold entries you accepted. Choose another name.")
    rulebook = load_rulebook(rules)
    with (
        atomic_output(output) if output else nullcontext() as draft,
        open_table(source, rulebook, reading) as table,
    ):
        say(table.describe())
        tagger = load_tagger(saved, cache)
        rows = tqdm(table.rows, "tagging", table.grid.size, unit="row")
        proposals, statuses = propose(rows, tagger, Pipeline(rulebook, model))
        say(f"Rows: {', '.join(f'{count} {status}' for status, count in statuses.most_common())}.")
        say(f"{len(proposals)} expressions found, {min(top, len(proposals))} drafted.")
        with click.open_file(draft or "-", "w", encoding="utf-8") as file:
            file.write(draft_lexicon(proposals[:top]))


@metaphor.command()
@click.argument("corpora", nargs=-1, required=True, type=input_file)
@click.option("--data", type=existing_path, multiple=True, required=True, help="Labelled DATA; may repeat.")
@period_option(default=["1900-1909", "1990-1999"], help="A slice to compare; may repeat.")
@click.option(
    "--vectors",
    type=existing_path,
    multiple=True,
    help="More literal vectors to compare: a file, or a folder of slices such as HistWords; may repeat.",
)
@encoder_option
@dimensions_option
@epochs_option(default=2)
@folds_option
@click.option("--seeds", type=click.IntRange(min=2), default=3)
@cache_option
@read_options(*TEXT_ROLES, "date")
def compare(
    corpora: tuple[Path, ...],
    data: tuple[Path, ...],
    periods: list[tuple[int, int]],
    vectors: tuple[Path, ...],
    encoder: str,
    dimensions: int,
    cache: Path,
    reading: "ReadOptions",
    **runs: int,
) -> None:
    """Compare static and time-specific literal vectors, trained on the dated tables CORPORA."""
    require_extra()
    from itvenses.figurative.comparison import comparison_table, literal_vectors
    from itvenses.figurative.encoder import Encoder
    from itvenses.figurative.labelled import read_parts
    from itvenses.figurative.slices import Period, read_documents, sliced
    from itvenses.figurative.vectors import read_slices, read_vectors
    from itvenses.rules import load_rulebook

    has_namesakes = len({path.stem for path in data}) < len(data)
    data_sets = {str(path) if has_namesakes else path.stem: read_parts(path) for path in data}
    brought = {str(path): read_vectors(path) for path in vectors if not path.is_dir()}
    for path in filter(Path.is_dir, vectors):
        brought |= {f"{path} {name}": each for name, each in read_slices(path).items()}
    frozen = Encoder(encoder, cache)
    documents = read_documents(corpora, load_rulebook(), reading, say)
    slices = sliced(documents, [Period(*period) for period in periods])
    embeddings = dict(literal_vectors(documents, slices, dimensions)) | brought
    click.echo(comparison_table(frozen, embeddings, data_sets, say=say, **runs))
