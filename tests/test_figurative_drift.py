"""`itvenses drift`, with real trainings on a made-up corpus."""

import csv
import os
import pickle
import random
from itertools import product

import numpy as np
import pytest
from click.testing import CliRunner

for package in ("gensim", "torch"):
    pytest.importorskip(package, reason="needs the figurative extra")

from gensim.models import KeyedVectors  # noqa: E402

from itvenses.cli import main  # noqa: E402
from itvenses.figurative.embeddings import Embedder, Settings, aligned_to_last  # noqa: E402
from itvenses.figurative.slices import Document, even_periods  # noqa: E402
from itvenses.figurative.vectors import read_vectors, vectors_of  # noqa: E402
from itvenses.records.errors import InputError  # noqa: E402

# Eight topics of sixteen words; a word's first two letters name its topic.
TOPICS = [[f"z{topic}{a}{b}" for a, b in product("aeio", "lmnr")] for topic in "abcdefgh"]
QUICK = ["--dimensions", 16, "--epochs", 6]


def texts(seed, year, homes):
    """Each text keeps to one topic. `homes` gives an added word's topic and how often it is there."""
    chance = random.Random(f"{seed} {year}")
    for number in range(640):
        topic = number % len(TOPICS)
        words = chance.choices(TOPICS[topic], k=24)
        for word, (home, share) in homes.items():
            if home == topic and chance.random() < share:
                words.insert(chance.randrange(24), word)
        yield words


def corpus(path, homes_by_year, seed=0):
    rows = [
        f"{year},{' '.join(w)}" for year, homes in homes_by_year.items() for w in texts(seed, year, homes)
    ]
    path.write_text("\n".join(["date,text", *rows]))
    return path


