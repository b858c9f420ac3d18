"""The stand-in for ItGetaruns: normalised words, clauses, and predicate-argument structures."""

import csv
import random
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc

from itvenses.engine.pipeline import Pipeline
from itvenses.parsing.model import locate_model
from itvenses.parsing.spacy_parser import spaces
from itvenses.records.opinions import Passage
from itvenses.rules import load_rulebook

with (Path(__file__).parent / "phenomena.tsv").open(encoding="utf-8") as file:
    TEXTS = [row["text"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(load_rulebook())


@pytest.fixture(scope="module")
def sentences(pipeline):
    return lambda text: [sieved.sentence for sieved in pipeline.sieve(pipeline.parse([(Passage(text),)])[0])]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("CAMERA SPORCA", [("camera", "CAMERA"), ("sporca", "SPORCA")]),
        ("e' piu' caro", [("è", "e'"), ("più", "piu'"), ("caro", "caro")]),
        ("l’acqua", [("l'", "l’"), ("acqua", "acqua")]),
        ("bellaaaa!!!", [("bella", "bellaaaa"), ("!", "!!!")]),
        ("nn xché", [("non", "nn"), ("perché", "xché")]),
        ("Wi-Fi", [("wifi", "Wi-Fi")]),
        ("qualita'/prezzo", [("qualità prezzo", "qualita'/prezzo")]),
        ("cena-pranzo", [("cena", "cena"), ("-", "-"), ("pranzo", "pranzo")]),
        ("wi·fi", [("wifi", "wi·fi")]),
        ("non c e l acqua", [("non", "non"), ("c'", "c"), ("è", "e"), ("l'", "l"), ("acqua", "acqua")]),
        ("citta\u0300", [("città", "citta\u0300")]),
    ],
)
def test_normalised_words_keep_their_offsets(sentences, text, words):
    (sentence,) = sentences(text)
    assert [(word.reading.form, text[word.start : word.end]) for word in sentence.words] == words


def test_sentences_end_at_glued_stops_breaks_and_bullets(sentences):
    text = "Letto comodo.Cena buona<br>Sig. Rossi gentile • Wifi lento"
    found = [text[sentence.start : sentence.end] for sentence in sentences(text)]
    assert found == ["Letto comodo.", "Cena buona", "Sig. Rossi gentile", "Wifi lento"]


@pytest.mark.parametrize(
    ("text", "form", "pos", "lemma"),
    [
        ("letto comodissimo", "letto", "noun", "letto"),
        ("ho letto le recensioni", "letto", "verb", "leggere"),
        ("letto comodissimo", "comodissimo", "adjective", "comodo"),
        ("personale scortese", "personale", "noun", "personale"),
        ("stanza piccolina", "stanza", "noun", "stanza"),
        ("lontano dal centro", "dal", "preposition", "da"),
        ("siamo in via Bella", "bella", "name", "bella"),
    ],
)
def test_the_domain_overrules_the_tagger(sentences, text, form, pos, lemma):
    word = next(word for word in sentences(text)[0].words if word.reading.form == form)
    assert (word.pos, word.reading.lemma) == (pos, lemma)


@pytest.mark.parametrize(
    ("text", "labels", "speech_act"),
    [
        ("Il letto è comodo.", (), "STATEMENT"),
        ("Il letto non è comodo!", ("NEG",), "EXCLAMATIVE"),
        ("Il letto è scomodo.", ("NEG",), "STATEMENT"),
        ("Il letto mi sembra comodo?", ("OPNSG",), "QUESTION"),
        ("Vorrei un letto comodo.", ("UNREAL",), "STATEMENT"),
    ],
)
def test_labels_and_speech_act(sentences, text, labels, speech_act):
    (clause,) = sentences(text)[0].clauses
    assert (clause.labels, clause.speech_act) == (labels, speech_act)


