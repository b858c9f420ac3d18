"""Italian phenomena, each in sentences of our own (model-labelled)."""

import csv
from pathlib import Path

import pytest

with (Path(__file__).parent / "phenomena.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['phenomenon']}: {case['text']}")
def test_expected_labels_and_no_others(analyzer, case):
    labels = {label for label in analyzer.analyze(case["text"]).labels if not label.startswith("other")}
    expected = set(case["expected"].split())
    assert expected <= labels <= expected | set(case["tolerated"].split())


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Alloggio angusto ma lindo", ["cleanliness+", "comfort-"]),
        ("Qualche problema col garage malgrado la cortesia del portiere", ["amenities-", "staff+"]),
        ("Resta un po' fuori dal paese, ma è vicino alla fermata del tram", ["location+", "location-"]),
        ("L'igiene lascia a desiderare per un albergo di lusso", ["cleanliness-"]),
        ("In bagno soltanto una saponetta per tre", ["amenities-"]),
        ("Ampia, luminosa e soprattutto pulita", ["cleanliness+", "comfort+"]),
        ("Troppi scalini, ascensore minuscolo", ["amenities-", "comfort-"]),
        ("Nulla da ridire, tutto impeccabile", ["other+"]),
        ("Ci è piaciuto proprio tutto", ["other+"]),
        ("Non c'è stato nulla che non ci sia piaciuto", ["other+"]),
        ("Sarebbe utile una navetta per l'aeroporto", ["amenities-"]),
        ("Da migliorare il buffet", ["amenities-"]),
        ("La camera spaziosa, il wifi e la gradevole cena", ["amenities+", "comfort+", "wifi+"]),
    ],
)
def test_the_kinds_of_example_in_the_paper(analyzer, text, labels):
    assert analyzer.analyze(text).labels == labels


@pytest.mark.parametrize(
    "text",
    [
        "Siamo arrivati martedì",
        "Abbiamo soggiornato una settimana in agosto con i nostri due figli piccoli.",
        "Ho prenotato la camera per telefono.",
        "Abbiamo dormito all'Hotel Paradiso, in via Bella.",
    ],
)
def test_narration_gets_no_label(analyzer, text):
    assert analyzer.analyze(text).labels == []


@pytest.mark.parametrize("text", ["Niente", "Nulla.", "non saprei", "L'ospite non ha lasciato un commento"])
def test_a_placeholder_under_disliked_is_no_complaint(analyzer, text):
    assert analyzer.analyze(disliked=text).labels == []


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Avevamo un letto comodissimo", ["comfort+"]),
        ("Il centro dista davvero poco", ["location+"]),
        ("Ho usato il wifi senza nessun problema", ["wifi+"]),
        ("Suggerirei di cambiare i cuscini", ["comfort-"]),
        ("La stanza non ha il frigobar", ["amenities-"]),
        ("Non si può dire che il personale, dal bar alla reception, non sia gentile", ["staff+"]),
        ("Punti deboli della struttura: la connessione e i materassi", ["comfort-", "wifi-"]),
        ("Camera vicina alla reception e quindi rumorosa", ["comfort-"]),
    ],
)
def test_what_a_word_by_word_reading_gets_wrong(analyzer, text, labels):
    assert analyzer.analyze(text).labels == labels


def test_a_column_gives_the_default_and_wording_wins(analyzer):
    assert analyzer.analyze(disliked="La pulizia").labels == ["cleanliness-"]
    assert analyzer.analyze(liked="La pulizia").labels == ["cleanliness+"]
    assert analyzer.analyze(disliked="tutto meraviglioso").labels == ["other+"]
    assert analyzer.analyze("Pro: la colazione.\nContro: la pulizia.").labels == [
        "amenities+",
        "cleanliness-",
    ]


def test_only_the_guests_italian_is_read(analyzer):
    assert analyzer.analyze("(Traduzione di Google) Letto comodo (Originale) Comfy bed").labels == [
        "comfort+"
    ]
    assert analyzer.analyze("Letto scomodo. Risposta dell'hotel: il wifi è ottimo").labels == ["comfort-"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Staff top, location super", "ok"),
        ("Great location", "other_language"),
        ("Das Zimmer war sehr sauber", "other_language"),
        ("La chambre était très propre", "other_language"),
        ("La habitación estaba muy limpia", "other_language"),
        ("Отличный отель", "other_language"),
    ],
)
def test_language(analyzer, text, status):
    assert analyzer.analyze(text).status == status