def drift(*arguments):
    return CliRunner().invoke(main, ["drift", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """`camera` changes topic; `zraro` keeps its own, but becomes five times as rare."""
    homes = {2019: {"camera": (0, 1), "zraro": (2, 1)}, 2023: {"camera": (1, 1), "zraro": (2, 0.2)}}
    return corpus(tmp_path_factory.mktemp("corpus") / "planted.csv", homes)


@pytest.mark.parametrize("architecture", ["skipgram", "cbow"])
@pytest.mark.parametrize("alignment", ["procrustes", "compass"])
def test_a_planted_change_is_found_and_a_change_of_frequency_is_not(planted, architecture, alignment):
    result = drift(planted, *QUICK, "--architecture", architecture, "--alignment", alignment, "--shuffles", 9)
    verdict, _, word, then, now = result.stdout.splitlines()
    assert verdict.startswith("1 of 130 words moved")
    assert word.startswith("camera [in the lexicons]: moved")
    for line, start, topic in ((then, "  2019: ", "za"), (now, "  2023: ", "zb")):
        assert {near[:2] for near in line.removeprefix(start).split(", ")} == {topic}


def test_a_corpus_without_change_has_no_reliable_change(tmp_path):
    result = drift(corpus(tmp_path / "still.csv", {2019: {}, 2023: {}}), *QUICK, "--alignment", "procrustes")
    assert result.stdout.startswith("No reliable change: of 128 words")
    assert len(result.stdout.splitlines()) == 1


@pytest.mark.parametrize("alignment", ["procrustes", "compass"])
@pytest.mark.parametrize("text", ["Bella vista", "bella " * 40, "bella vista " * 40])
def test_a_few_words_have_no_reliable_change(tmp_path, alignment, text):
    source = tmp_path / "few.csv"
    source.write_text(f"data;testo\nagosto 2021;{text} mare\n;Senza data\n05/07/2022;{text} lago\n")
    result = drift(source, "--alignment", alignment, "--shuffles", 2, "-o", tmp_path / "out")
    assert result.stdout.startswith("No reliable change")
    assert "1 of 3 rows have no date" in result.stderr


def test_the_saved_folder_holds_everything_and_loads_again(planted, tmp_path):
    graded = tmp_path / "graded.tsv"
    graded.write_text("camera_nn\t0.9\nzaal_nn\t0\nzbal_vb\t0\nabsent_nn\t0.5\n")
    folder = tmp_path / "out"
    result = drift(planted, *QUICK, "--shuffles", 3, "-o", folder, "--graded", graded)
    assert "Spearman's rho by distance: 0.87 (p = 0.33) on 3 of 4 graded words" in result.stdout
    assert (folder / "drift.png").read_bytes().startswith(b"\x89PNG")
    first, *rest = csv.DictReader((folder / "drift.csv").read_text("utf-8-sig").splitlines())
    assert (first["word"], first["reliable"], first["in_lexicons"], len(rest)) == (
        "camera",
        "True",
        "True",
        129,
    )
    assert KeyedVectors.load_word2vec_format(folder / "static.txt").most_similar("zdal")[0][0][:2] == "zd"
    again = drift(folder, "--top", 1).stdout.splitlines()
    assert again[0].startswith("Not judged")
    assert again[3:] == result.stdout.splitlines()[3:5]


@pytest.mark.parametrize("architecture", ["skipgram", "cbow"])
def test_the_compass_stays_frozen_while_a_slice_learns(architecture):
    then, now = (list(texts(0, year, {"camera": (home, 1)})) for year, home in ((2019, 0), (2023, 1)))
    embedder = Embedder(then + now, Settings(architecture, dimensions=16, epochs=4))
    compass, static = embedder.whole.syn1neg.copy(), embedder.whole.wv.vectors.copy()
    early, late = embedder.slices([then, now], "compass")
    assert np.array_equal(embedder.whole.syn1neg, compass)
    assert np.array_equal(embedder.whole.wv.vectors, static)
    # With no rotation, the slices share one space.
    assert early["zcal"] @ late["zcal"] > 0.9 > 0.3 > early["camera"] @ late["camera"]


@pytest.mark.parametrize("seed", range(5))
def test_procrustes_undoes_any_rotation(seed):
    chance = np.random.default_rng(seed)
    matrix, rotation = chance.normal(size=(16, 6)), np.linalg.qr(chance.normal(size=(6, 6)))[0]
    turned = vectors_of(TOPICS[0][::-1], (matrix @ rotation)[::-1])
    aligned, _ = aligned_to_last([turned, vectors_of(TOPICS[0][:12], matrix[:12])])
    assert np.allclose(aligned[TOPICS[0]], matrix, atol=1e-4)


@pytest.mark.parametrize("seed", range(30))
def test_every_document_falls_in_one_period_and_no_period_is_empty(seed):
    chance = random.Random(seed)
    years = [1980, 2020, *chance.choices(range(1980, 2021), k=chance.randrange(9))]
    documents = [Document(year, [["a"] * 10 ** chance.randrange(6)]) for year in years]
    periods = even_periods(documents, chance.choice([None, 1, 7]))
    inside = np.array([[first <= year <= last for first, last in periods] for year in years])
    assert len(periods) > 1 and (inside.sum(1) == 1).all() and inside.any(0).all()


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("text\nBella vista", [], "no column known to hold dates"),
        ("date,text\n2022,Bella\n2022,Brutta", [], "one slice, 2022"),
        ("date,text\nboh,Bella", [], "No row has both a date and some text"),
        ("date,text\n2022,Bella", ["--period", "2022", "--period", "1999"], "No text is dated 1999"),
        ("date,text\n2022,Bella", ["--period", "2022", "--period", "2020-2022"], "overlaps"),
        ("date,text\n2022,Bella", ["--period", "ieri"], "such as 2019"),
        ("date,text\n2022,Bella", ["-o", "."], "holds other files"),
        ("date,text\n2022,Bella", ["--graded", "table.csv"], "line 1: expected a word"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, monkeypatch, table, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.csv").write_text(table)
    result = drift("table.csv", *options)
    assert result.exit_code != 0 and cause in result.stderr


def test_every_format_gives_the_same_vectors(tmp_path):
    words, matrix = ["città", "mare"], np.array([[0.5, -1, 2], [3, 0, 0.25]], np.float32)
    vectors_of(words, matrix).save_word2vec_format(tmp_path / "w.txt")
    vectors_of(words, matrix).save_word2vec_format(tmp_path / "w.bin", binary=True)
    (tmp_path / "glove.txt").write_text("città 0.5 -1 2\nmare 3 0 0.25\n", "utf-8")
    # As Python 2 pickled ["città", "mare", "mai"]; HistWords gives zeros to a word that a decade lacks.
    (tmp_path / "1990-vocab.pkl").write_bytes(b"(lp0\nS'citt\\xc3\\xa0'\np1\naS'mare'\np2\naS'mai'\np3\na.")
    np.save(tmp_path / "1990-w.npy", np.vstack([matrix, np.zeros(3)]))
    for name in ("w.txt", "w.bin", "glove.txt", "1990-w.npy"):
        loaded = read_vectors(tmp_path / name)
        assert (loaded.index_to_key, loaded.vectors.tolist()) == (words, matrix.tolist())


def test_a_histwords_folder_is_listed(tmp_path):
    for decade, gay in ((1900, [1, 0.1]), (1990, [0.1, 1])):
        (tmp_path / f"{decade}-vocab.pkl").write_bytes(pickle.dumps(["merry", "queer", "gay"]))
        np.save(tmp_path / f"{decade}-w.npy", np.array([[1, 0], [0, 1], gay]))
    assert drift(tmp_path, "--top", 1).stdout.splitlines()[2:] == [
        "gay: moved 0.80 since 1900",
        "  1900: merry, queer",
        "  1990: queer, merry",
    ]


@pytest.mark.parametrize("part", ["vocabulary", "matrix"])
def test_nothing_but_a_list_of_words_is_unpickled(tmp_path, part):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    (tmp_path / "1990-vocab.pkl").write_bytes(pickle.dumps([MakesFolder() if part == "vocabulary" else "a"]))
    np.save(tmp_path / "1990-w.npy", np.array([[MakesFolder() if part == "matrix" else 1.0]]))
    with pytest.raises(InputError, match="Cannot read"):
        read_vectors(tmp_path / "1990-w.npy")
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "content", [b"", b"ciao\n", b"2 2\na 1 2\n", b"a 1 2\nb 1 2 3\n", b"a nan 1\n", b"\xff"]
)
def test_broken_vectors_are_refused(tmp_path, content):
    (tmp_path / "v.txt").write_bytes(content)
    with pytest.raises(InputError, match="Cannot read"):
        read_vectors(tmp_path / "v.txt")


def test_a_folder_from_a_later_release_is_refused(tmp_path):
    (tmp_path / "slices.json").write_text('{"version": 2}')
    assert "format version 2" in drift(tmp_path).stderr
