"""`itvenses metaphor`, with a small real encoder and real trainings on made-up sentences."""

import random
import re
from itertools import product

import pandas as pd
import pytest
from click.testing import CliRunner

for package in ("gensim", "torch", "transformers"):
    pytest.importorskip(package, reason="needs the figurative extra")

import torch  # noqa: E402
from safetensors.torch import save_file  # noqa: E402

from itvenses.cli import main  # noqa: E402
from itvenses.figurative.encoder import Encoder  # noqa: E402
from itvenses.figurative.evaluation import splits  # noqa: E402
from itvenses.figurative.labelled import Sentence, read_labelled  # noqa: E402
from itvenses.figurative.tagger import Features, load_tagger  # noqa: E402
from itvenses.figurative.training import Example  # noqa: E402
from itvenses.figurative.vectors import read_vectors  # noqa: E402
from itvenses.rules import load_rulebook  # noqa: E402

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
VERBS = ["devoured", "swallowed", "digested", "chewed", "tasted", "cooked"]
FOODS = ["bread", "soup", "rice", "cheese", "pasta", "meat", "cake", "fish"]
IDEAS = ["theory", "idea", "argument", "report", "news", "plan", "story", "proposal"]


def metaphor(*arguments):
    return CliRunner().invoke(main, ["metaphor", *map(str, arguments)], catch_exceptions=False)


def table_of(output):
    """A printed table as {row: {column: cell}}."""
    lines = [line.split("|")[1:-1] for line in output.splitlines() if line.startswith("|")]
    header, _, *rows = ([cell.strip() for cell in line] for line in lines)
    return {row[0]: dict(zip(header[1:], row[1:], strict=True)) for row in rows}


def eating(things):
    """A verb of eating is figurative where its object is an idea."""
    for who, verb, thing in product(["She", "They"], VERBS, things):
        label = int(thing in IDEAS)
        yield {
            "sentence": f"{who} {verb} the {thing} .",
            "label": label,
            "genre": "news" if who == "She" else "fiction",
        }


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "words").mkdir()
    for name, part in {"train": slice(5), "val": slice(5, 6), "test": slice(6, 8)}.items():
        rows = pd.DataFrame(eating(FOODS[part] + IDEAS[part]))
        rows["label_seq"] = [[0, label, 0, 0, 0] for label in rows.pop("label")]
        rows.to_csv(folder / "words" / f"{name}.csv")
    pd.DataFrame(eating(FOODS[:5] + IDEAS[:3])).assign(verb_idx=1).to_csv(folder / "verbs.csv")
    (folder / "glove.txt").write_text("devoured 1 0 0\nbread 0 3 4\nBread 0 0 1\ntheory 1 1 0\n")
    return folder


@pytest.fixture(scope="module")
def options(data):
    return ["--encoder", ENCODER, "--cache", data / "cache"]


@pytest.fixture(scope="module")
def tagger(data, options):
    path = data / "eating.safetensors"
    metaphor("train", data / "words", "-o", path, "--vectors", data / "glove.txt", "--epochs", 15, *options)
    return path


@pytest.fixture(scope="module")
def encoder():
    return Encoder(ENCODER)


def test_a_saved_tagger_finds_metaphors_with_objects_it_never_saw(data, tagger):
    scores = table_of(metaphor("evaluate", data / "words", "--tagger", tagger, "--cache", data / "c").stdout)
    assert list(scores) == ["all", "fiction", "news"]
    assert float(scores["all"]["F1"]) > 90
    marked = metaphor("tag", tagger, "--sentence", "She devoured the concept.").stdout
    assert marked == "She [devoured] the concept.\n"
    assert "[" not in metaphor("tag", tagger, "--sentence", "She devoured the pizza.").stdout


def test_folds_are_scored_beside_the_majority(data, options):
    scores = table_of(metaphor("evaluate", data / "verbs.csv", "--folds", 4, "--epochs", 10, *options).stdout)
    assert float(scores["all"]["F1"]) > 90
    assert scores["majority baseline"] == {
        "precision": "0.0",
        "recall": "0.0",
        "F1": "0.0",
        "accuracy": "62.5",
    }


def test_a_given_threshold_is_kept(data, options, tmp_path):
    metaphor("train", data / "words", "-o", tmp_path / "t", "--epochs", 1, "--threshold", 0.2, *options)
    assert torch.tensor(load_tagger(tmp_path / "t").threshold).sigmoid().item() == pytest.approx(0.2)