def test_a_structure_has_up_to_four_arguments(sentences):
    (sentence,) = sentences("Il cuoco ha messo le torte sul tavolo con un carrello per i clienti")
    (clause,) = sentence.clauses
    assert [(word.function, word.reading.form) for word in clause.arguments] == [
        ("subject", "cuoco"), ("object", "torte"), ("oblique", "tavolo"), ("oblique", "carrello"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Camera piccola ma pulita", {("Camera", "piccola"), ("Camera", "pulita")}),
        ("Camera e bagno sporchi", {("Camera", "sporchi"), ("bagno", "sporchi")}),
        ("letto scomodo ottima cena", {("letto", "scomodo"), ("cena", "ottima")}),
        ("Ho visto la piscina, che era sporca", {("piscina", "sporca")}),
        ("La colazione è al bar. Era squisita.", {("colazione", "squisita")}),
        (
            "staff svelto e disponibile letti duri",
            {("staff", "svelto"), ("staff", "disponibile"), ("letti", "duri")},
        ),
        ("La pulizia del letto e del bagno scadente", {("pulizia", "scadente")}),
        ("Pulizia di letti e bagni scadente", {("Pulizia", "scadente")}),
        ("Ho trovato camera e bagno puliti", {("camera", "puliti"), ("bagno", "puliti")}),
        ("Wifi nella hall lento", {("Wifi", "lento")}),
        ("La colazione offerta era ottima", {("colazione", "ottima")}),
        ("Il letto comodo e la vista, infatti, è mozzafiato", {("letto", "comodo"), ("vista", "mozzafiato")}),
        ("Il bagno era ampio, non funzionava il phon", {("bagno", "ampio"), ("phon", "non funzionava")}),
        ("Ottime la qualità del cibo e la vista", {("cibo", "Ottime"), ("vista", "Ottime")}),
        ("Un ristorante di buon livello", {("ristorante", "buon")}),
        ("Siamo vicini a Notre Dame", {("Notre Dame", "vicini")}),
        ("Le camere con balcone sono rumorose", {("camere", "rumorose")}),
    ],
)
def test_opinion_words_find_their_targets(analyzer, text, pairs):
    opinions = analyzer.analyze(text).opinions
    assert {(o.target.text, o.cue.text) for o in opinions if o.target and o.cue} == pairs


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Stanza ultraconfortevole", "comfort+"),
        ("Portiere discortese", "staff-"),
        ("Posizione eccelente", "location+"),
        ("Personale disponbile", "staff+"),
        ("Ci ha risposto sgarbatamente", "staff-"),
        ("Bagno sporchino", "cleanliness-"),
    ],
)
def test_morphology_and_spelling_repair(analyzer, text, label):
    (opinion,) = analyzer.analyze(text).opinions
    assert opinion.cue and analyzer.analyze(text).labels == [label]


def test_the_fast_parse_is_spacys_own(pipeline):
    nlp = spacy.load(locate_model().folder, exclude=["ner"])
    for parsed in pipeline.parse([(Passage(text),) for text in TEXTS]):
        for tokens, parse in zip(parsed.tokens[0], parsed.parses[0], strict=True):
            forms = tuple(token[0] for token in tokens)
            doc = nlp(Doc(nlp.vocab, words=list(forms), spaces=spaces(forms)))
            assert [(head, relation) for _, _, head, relation, _ in parse] == [
                (t.head.i, t.dep_) for t in doc
            ]
            for token, (tag, lemma, *_) in zip(doc, parse, strict=True):
                assert f"POS={token.pos_}" in tag
                assert lemma == token.lemma_ or token.pos_ not in ("NOUN", "VERB", "ADJ")


def test_any_jumble_of_review_words_is_analysed(pipeline):
    words = [word for text in TEXTS for word in text.split()] + list(",;()!?-/…")
    chance = random.Random(7)
    texts = [" ".join(chance.choices(words, k=chance.randint(1, 30))) for _ in range(1500)]
    for text, parsed in zip(texts, pipeline.parse([(Passage(text),) for text in texts]), strict=True):
        for opinion in pipeline.conclude(parsed).opinions:
            assert opinion.rules and (opinion.target or opinion.cue)
            for span in filter(None, (opinion.target, opinion.cue, opinion.sentence)):
                assert span.text and text[span.start : span.end] == span.text


def test_letter_case_changes_no_label(pipeline):
    lower, upper = (pipeline.analyze([(Passage(case(t)),) for t in TEXTS]) for case in (str.lower, str.upper))
    assert [one.labels for one in lower] == [one.labels for one in upper]
