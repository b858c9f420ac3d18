# The report's wording. {n} is a count; a pair is the singular and the plural.
thousands: "."
decimal: ","
months: [gen, feb, mar, apr, mag, giu, lug, ago, set, ott, nov, dic]
tick_M: "{month} {yy}"
tick_Q: "T{quarter} {yy}"
tick_Y: "{year}"

title: Che cosa dicono gli ospiti
kicker: Analisi delle recensioni
hint: Ogni numero apre le frasi da cui viene.
no_script: Per usare i filtri e leggere le frasi, apri questo file in un browser.
property: Struttura
all_properties: Tutte le strutture
year: Periodo
all_years: Tutti gli anni
aspect: Aspetto
all_aspects: Tutti gli aspetti
polarity: Giudizio
all_polarities: Critiche ed elogi
negative: Critiche
positive: Elogi

reviews: ["{n} recensione", "{n} recensioni"]
reviews_of: "{n} recensioni su {total}"
mean_rating: voto medio {rating} su {scale}
no_reviews: Nessuna recensione letta per questa scelta.
interval:
  - "{n} recensione su {total}: {share}, con un margine da {low} a {high}"
  - "{n} recensioni su {total}: {share}, con un margine da {low} a {high}"

fix_first: La critica più frequente
no_pattern: Nessuna critica torna in almeno {n} recensioni.
top_negative: Che cosa sistemare
top_positive: Che cosa piace
none_negative: Nessuna critica.
none_positive: Nessun elogio.
complaints_in_a_year: critiche in un anno
few: pochi casi
more: ["Un’altra voce", "Altre {n} voci"]
aspects: Gli aspetti
bars_note: >-
  Le percentuali sono quote delle recensioni lette. Il trattino su ogni barra è il margine d’incertezza;
  le barre a righe contano meno di {n} recensioni.

losses: Le critiche che vanno con i voti più bassi
losses_note: >-
  Voto medio di chi fa una critica e di chi non la fa, per le differenze più certe. È un’associazione:
  chi è scontento critica spesso più cose, e sistemarne una non garantisce quei punti.
no_losses: Nessuna critica va con un voto chiaramente più basso, o le recensioni sono troppo poche per dirlo.
loss: "−{loss} punti"
loss_margin: Con un margine da {low} a {high} punti
with_and_without: "{rating} in {n} recensioni, {others} nelle altre"

changes: Rispetto all’anno prima
changes_note: "Prima: {before} ({reviews_before}). Dopo: {now} ({reviews_now}). Sono segnati solo i cambiamenti oltre il margine d’incertezza."
no_changes: Nessun cambiamento netto.
rose: in aumento
fell: in calo

comparison: Le strutture a confronto
comparison_note: >-
  Quota di recensioni che criticano e che elogiano ogni aspetto. ▲ e ▼ segnano una quota
  chiaramente sopra o sotto quella delle altre strutture; lo sfondo colorato, dove va peggio.
above: più delle altre
below: meno delle altre
few_of: "{n}/{total}"
rating_heading: Voto

timeline: Nel tempo
timeline_note: >-
  Quota di recensioni con il suo margine, su tutti gli anni. Mancano i periodi con meno di {n} recensioni.

method: Come leggere questa pagina
method_counts: >-
  Si contano le recensioni, non le menzioni: chi ripete una critica vale uno. Il margine è l’intervallo di
  confidenza al 95%. I giudizi generici («vacanza pessima») restano fuori dalle classifiche: si trovano
  sotto l’aspetto Altro. Le frasi sono lette da un programma a regole, che può sbagliare: prima di decidere, leggile.
read: Recensioni lette, sulle {rows} del file
status_empty: Senza testo
status_other_language: In un’altra lingua
status_too_long: Troppo lunghe
status_error: Non lette per un errore
missing_property: Senza struttura
missing_date: Con data mancante o illeggibile
missing_rating: Con voto mancante o illeggibile
some_properties: Il confronto e il filtro mostrano le {n} strutture con più recensioni, su {all}. I totali le contano tutte.
sampled: "I conteggi sono esatti, ma le frasi sono un campione: {n} giudizi su {all}."
made_with: Pagina creata con ItVENSES.

open_quotes: Cerca nelle frasi
quotes: Le frasi
close: Chiudi
search: Cerca nel testo
target: di che cosa si parla
cue: che cosa se ne dice
show_more: Mostra altre frasi

# What the script says.
script:
  sentences: ["{n} frase", "{n} frasi"]
  reviews: ["{n} recensione", "{n} recensioni"]
  found: "{sentences} in {reviews}"
  sample_of: "{found}, un campione su {reviews}"
  sample: "{found}, nel campione"
  remove: Togli il filtro
  rated: con voto
  rating: voto {rating}
  rules: Regole
  negative: critica
  positive: elogio
  roles: {title: titolo, liked: è piaciuto, disliked: non è piaciuto}
