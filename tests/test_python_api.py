import io
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
import spacy
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from itvenses import Analyzer, InputError
from itvenses.cli import main

TEXTS = ["Camera sporca, ma personale gentile.", "", "POSIZIONE OTTIMA!!! Il wifi non funziona 😡"]
PIECES = [
    "camera ",
    "sporca",
    " non ",
    "e' ",
    "PERSONALE ",
    "gentileee",
    "<br>",
    ". ",
    "😀",
    "\n",
    "İ",
    "e\u0300",
]
ANY_TEXT = st.lists(st.sampled_from(PIECES) | st.text(st.characters(), max_size=4), max_size=14).map("".join)


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer()


def test_one_text(analyzer):
    analysis = analyzer.analyze(TEXTS[0])
    assert analysis.labels == ["cleanliness-", "staff+"]
    assert [(o.target.text, o.cue.text) for o in analysis.opinions] == [
        ("Camera", "sporca"),
        ("personale", "gentile"),
    ]
    assert analyzer.analyze(liked="La posizione", disliked="La pulizia").labels == [
        "cleanliness-",
        "location+",
    ]
    assert {analyzer.analyze(nothing).status for nothing in (None, float("nan"), pd.NA, " ")} == {"empty"}


def test_wrong_arguments_are_refused(analyzer):
    frame = pd.DataFrame({"a": ["Bella"]})
    for call in (
        lambda: analyzer.analyze(TEXTS),
        lambda: analyzer.analyze([]),
        lambda: analyzer.analyze_many("Bella"),
        lambda: analyzer.analyze_many(frame),
        lambda: analyzer.analyze_frame(frame, column="a"),
    ):
        with pytest.raises(TypeError):
            call()
    with pytest.raises(InputError, match="text=COLUMN"):
        analyzer.analyze_frame(frame)


def test_a_frame_keeps_its_index_and_matches_the_command(analyzer, tmp_path):
    columns = {"titolo": [None, None, "Ottimo"], "testo": pd.array([TEXTS[0], pd.NA, TEXTS[2]], "string")}
    frame = pd.DataFrame(columns, index=pd.Index(["b", "a", "b"], name="key"))
    before = frame.copy()
    labelled, opinions = analyzer.analyze_frame(frame), analyzer.opinions_frame(frame)
    pd.testing.assert_frame_equal(frame, before)
    pd.testing.assert_frame_equal(labelled[list(columns)], before)
    assert set(opinions.index) == {"b"}

    frame.to_parquet(tmp_path / "in.parquet", index=False)
    result = CliRunner().invoke(
        main, ["analyze", str(tmp_path / "in.parquet"), "--opinions", str(tmp_path / "o.csv")]
    )
    assert result.stdout == labelled.to_csv(index=False, lineterminator="\n")
    ours = pd.read_csv(io.StringIO(opinions.to_csv(index=False)))
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "o.csv").drop(columns="row"), ours)


def test_frames_with_no_rows_or_numbered_columns(analyzer):
    assert analyzer.analyze_frame(pd.DataFrame({"text": []})).shape == (0, 26)
    assert analyzer.opinions_frame(pd.DataFrame({"text": []})).empty
    assert analyzer.analyze_frame(pd.DataFrame([[5, TEXTS[0]]]), text=1).staff_positive.tolist() == [1]


def test_threads_and_pickles_give_the_same(analyzer):
    expected = list(analyzer.analyze_many(TEXTS * 10))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(pickle.loads(pickle.dumps(analyzer)).analyze, TEXTS * 10)) == expected


def test_the_spacy_component(analyzer):
    nlp = spacy.blank("it")
    nlp.add_pipe("itvenses")
    expected = list(analyzer.analyze_many(TEXTS))
    assert [doc._.itvenses for doc in nlp.pipe(TEXTS)] == expected
    restored = Doc(nlp.vocab).from_bytes(nlp(TEXTS[0]).to_bytes())
    assert restored._.opinions == expected[0].opinions
    assert restored._.opinions[0].cue.text == "sporca"


def test_the_component_needs_no_import_and_the_package_imports_nothing_heavy():
    for program in (
        "import spacy; spacy.blank('it').add_pipe('itvenses')",
        "import sys, itvenses; assert not {'spacy', 'pandas', 'pydantic'} & set(sys.modules)",
    ):
        subprocess.run([sys.executable, "-c", program], check=True)


def test_a_notebook_shows_marks_and_never_the_guests_markup(analyzer):
    page = analyzer.analyze("La camera era sporca. <script>alert(1)</script>")._repr_html_()
    assert 'title="cleanliness negative">sporca</mark>' in page
    assert "<script" not in page


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(ANY_TEXT, min_size=1, max_size=5))
def test_any_text_gives_valid_slots_and_offsets_in_any_batch(analyzer, texts):
    together = list(analyzer.analyze_many(texts))
    assert together == [analyzer.analyze(text) for text in reversed(texts)][::-1]
    for text, analysis in zip(texts, together, strict=True):
        slots = analysis.slots()
        assert analysis.status != "error"
        assert [slots[n] for n in range(0, 24, 3)] == [slots[n + 1] | slots[n + 2] for n in range(0, 24, 3)]
        for opinion in analysis.opinions:
            for span in filter(None, (opinion.target, opinion.cue, opinion.sentence)):
                assert 0 <= span.start < span.end <= len(text)
                assert text[span.start : span.end] == span.text


def test_the_manuals_examples_hold():
    manual = (Path(__file__).parents[1] / "docs/python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 4
    exec("".join(examples), {})
