"""A table as people save it reads like a clean one, or is refused with its line and the cause."""

import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from itvenses.records.errors import InputError
from itvenses.rules import load_rulebook
from itvenses.tables.reading import ReadOptions, open_table

RULEBOOK = load_rulebook()
HEADER = ["id", "voto", "testo"]
ROWS = [
    ["007", "8", "Camera pulita, però è rumorosa."],
    ["12345678901234567890", "NA", 'Il "bar" era chiuso;\nl’ascensore pure'],
    ["9", "", "Più che ottimo"],
]


def as_csv(rows, separator=",", end="\n"):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, lineterminator=end).writerows(rows)
    return stream.getvalue()


def read(path, needs=(), **options):
    with open_table(path, RULEBOOK, ReadOptions(**options), needs) as table:
        return table, list(table.rows)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="in.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return save


def texts(path, **options):
    return [passage.text for row in read(path, **options)[1] for passage in row.review]


def roles(table):
    return {role: table.header[at] for role, at in table.columns._asdict().items() if at is not None}


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("name", ["in.csv", "in.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_separators_encodings_titles_and_empty_rows(saved, separator, encoding, name):
    above = [["Recensioni", "", ""], ["Struttura", "Hotel Mare"], []]
    rows = [*above, HEADER, ROWS[0], [], ["", "", ""], *ROWS[1:], ["", " ", ""]]
    table, found = read(saved(as_csv(rows, separator, "\r\n"), name, encoding))
    assert list(table.header) == HEADER
    assert [list(row.cells) for row in found] == ROWS
    assert [(row.number, row.line) for row in found] == [(1, 5), (2, 8), (3, 10)]
    assert "2 title row(s) skipped" in table.describe()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(saved, encoding):
    path = saved("id;testo\n" + "1;Tutto bene\n" * 90_000 + "2;Il caffè è caro\n", encoding=encoding)
    assert texts(path)[-1] == "Il caffè è caro"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.text(st.characters(codec="utf-8"), max_size=30), min_size=1, max_size=5),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_text_survives(tmp_path_factory, cells, separator, encoding):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(as_csv([["id", "text"], *enumerate(cells)], separator, "\r\n").encode(encoding))
    assert texts(path) == cells


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ('Recensione\nBella, sì\n"Caro; no"\n""\nOk\n', "in.csv", ["Bella, sì", "Caro; no", "", "Ok"]),
        ("testo\nBella, pulita\nCara, sporca\n", "in.csv", ["Bella, pulita", "Cara, sporca"]),
        ("testo\nBella,pulita\nCara,sporca\n", "in.csv", ["Bella,pulita", "Cara,sporca"]),
        ("testo\nPositivo, direi\nNegativo\n", "in.csv", ["Positivo, direi", "Negativo"]),
        ("Export di marzo\n\ntesto\nBella\n", "in.csv", ["Bella"]),
        ("Recensioni;1;\nn;autore;testo\n1;Ada;Bella\n", "in.csv", ["Bella"]),
        (";Recensioni;\n;autore;testo\n;Ada;Bella\n", "in.csv", ["Bella"]),
        ("sep=;\nid;testo\n1;Bella\n", "in.csv", ["Bella"]),
        ('id, testo\n1, "Bella, pulita"\n', "in.csv", ["Bella, pulita"]),
        ("id;testo;note\r1;Bella\r2;Cara;;;\r", "in.csv", ["Bella", "Cara"]),
        (",testo,previsto,vero\n0,Bella,positivo,negativo\n", "in.csv", ["Bella"]),
        ('Bella, pulita\n\n"Top" davvero, sì\n', "in.txt", ["Bella, pulita", '"Top" davvero, sì']),
        ("Positivo, direi\nRecensione\nBella\n", "in.txt", ["Positivo, direi", "Recensione", "Bella"]),
        ("Bella,pulita\n", "in.txt", ["Bella,pulita"]),
        ('{"text": "疮疥铰兰"}\n', "in.txt", ["疮疥铰兰"]),
    ],
)  # fmt: skip
def test_small_and_hand_typed_files(saved, content, name, expected):
    assert texts(saved(content, name)) == expected


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b'id,text\n1,"Bella\n2,Cara\n3,Sporca\n', "in.csv", "line 2: a quoted cell is not closed"),
        (b'id,text\n1,"Bella\n2,"Cara"\n', "in.csv", "line 2: a quoted cell is not closed"),
        (b"id,text\n1,Bella\n2,Cara, sporca\n", "in.csv", "line 3: 3 cell.*header has 2"),
        (b"id,text\n1,Bella\nma cara\n", "in.csv", "line 3: 1 cell"),
        (b"id,text,voto\n1,Bella\nma cara,5\n", "in.csv", "line 3: 2 cell"),
        (b"id,text\n1,caff\xc3\xa8\n2,caff\xe8\n", "in.csv", "line 2: the file mixes"),
        ("id,text\n1,Bella\n".encode("utf-16-le"), "in.csv", "byte-order mark"),
        (b"", "in.csv", "is empty"),
        (b"\n \n", "in.txt", "is empty"),
        (b"\x1f\x8b\x08", "in.csv.gz", "compressed"),
        (b"id,text\n", "in.xlsx", "not a workbook"),
        (b"PAR1 cut", "in.parquet", "not a Parquet file"),
        (b'{"text": "a"}\n{"text": \n', "in.jsonl", "line 2: not one JSON object"),
        (b'[{"text": "a"}]', "in.json", "a JSON array"),
        (b'{"text": ' + b"[" * 100_000, "in.jsonl", "line 1"),
        (b"Recensioni\na;b\n1;Bella\n2;Cara\n", "in.csv", "no column is known.*\n.*1 'a', 2 'b'"),
        (b"a;b\n1;Bella\n2;Cara\n", "in.txt", "no column is known"),
        (b"Bella\nPositivo\nCara\n", "in.csv", "--no-header"),
        (b"testo;commento\nBella;Cara\n", "in.csv", "could be 'testo' or 'commento'.*--text"),
        (b"id;Property reply\n1;Grazie\n", "in.csv", "no column is known"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_the_cause(saved, content, name, message):
    with pytest.raises(InputError, match=message):
        read(saved(content, name))


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            "Review date,Guest name,Reservation number,Review title,Positive review,Negative review,"
            "Review score,Staff,Cleanliness,Location,Facilities,Comfort,Value for money,Property reply",
            {"date": "Review date", "id": "Reservation number", "title": "Review title",
             "liked": "Positive review", "disliked": "Negative review", "rating": "Review score"},
        ),
        (
            "Data della recensione,Nome dell'ospite,Recensione positiva,Recensione negativa,"
            "Punteggio della recensione,Risposta della struttura",
            {"date": "Data della recensione", "liked": "Recensione positiva",
             "disliked": "Recensione negativa", "rating": "Punteggio della recensione"},
        ),
        (
            "listing_id,id,date,reviewer_id,reviewer_name,comments",
            {"property": "listing_id", "id": "id", "date": "date", "text": "comments"},
        ),
        (
            "reviewText,COSA NON È PIACIUTO ,stay_date,publishedDate,responseFromOwnerText",
            {"text": "reviewText", "disliked": "COSA NON È PIACIUTO ", "date": "publishedDate"},
        ),
    ],
)  # fmt: skip
def test_columns_are_recognised(saved, header, expected):
    assert roles(read(saved(header + "\n"))[0]) == expected


