"""`itvenses analyze`, in this process, with the real model."""

import csv
import datetime
import io
import json
from functools import cache

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from itvenses.cli import main
from itvenses.engine.pipeline import Pipeline
from itvenses.parsing import spacy_parser
from itvenses.records.opinions import MAX_REVIEW_CHARACTERS
from itvenses.records.slots import slot_names

SLOTS = list(slot_names())
DIRTY, KIND = "La camera era sporca.", "Il personale è gentile."
FORMULAS = ["=1+1", "+cmd|' /C calc'!A0", "-2+3", "@SUM(A1)", " =A1", "\t=A1", "{=A1}", "<r>&</r>"]


@pytest.fixture(autouse=True, scope="module")
def one_model_load():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(spacy_parser, "SpacyParser", cache(spacy_parser.SpacyParser))
        yield


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def analyze(*arguments, code=0, stdin=None):
    result = CliRunner().invoke(main, ["analyze", *arguments], input=stdin, catch_exceptions=False)
    assert result.exit_code == code, result.stderr
    return result


def save(rows, name="in.csv", separator=",", encoding="utf-8"):
    with open(name, "w", newline="", encoding=encoding) as file:  # noqa: PTH123
        csv.writer(file, delimiter=separator).writerows(rows)
    return name


def records(content, separator=","):
    text = content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator))


def signs(record):
    return {
        name for name, value in record.items() if name.endswith(("_positive", "_negative")) and int(value)
    }


def test_own_columns_stay_and_ours_follow():
    header = ["id", "Staff", "Cleanliness", "status", "testo", "Property reply"]
    rows = [["007", "NA", "-5", "a\rb", DIRTY, KIND], ["1" * 20, "", "7,5", " x ", "", KIND]]
    result = analyze(save([header, *rows]))
    found = records(result.stdout_bytes)
    assert list(found[0]) == [*header, *SLOTS, "itvenses_status"]
    assert [[record[name] for name in header] for record in found] == rows
    assert [signs(record) for record in found] == [{"cleanliness_negative"}, set()]
    assert [record["itvenses_status"] for record in found] == ["ok", "empty"]
    assert "text = 'testo'" in result.stderr
    assert "cleanliness 1 0 1" in " ".join(result.stderr.split())


def test_a_result_can_be_analysed_again():
    analyze(save([["testo"], [DIRTY]]), "-o", "once.csv")
    [record] = records(analyze("once.csv").stdout_bytes)
    assert signs(record) == {"cleanliness_negative", "itvenses_cleanliness_negative"}


@pytest.mark.parametrize(
    "content",
    [
        ";".join(["sentence_id", *SLOTS, "sentence"]) + "\n1240000001" + ";1" * 24 + ';"{}"\n',
        "1240000001" + ";" * 25 + '"{}"\n',
        "sentence_id,sentence\n1240000001,{}\n",
        '1240000001;"{}"\n',
    ],
    ids=["filled", "blank", "absent", "bare"],
)
def test_absita_in_gives_the_official_format(here, content):
    (here / "in.csv").write_text(content.format(KIND), encoding="utf-8")
    analyze("in.csv", "-o", "out.csv")
    header = ";".join(f'"{name}"' for name in ["sentence_id", *SLOTS, "sentence"])
    row = "1240000001" + ";0" * 9 + ";1;1;0" + ";0" * 12 + f';"{KIND}"'
    assert (here / "out.csv").read_bytes() == f"{header}\n{row}\n".encode()


def test_score_reads_our_slots_not_the_labels_that_came_in():
    save([["sentence_id", *SLOTS, "sentence", "note"], [1, 1, 1, *[0] * 22, KIND, "x"]])
    analyze("in.csv", "-o", "out.csv")
    result = CliRunner().invoke(main, ["score", "out.csv", "in.csv", "--json"])
    assert json.loads(result.stdout)["acd"]["micro"]["f1"] == 0


