# The function words of Italian. The classes here shape clauses and chunks, before any sieve runs.
tags:
  # In a hotel review these are things, whatever they are in a newspaper.
  - {pos: noun, words: [personale, stanza, stanze, piano, camera, bagno, doccia, posizione, colazione,
      cena, staff, costo, conto, sala, interni, mobili, dolci, locale, comfort, location, wifi, hotel,
      arredo, parcheggio, soggiorno, acqua, mare, centro, rumore, presa, getto, scarico, servizi, pulizia, arrivo]}
  - {pos: noun, words: [letto, letti, vista, scelta, posto], unless_after: [avere, mai]}
  - {pos: noun, words: [porta], unless_after: [che]}
  - {pos: conjunction, words: [e, ed, o, oppure, ma, né, nonché, bensì, mentre, anzi]}
  - {pos: subordinator, words: [se, perché, poiché, quando, nonostante, malgrado, sebbene, benché, seppur, seppure,
      pur, siccome, quindi, tranne, eccetto]}
  - {pos: preposition, words: [per, senza, tra, fra, verso, presso, durante]}
  - {pos: adverb, words: [non, mai, più, meno, troppo, abbastanza, davvero, veramente, però, invece, comunque, anche,
      sempre, solo, soltanto, neanche, nemmeno, neppure, affatto, così, ben, molto, piuttosto, poco, tanto, proprio,
      tuttavia, purtroppo, forse, ancora, già, quasi, pure, fuori, no]}
  - {pos: determiner, words: [nessun, nessuna, alcun, alcuna, ogni, qualche, poca, pochi, poche,
      pochissimi, pochissime, pochissima, troppa, troppi, troppe, molta, molti, molte, tanta, tanti, tante,
      niente, zero]}
  - {pos: pronoun, words: [mi, ci, "c'", si, ti, vi, ne, che, cui, chi, dove, nulla]}