def test_the_test_labels_do_not_choose_the_tagger(data, options, tmp_path):
    """With every test label turned over, the very same answers are right exactly where they were wrong."""
    for name in ("train", "val", "test"):
        rows = pd.read_csv(data / "words" / f"{name}.csv")
        if name == "test":
            rows["label_seq"] = rows["label_seq"].str.translate(str.maketrans("01", "10"))
        rows.to_csv(tmp_path / f"{name}.csv")
    runs = (metaphor("evaluate", each, "--epochs", 3, *options).stdout for each in (data / "words", tmp_path))
    assert sum(float(table_of(run)["all"]["accuracy"]) for run in runs) == pytest.approx(100, abs=0.11)


@pytest.mark.parametrize("seed", range(10))
def test_each_sentence_is_tested_once_and_no_idiom_is_in_two_parts(seed):
    chance = random.Random(seed)
    idioms = [*"abcdefg", *chance.choices("abcdefg", k=50)]
    examples = [Example(Sentence((str(n),), (0,), ((0,),), idiom), None) for n, idiom in enumerate(idioms)]
    turns = list(splits([examples], chance.randint(3, 7), seed))
    assert sorted(example for turn in turns for example in turn.test) == sorted(examples)
    for turn in turns:
        groups = [{example.sentence.group for example in part} for part in turn]
        assert all(groups) and sum(map(len, groups)) == 7


def test_the_comparison_gives_a_row_for_each_embedding(data, options, tmp_path):
    chance = random.Random(0)
    words = {1901: VERBS + FOODS, 1995: VERBS}
    lines = [f"{year},{' '.join(chance.choices(words[year], k=50))}" for year in words for _ in range(10)]
    (tmp_path / "corpus.csv").write_text("\n".join(["year,text", *lines]))
    sets = ["--data", data / "words", "--data", data / "verbs.csv", "--vectors", data / "glove.txt"]
    quick = ["--seeds", 2, "--epochs", 1, "--folds", 3, "--dimensions", 8]
    table = table_of(metaphor("compare", tmp_path / "corpus.csv", *sets, *quick, *options).stdout)
    assert {name: row.pop("words known") for name, row in table.items()} == {
        "none": "0%",
        "static skipgram": "39%",
        "1900-1909 skipgram procrustes": "39%",
        "1990-1999 skipgram procrustes": "25%",
        "static cbow": "39%",
        "1900-1909 cbow compass": "39%",
        "1990-1999 cbow compass": "25%",
        str(data / "glove.txt"): "10%",
    }
    for row in table.values():
        assert list(row) == ["words", "words fiction", "words news", "verbs"]
        assert all(re.fullmatch(r"\d+\.\d ± \d+\.\d", cell) for cell in row.values())


def test_reviews_give_draft_entries_that_an_overlay_accepts(options, tmp_path):
    rows = []
    for place, thing in product(["camera", "stanza", "tenda", "casa"], ["tubo", "dirigibile", "paradiso"]):
        for words, at, category in [
            (f"la {place} era un {thing}", 4, "idiom"),
            (f"nella {place} abbiamo visto un {thing}", 5, "nonidiom"),
        ]:
            row = {"idiom": place, "category": category, "idiom_indices": [at]}
            rows += [row | {"words": (words + end).split()} for end in ("", " .", " , un orrore")]
    pd.DataFrame(rows).to_csv(tmp_path / "idioms.csv")
    saved, overlay = tmp_path / "it.safetensors", tmp_path / "overlay"
    metaphor("train", tmp_path / "idioms.csv", "-o", saved, "--folds", 4, "--epochs", 15, *options)
    reviews = [
        "Nella tenda abbiamo visto un tubo.",
        "La stanza era un Pirellone.",
        "La camera era un paradiso.",
        "La camera era un dirigibile, un\x07 orrore",
    ]
    pd.DataFrame({"testo": reviews}).to_csv(tmp_path / "reviews.csv", index=False)
    draft = overlay / "lexicons" / "figurative.yaml"
    draft.parent.mkdir(parents=True)
    (overlay / "overlay.yaml").write_text("format: 1")

    assert metaphor("tag", saved, tmp_path / "reviews.csv", "-o", draft).exit_code == 0
    text = draft.read_text("utf-8")
    assert re.findall("# ({.*})", text) == ["{polarity: negative, pos: noun, words: [dirigibile]}"]
    assert "row 4: La camera era un [dirigibile], un orrore" in text
    assert not load_rulebook(overlay).knows("dirigibile")
    draft.write_text(text.replace("# {", "{"), "utf-8")
    assert load_rulebook(overlay).knows("dirigibili")
    assert (
        "may hold entries you accepted"
        in metaphor("tag", saved, tmp_path / "reviews.csv", "-o", draft).stderr
    )
    assert "# {" not in metaphor("tag", saved, tmp_path / "reviews.csv", "--rules", overlay).stdout