def test_an_added_aspect_gets_columns_in_plain_tables_only(here):
    (here / "mine/lexicons").mkdir(parents=True)
    (here / "mine/overlay.yaml").write_text("format: 1\n")
    (here / "mine/lexicons/mine.yaml").write_text(
        "aspects: [{name: golf, parent: amenities}]\ntargets: [{aspect: golf, words: [fairway]}]\n"
    )
    [record] = records(analyze("-", "--rules", "mine", stdin="Il fairway è bellissimo.").stdout_bytes)
    assert list(record) == ["text", *SLOTS, *slot_names(["golf"]), "status"]
    assert signs(record) == {"golf_positive", "amenities_positive"}
    result = analyze("-", "--rules", "mine", stdin="sentence_id;sentence\n1;Il fairway è bellissimo.")
    assert list(records(result.stdout_bytes, ";")[0]) == ["sentence_id", *SLOTS, "sentence"]


def test_opinions_slice_the_cell_that_they_name(here):
    rows = [["id", "Positive review", "Negative review"], ["a", "", ""], ["b", f"🏨 {KIND}", "La pulizia"]]
    analyze(save(rows), "--opinions", "opinions.jsonl")
    found = [json.loads(line) for line in (here / "opinions.jsonl").read_text(encoding="utf-8").splitlines()]
    assert [(o["row"], o["id"], o["column"], o["aspect"], o["polarity"]) for o in found] == [
        (2, "b", "Positive review", "staff", "positive"),
        (2, "b", "Negative review", "cleanliness", "negative"),
    ]
    for opinion in found:
        cell = rows[2][rows[0].index(opinion["column"])]
        assert opinion["rules"]
        for part in ("target", "sentence"):
            assert cell[opinion[f"{part}_start"] : opinion[f"{part}_end"]] == opinion[part]


@pytest.mark.parametrize(
    ("separator", "encoding", "name", "start"),
    [
        (";", "cp1252", "out.csv", "\ufeffid;testo;".encode()),
        (",", "utf-8-sig", "out.csv", "\ufeffid,testo,".encode()),
        (",", "utf-8", "out.tsv", b"id\ttesto\t"),
        ("\t", "utf-8", "out.CSV", b"id,testo,"),
        ("\t", "utf-16", "out.csv", "id\ttesto\t".encode("utf-16")),
    ],
)
def test_a_csv_is_saved_as_its_input_was(here, separator, encoding, name, start):
    analyze(save([["id", "testo"], [1, KIND]], separator=separator, encoding=encoding), "-o", name)
    assert (here / name).read_bytes().startswith(start)


def test_no_cell_runs_as_a_formula(here):
    save([["testo", "=A1"], *([text, text] for text in FORMULAS), [f"={DIRTY}", "x"]])
    analyze("in.csv", "-o", "out.csv", "--opinions", "opinions.csv")
    for name in ("out.csv", "opinions.csv"):
        cells = [
            cell for record in records((here / name).read_bytes()) for cell in (*record, *record.values())
        ]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@")) and len(cell) > 1]
    analyze("in.csv", "-o", "out.xlsx")
    column = openpyxl.load_workbook("out.xlsx").active["A"][1:-1]
    assert [(cell.value, cell.data_type) for cell in column] == [(text, "s") for text in FORMULAS]


def test_typed_cells_keep_their_types_and_digits():
    day = datetime.date(2024, 3, 4)
    source = pa.table(
        {"n": [2**62 + 1, None], "voto": pa.array([8.5, None], pa.float32()), "data": [day, None],
         "tags": [["a"], []], "testo": [DIRTY, None]}
    )  # fmt: skip
    pq.write_table(source, "in.parquet")
    analyze("in.parquet", "-o", "out.parquet", "--opinions", "opinions.parquet")
    assert pq.read_table("out.parquet").select(source.column_names) == source
    assert pq.read_table("opinions.parquet").select(["row", "date"]).to_pylist() == [{"row": 1, "date": day}]
    analyze("in.parquet", "-o", "out.xlsx")
    first = [cell.value for cell in openpyxl.load_workbook("out.xlsx").active[2]]
    assert first[:8] == [str(2**62 + 1), 8.5, datetime.datetime(2024, 3, 4), '["a"]', DIRTY, 1, 0, 1]
    assert records(analyze("in.parquet", "--separator", ";").stdout_bytes, ";")[0]["voto"] == "8,5"