def test_content_tells_scores_from_text_and_places_from_ids(saved):
    table, _ = read(saved("id,text,negative,reviews\n" + "hotel-mare,Bella,0.25,12\n" * 6))
    assert roles(table) == {"text": "text", "property": "id"}


def test_choices_override_recognition(saved):
    path = saved("titolo;testo;Nota;Property reply\nA;B;C;D\n")
    assert texts(path, columns={"text": "nota"}) == ["A", "C"]
    assert texts(path, columns={"text": "3", "title": ""}) == ["C"]
    for choice, message in [("manca", "names no columns"), ("4", "hotel's replies")]:
        with pytest.raises(InputError, match=message):
            read(path, columns={"text": choice})


def test_no_header_keeps_the_first_row(saved, tmp_path):
    assert texts(saved('Bella, sì\n"Cara\ne sporca"\n'), has_header=False) == ["Bella, sì", "Cara\ne sporca"]
    assert texts(saved("5;Bella\n2;Cara\n"), has_header=False, columns={"text": "2"}) == ["Bella", "Cara"]
    assert texts(workbook(tmp_path / "in.xlsx", A=[["Bella"], ["Cara"]]), has_header=False) == [
        "Bella",
        "Cara",
    ]


def test_a_doubtful_column_stops_only_those_who_need_it(saved):
    path = saved("voto;stelle;testo\n8;3;Bella\n")
    assert roles(read(path)[0]) == {"text": "testo"}
    with pytest.raises(InputError, match="--rating"):
        read(path, needs=["rating"])