classes:
  - {class: coordinator, words: [e, ed, o, oppure, né, nonché]}
  - {class: relative, words: [che, cui, dove, quale, chi]}
  - {class: complementizer, words: [che]}
  - {class: clitic, words: [mi, ci, "c'", si, ti, vi, ne, ce, me, li]}
  - {class: anaphor, words: [esso, essa, essi, esse, questo, questa, questi, queste, lei, lui, entrambi, entrambe,
      "quest'ultimo", "quest'ultima"]}
  # A determiner before a noun, else a pronoun.
  - {class: pointing, words: [tutto, tutti, tutta, tutte, questo, questa, questi, queste, quello, quella,
      quelli, quelle, niente]}
  - {class: article, words: [il]}
  - {class: articled, words: [del, dello, della, dei, degli, delle, "dell'", dal, dallo, dalla, dai, dagli, dalle, "dall'"]}
  # "sia il letto che il bagno"
  - {class: both, words: [sia, tanto]}
  - {class: both_and, words: [che, sia, quanto]}
  # Their subject often follows them: "non funzionava il phon".
  - {class: intransitive, pos: verb, words: [funzionare, mancare, piacere, andare, arrivare, uscire, bastare,
      esistere, puzzare, scarseggiare, gocciolare, cigolare, entrare, provenire, venire]}
  - {class: genitive, words: [di]}
  - {class: genitive, pos: preposition, words: [da parte di]}
  - {class: comitative, words: [con]}
  - {class: copula, pos: auxiliary, words: [essere]}
  - {class: copula, pos: verb, words: [sembrare, risultare, apparire, parere, rivelare, restare, rimanere, diventare]}
  # What follows one of these is a noun, even if it looks like a verb.
  - {class: noun_marker, words: [il, un, di, a, da, in, su, con, nessun, nessuna, ogni, qualche, poche,
      pochi, molte, molti, tante, tanti, troppe, troppi, senza]}
  # May stand inside a multiword, after its verb or negator: "lascia davvero a desiderare".
  - {class: filler, words: [il, un, mi, ci, "c'", si, ti, ne, molto, "un po'", "po'", davvero, veramente,
      proprio, parecchio, alquanto, decisamente, sempre, tanto, assolutamente, sicuramente, subito, anche,
      ancora, più, mai, affatto, certo, quasi, tutti, tutto, tutta, abbastanza, letteralmente, è, era,
      erano, sono, siamo, ho, ha, hanno, abbiamo, stato, stata, stati, neanche, nemmeno, neppure, se, ce,
      lo, urgente, assoluto, nostro, nostra, nostri, nostre, mio, mia, miei, mie]}
  # May stand between the nouns of a multiword: "qualità/prezzo".
  - {class: joiner, words: ["/", "-", "\\"]}
  # Punctuation that does not end a clause.
  - {class: inline, words: ["/", '"', "%", "°", "*", "&", "$", "\\"]}
  # Belongs with the words after it when a run-on sentence is cut.
  - {class: proclitic, words: [non, molto, davvero, veramente, "un po'", poco, troppo, più, anche, solo, abbastanza,
      decisamente, neanche, nemmeno, mai, ben, piuttosto]}
  # Comes before its noun more often than after the previous one.
  - {class: prenominal, pos: adjective, words: [ottimo, buono, bello, pessimo, grande, splendido, eccellente, scarso,
      cattivo, brutto, discreto, massimo, estremo, totale, forte]}
  # A noun that says where or when, more than what: in "phon del bagno rotto" the bathroom is not broken.
  - {class: setting, pos: noun, words: [camera, stanza, bagno, hotel, albergo, struttura, colazione, piano, città, centro,
      buffet, soggiorno, reception, camping, spiaggia, piscina, mare, sala, appartamento, campeggio, villaggio]}
  # A noun that, right after another, says which kind: "camera vista mare".
  - {class: qualifying, pos: noun, words: [vista mare, vista lago, vista piscina, vista giardino]}
  # Right after a noun these are participles, and no nouns: "la colazione offerta".
  - {class: passive, pos: adjective, words: [offerto, ricevuto, speso, coperto]}
  # Only an amount of the noun after it.
  - {class: speck, pos: noun, words: [granello, briciolo, ombra, traccia, filo, minimo, accenno, straccio]}
  - {class: time, pos: noun, words: [notte, giorno, mattina, mattino, sera, pomeriggio, volta, anno, mese,
      settimana, ora, giornata, estate, inverno, minuto, ferragosto, natale, pasqua, capodanno]}
  # With its capital, starts a proper name: "Hotel Paradiso".
  - {class: titled, words: [hotel, albergo, camping, villaggio, residence, ospedale, teatro, san, santa, palazzo, villa, porta]}
  - {class: liked_heading, words: [pro, cosa è piaciuto, punti di forza, aspetti positivi, lati positivi,
      pregi, note positive, cose positive]}
  - {class: disliked_heading, words: [contro, cosa non è piaciuto, punti deboli, aspetti negativi,
      lati negativi, note negative, cose negative]}

  # Words and phrases that look like an opinion, a target or a shifter, and are none.
  - class: neutral
    words: [non solo, non soltanto, non appena, non so dire, se non, senza dubbio, "senz'altro",
      senza contare, per non parlare, da poco, poco dopo, poco prima, poco più, tra poco, più o meno,
      per lo meno, quanto meno, a meno che, in più, per di più, non più di, bene o male, punto di vista,
      a vista, in vista, a prima vista, buona parte, gran parte, a piacere, per piacere, gluten free,
      senza glutine, senza lattosio, dolce e salato, dolci e salati, dolce che salato, dolci che salati,
      dolce salato, dolci e salate, phon per capelli, prima volta, in grado, al posto di, sul posto,
      in modo, tutto sommato, del tutto, prima di tutto, oltre tutto, dopo tutto, tutto il giorno,
      tutta la notte, tutto il tempo, da solo, da sola, da soli, niente meno, per fortuna, meno male,
      alta stagione, bassa stagione, bel tempo, brutto tempo, cattivo tempo, buon giorno, buona sera,
      vicino di stanza, vicino di camera, di fatto, il fatto, a dire il vero, ad essere onesti,
      ad essere sincero, in realtà, al massimo, a caso, in caso di, per quanto riguarda, sinceramente,
      onestamente, francamente, praticamente, specialmente, precisamente, nuovamente, recentemente,
      semplicemente, sicuramente, ovviamente, chiaramente, naturalmente, personalmente, giustamente,
      fortunatamente, tranquillamente, ampiamente, strettamente, difficilmente, regolarmente, normalmente,
      certamente, solitamente, principalmente, direttamente, esattamente, leggi di più,
      traduzione di google, no positive review, no negative review, no review, no comment, nessun commento,
      "l'ospite non ha lasciato un commento", non ci sono commenti per questa recensione,
      non mi viene in mente, non ricordo, di gran lunga, disabile, disabili, rendere conto, tenere conto,
      tener conto, in quanto, a fondo, piccola pasticceria, ben presto, più che altro, a maggior ragione,
      nel complesso, in particolare, in generale, di particolare, non è colpa, non per colpa,
      effetti personali, oggetti personali, senza alcun dubbio, senza ombra di dubbio, di poco conto,
      recensione negativa, recensioni negative, recensioni positive, senza auto, senza macchina,
      a parte questo, a parte ciò, ultimo momento, vero e proprio, vera e propria, a meno di, meno di un,
      in meno di, non più tardi, ci mancate, ci mancherete, ci mancherà, mi mancherà, ci mancheranno,
      mi mancate, ci mancherebbe, non ricordare, senza se e senza ma, fare il bagno, da vicino,
      ora del silenzio, orario del silenzio, orari di silenzio, in merito, i più grandi, grandi e piccoli,
      grandi e piccini, grandi che piccoli, non importa, non fa niente, non serve dire, a meno che non,
      finché non, non da meno, più di una volta, più di un, a sorpresa, per lavoro, non potere non,
      non potere che, non potere fare altro che, non potere fare a meno di, non potere negare,
      non si può negare, non nascondere, non dimenticare, non passare giorno senza che, non sottovalutare,
      i vicini, dei vicini, ai vicini, coi vicini, nostri vicini, miei vicini, motivi personali,
      vecchia data, minuti scarsi, carico e scarico, scarico e carico, scarico bagagli, anno prossimo,
      prossimo anno, il più piccolo, dai più piccoli, ai più piccoli, dei più piccoli, oserei dire,
      giudizio personale, parere personale, opinione personale, gusto personale, "un bel po'",
      luna di miele, non avere colpe, non avere colpa, non finire mai di, non smettere mai di, non a caso,
      avere a che fare, non fare altro che, non dimenticare mai, non bastasse, in cambio, non scordare mai,
      a voler essere generosi, ad essere generosi, ad essere buoni, nel cuore della notte,
      a scorrimento veloce, a discrezione, la mia ragazza, il mio ragazzo, ecc, etc,
      "ponte dell'immacolata", conoscere bene, sapere bene, ricordare male, per favore, per giunta,
      prosciutto crudo, difficoltà motorie, via mail, via email, via sms, motivi di salute,
      problemi di salute, buone feste, grande attenzione a, fare due passi, non so, non saprei,
      non sappiamo, non sapevo, non sapevamo, non si sa, non ultimo, non ultima, nel suo piccolo,
      sito internet, sito web, non dipendere da, per carità, difficile da trovare altrove,
      difficile da riscontrare, viste che, visto che, contare di, tendere ad, tendere a,
      per esperienza personale, mai visto prima, mai vista prima, mai incontrato prima,
      mai incontrata prima, mai trovato prima, mai trovata prima, non so quanto, non condividere,
      zona traffico limitato, traffico limitato, al pagamento, non è scontato, non scontato, non scontata,
      il più vicino, la più vicina, se da un lato, se da una parte, già solo, vista la qualità,
      vista la posizione, vista la stagione, vista la zona, vista la vicinanza, vista la categoria,
      non bastare a, in tutta tranquillità, al momento di pagare, al momento del pagamento, alla portata,
      buio completo, buio totale, ora di cena, ora di pranzo, delle attese, delle nostre attese,
      delle mie attese, dopo cena, dopo pranzo, chiuso a chiave, chiusa a chiave, erano anni che non,
      era da tempo che non, piani alti, piano alto, piani più alti, "non c'è che dire"]