@pytest.mark.parametrize("extension", ["csv", "xlsx", "jsonl", "parquet"])
def test_awkward_json_goes_into_every_format(here, extension):
    lines = [
        '{"text": "Camera sporca \\ud83d", "a": 1, "b": NaN}',
        '{"text": "Ok\\u0000", "a": "x", "b": 1e400}',
    ]
    lines.append('{"text": "Bella", "a": {"k": null}, "c": ' + "9" * 400 + "}")
    (here / "in.jsonl").write_text("\n".join(lines))
    analyze("in.jsonl", "-o", f"out.{extension}")
    found = records(analyze(f"out.{extension}").stdout_bytes)
    assert [record["a"] for record in found] == ["1", "x", '{"k": null}']
    assert (found[0]["cleanliness_negative"], found[2]["c"]) == ("1", "9" * 400)


def test_rows_that_cannot_be_labelled_are_kept_marked_and_counted(monkeypatch):
    conclude = Pipeline.conclude

    def failing(self, parsed):
        return 1 / 0 if parsed.review[0].text == KIND else conclude(self, parsed)

    monkeypatch.setattr(Pipeline, "conclude", failing)
    english = "The room was dirty and the staff were not helpful at all."
    result = analyze(save([["testo"], [english], ["a" * (MAX_REVIEW_CHARACTERS + 50_000)], [KIND], [DIRTY]]))
    statuses = [record["status"] for record in records(result.stdout_bytes)]
    assert statuses == ["other_language", "too_long", "error", "ok"]
    assert "1 not in Italian (status other_language; row 1)" in result.stderr
    assert "No row could be analysed" in analyze("-", stdin=KIND, code=1).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["in.csv", "-o", "in.csv"], "also the input"),
        (["in.csv", "-o", "link.csv"], "also the input"),
        (["in.csv", "-o", "old.csv", "--opinions", "./in.csv"], "also the input"),
        (["in.csv", "-o", "old.csv", "--opinions", "./old.csv"], "a file each"),
        (["in.csv", "-o", "out.docx"], "end its name in"),
        (["in.csv", "-o", "missing/out.csv"], "Cannot write missing"),
        (["in.csv", "-o", "old.csv", "--model", "absent"], "absent"),
        (["in.csv", "-o", "out.xlsx", "--opinions", "old.csv"], "Row 2, column 'note' does not fit in Excel"),
        (["broken.csv", "-o", "old.csv", "--opinions", "new.parquet"], "line 602"),
    ],
)
def test_a_failed_run_changes_no_file(here, arguments, message):
    save([["testo", "note"], [DIRTY, ""], [KIND, "x" * 40_000]])
    save([["id", "testo"], *[[1, DIRTY]] * 600, [1, 2, 3]], "broken.csv")
    (here / "old.csv").write_text("older")
    (here / "link.csv").hardlink_to("in.csv")
    before = {path: path.read_bytes() for path in here.iterdir()}
    assert message in analyze(*arguments, "--jobs", "1", code=1).stderr
    assert {path: path.read_bytes() for path in here.iterdir()} == before


def test_an_older_file_keeps_its_permissions_and_links(here):
    (here / "old.csv").touch(0o600)
    (here / "link.csv").symlink_to("old.csv")
    analyze(save([["testo"]]), "-o", "link.csv")
    assert (here / "old.csv").read_text().startswith("testo,cleanliness_presence")
    assert (here / "old.csv").stat().st_mode & 0o777 == 0o600


def test_columns_with_one_name_all_reach_json(here):
    analyze(save([["nota", "nota", "nota.1", "testo"], ["a", "b", "c", ""]]), "-o", "out.jsonl")
    found = json.loads((here / "out.jsonl").read_text())
    assert list(found.items())[:3] == [("nota", "a"), ("nota.2", "b"), ("nota.1", "c")]