def test_workbook_cells_keep_their_types(tmp_path):
    rows = [
        [],
        [None, "Export"],
        [None, "id", "data", "testo"],
        [None, 12, datetime.date(2024, 3, 4), "Bella"],
    ]
    path = workbook(tmp_path / "in.xlsx", Note=[["Leggimi"]], Dati=[*rows, [], [None, "007", None, "#N/A"]])
    assert [row.cells for row in read(path)[1]] == [
        [12, datetime.date(2024, 3, 4), "Bella"],
        ["007", None, "#N/A"],
    ]


def test_no_sheet_of_reviews_is_passed_over(tmp_path):
    path = workbook(tmp_path / "in.xlsx", Mare=[["testo"], ["Bella"]], Monti=[["testo"], ["Cara"]])
    with pytest.raises(InputError, match=r"'Mare', 'Monti'.*--sheet"):
        read(path)
    assert texts(path, sheet="monti") == ["Cara"]


def test_json_keys_may_come_late(saved):
    records = [{"id": 1}, {"text": "Bella", "extra": {"a": [1]}}]
    table, rows = read(saved("\n\n".join(map(json.dumps, records)), "in.jsonl"))
    assert table.header == ("id", "text", "extra")
    assert [row.cells for row in rows] == [[1, None, None], [None, "Bella", {"a": [1]}]]


def test_parquet_is_known_under_any_name(tmp_path):
    pq.write_table(pa.table({"text": ["Bella", None]}), tmp_path / "part-0")
    assert texts(tmp_path / "part-0") == ["Bella", ""]


@pytest.mark.parametrize(
    ("name", "count", "expected"),
    [
        ("booking", 244, {"title", "liked", "disliked", "date", "rating", "property"}),
        ("tripadvisor", 1708, {"title", "text", "date", "rating", "property"}),
    ],
)
def test_real_workbooks_need_no_flags(name, count, expected):
    path = Path(__file__).parents[2] / "shared/data/reviews" / f"{name}.xlsx"
    if not path.exists():
        pytest.skip("../shared is absent")
    table, rows = read(path)
    assert (len(rows), set(roles(table))) == (count, expected)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*',;\t"\n\n\r 1', "testo", "id", "pro", "sentence_id", "1240000001", "è"])),
    st.sampled_from(["csv", "txt"]),
    st.booleans(),
)
def test_any_jumble_is_read_at_full_width_or_refused(tmp_path_factory, pieces, extension, has_header):
    path = tmp_path_factory.getbasetemp() / f"jumble.{extension}"
    path.write_bytes("".join(pieces).encode())
    try:
        table, rows = read(path, has_header=has_header)
    except InputError as error:
        assert path.name in str(error)
    else:
        assert all(len(row.cells) == len(table.header) for row in rows)