def test_an_unknown_word_gets_zeros_and_case_is_tried_first(data, encoder):
    rows = Features(encoder, read_vectors(data / "glove.txt")).literal_rows(["BREAD", "Bread", "xyzzy"])
    assert torch.allclose(rows, torch.tensor([[0, 0.6, 0.8], [0, 0, 1], [0, 0, 0]]))


def test_every_word_gets_a_vector_whatever_its_batch(encoder):
    short, long = ["A", "\u200b", "storm"], ["unbelievably", "stormy"] * 400
    together = encoder.contextual([long, short, [*short, "came"]])
    assert [len(rows) for rows in together] == [800, 3, 4]
    assert together[0].any(dim=1).all()
    assert torch.allclose(together[1], encoder.contextual([short])[0], atol=0.01)


def test_cached_sentences_are_not_encoded_again(tmp_path):
    cached = Encoder(ENCODER, tmp_path)
    first = cached.contextual([["a", "storm"]])[0]
    cached.model.get_input_embeddings().weight.data.zero_()
    assert torch.equal(cached.contextual([["a", "storm"]])[0], first)
    assert not torch.equal(cached.contextual([["A", "storm"]])[0], first)


def test_the_network_is_the_papers(tagger):
    shapes = {
        name: tuple(weights.shape) for name, weights in load_tagger(tagger).network.state_dict().items()
    }
    assert shapes["lstm.weight_ih_l0"] == shapes["lstm.weight_ih_l0_reverse"] == (4 * 256, 3 + 384)
    assert shapes["compare.weight"] == (2, 2 * 256 + 3)


@pytest.mark.parametrize(
    ("metadata", "cause"),
    [
        ({}, "is not a tagger"),
        ({"format": "itvenses-tagger", "version": "2"}, "format version 2"),
        (None, "damaged"),
    ],
)
def test_other_files_are_not_taken_for_taggers(tmp_path, metadata, cause):
    path = tmp_path / "other.safetensors"
    path.write_text("ciao")
    if metadata is not None:
        save_file({"weights": torch.ones(1)}, path, {"by": "hand", **metadata})
    result = metaphor("tag", path, "--sentence", "ciao")
    assert result.exit_code == 1 and cause in result.stderr


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("", "is empty"),
        ("text\nciao", "a header that names"),
        ("sentence,label_seq\n", "holds no sentences"),
        ('sentence,label_seq\na b c,"[0, 1]"', "line 2: the labels do not fit the words (3 words, 2 labels)"),
        ("sentence,verb_idx,label\na b,0,1\na b,2,1", "line 3"),
        ("sentence,verb_idx,label\na b,0,7", "a label must be 0 or 1"),
        ("sentence,verb_idx,label\na b,0,1", "cannot make 10 folds"),
        ("sentence,verb_idx,label\n" + "\n".join(f"{c} b,0,0" for c in "abcdefghij"), "nothing figurative"),
    ],
)
def test_bad_data_names_its_cause_and_leaves_no_file(tmp_path, options, table, cause):
    (tmp_path / "data.csv").write_text(table)
    result = metaphor("train", tmp_path / "data.csv", "-o", tmp_path / "tagger.safetensors", *options)
    assert result.exit_code == 1 and cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["data.csv"]


def test_labelled_data_may_be_saved_as_excel_does(tmp_path):
    (tmp_path / "data.csv").write_text("Frasi\n\nSentence;Label_seq\nÈ un forno;[0, 0, 1]\n;\n", "cp1252")
    (sentence,) = read_labelled(tmp_path / "data.csv")
    assert (sentence.words, sentence.labels) == (("È", "un", "forno"), (0, 0, 1))


def test_a_folder_that_is_no_encoder_is_refused(data, tmp_path):
    assert "Cannot load the encoder" in metaphor("evaluate", data / "words", "--encoder", tmp_path).stderr