names:
  # A full stop after one of these does not end the sentence.
  - {role: abbreviation, words: [wi, s, sig, sigg, dott, dr, p, v, ca, es, n, nr, c, mt, min, staz, rif, cfr]}
  # The apostrophe belongs to the word.
  - {role: truncation, words: ["po'"]}
  # What follows is the same review in its original language, or the hotel's reply.
  - {role: end_of_review, words: ["(originale)", "(original)", "risposta della struttura:", "risposta dell'hotel:",
      "risposta del proprietario:", "risposta della direzione:"]}

spellings:
  - {as: è, words: ["e'"]}
  - {as: né, words: ["ne'"]}
  - {as: dà, words: ["da'"]}
  # "è" typed with no accent, where "e" cannot be meant.
  - {as: "c'è", words: ["c'e", c e, c è, ce è]}
  - {as: non è, words: [non e]}
  - {as: si è, words: [si e]}
  - {as: mi è, words: [mi e]}
  - {as: ci è, words: [ci e]}
  - {as: è stato, words: [e stato]}
  - {as: è stata, words: [e stata]}
  # A space for the apostrophe.
  - {as: "c'era", words: [c era]}
  - {as: "c'erano", words: [c erano]}
  - {as: "l'", words: [l]}
  - {as: "d'", words: [d]}
  - {as: "all'", words: [all]}
  - {as: "dell'", words: [dell]}
  - {as: "dall'", words: [dall]}
  - {as: "nell'", words: [nell]}
  - {as: "sull'", words: [sull]}
  - {as: "un po'", words: [un p]}
  - {as: euro, words: ["€"]}
