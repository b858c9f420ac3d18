# The word classes that the sieves test. `governing` and `predicating` tell the clause splitter that the word takes
# the noun chunk after it, and says something of it.
classes:
  # Degree.
  - {class: intensifier, words: [molto, davvero, veramente, proprio, tanto, così, assai, parecchio,
      decisamente, super, particolarmente, notevolmente, alquanto, fortemente, altamente, vivamente,
      caldamente, ben, sempre, extra, gran]}
  - {class: maximizer, words: [estremamente, assolutamente, totalmente, completamente, incredibilmente, terribilmente,
      tremendamente, straordinariamente, eccezionalmente, a dir poco, oltremodo, letteralmente, pienamente]}
  - {class: minimizer, words: ["un po'", un poco, un pochino, un tantino, un pelo, un filo, un attimino, leggermente,
      lievemente, piuttosto]}
  - {class: moderator, words: [abbastanza, sufficientemente, discretamente, relativamente, mediamente,
      quasi, appena, più che]}
  - {class: diminisher, words: [poco, pochissimo, scarsamente, meno, "tutt'altro che", tutto tranne che, tutto fuorché,
      raramente, malamente, a malapena, a stento]}
  - {class: [scarcity, predicating], words: [poca, pochi, poche, pochissima, pochissimi, pochissime, poco, pochissimo, pochino,
      pochini, pochine, pochina]}
  - {class: [excess, predicating], words: [troppo, troppa, troppi, troppe, eccessivamente, esageratamente]}
  - {class: [abundance, predicating], words: [molta, molti, molte, tanta, tanti, tante, tantissimi, tantissime, tantissima, moltissimi,
      moltissime, numerosi, numerose]}
  - {class: comparative, words: [più, maggiore, maggior, maggiori, meglio, migliore, migliori]}
  - {class: such, words: [così, tanto, tanta, tanti, simile, simili, del genere, più, talmente]}

  # Negation.
  - {class: [negator, predicating, governing], words: [non, né, mai, no, niente, nulla, nessun, nessuno,
      nessuna, neanche, nemmeno, neppure, "neanch'", mica, zero, per niente, per nulla]}
  - {class: nothing, words: [niente, nulla, nessuno, nessuna]}
  - {class: saying, pos: verb, words: [dire, credere, pensare, ritenere, affermare, negare, sostenere, definire]}
  - {class: existence, pos: verb, words: [sentire, avvertire, esistere, vedere, trovare, arrivare, notare, percepire]}
  - {class: causal, pos: preposition, words: [a causa di, per colpa di, per via di, grazie a]}

  # Absence.
  - {class: [privative, predicating, governing], words: [senza, in cerca di, "neanche l'ombra",
      "nemmeno l'ombra", a corto di, "neanche l'ombra di", "nemmeno l'ombra di"]}
  - {class: [privative, predicating], pos: verb, words: [mancare, scarseggiare, latitare]}
  - {class: [privative, predicating], pos: noun, words: [mancanza, assenza, carenza, scarsità, penuria, inesistenza]}
  - {class: [privative, predicating], pos: adjective, words: [privo, sprovvisto, assente, inesistente, mancante, latitante]}
  - {class: presence, pos: adjective, words: [dotato, provvisto, munito, corredato]}
  - {class: presence, pos: noun, words: [presenza, possibilità]}
  - {class: [focalizer, predicating], words: [solo, soltanto, solamente, unicamente, esclusivamente, sola,
      soli, sole, a malapena, a stento, "nient'altro che", giusto un, giusto una, giusto qualche, un unico,
      "un'unica"]}
  - {class: sole, pos: adjective, words: [unico]}

  # Distance.
  - {class: [near, governing, predicating], pos: adjective, words: [vicino, adiacente, attiguo, prossimo a, limitrofo,
      antistante, attaccato a, raggiungibile]}
  - {class: near, pos: noun, words: [vicinanza, prossimità]}
  - {class: [near, governing, predicating], words: [a due passi, a pochi passi, a un passo,
      a quattro passi, due passi, pochi passi, a ridosso, a portata di mano, nei pressi, nelle vicinanze,
      nelle immediate vicinanze, a poca distanza, a breve distanza, "dietro l'angolo",
      a un tiro di schioppo, sotto casa, a pochi metri, a pochi minuti, pochi minuti, pochi metri,
      poche fermate, a pochi km, a pochi chilometri, nel cuore, in pieno centro, due isolati, tre isolati,
      pochi isolati, un isolato, al di là della strada, "dall'altra parte della strada"]}
  - {class: [beside, governing], words: [accanto, di fronte, di fianco, a fianco, affianco, davanti,
      dietro, alle spalle, sei in, si è in, sei subito in, sei già in, sei su]}
  - {class: [far, governing, predicating], pos: adjective, words: [lontano, distante]}
  - {class: distance_verb, pos: verb, words: [distare]}
  - {class: far, pos: noun, words: [lontananza]}
  - {class: [outside, governing], words: [fuori]}
  - {class: short_measure, words: [min, mt, m, minuti, metri, passi, minuto]}
  - {class: long_measure, words: [km, chilometri, chilometro, "mezz'ora", mezzora, "un'ora"]}

  # Improvement: to name the remedy is to name the fault.
  - {class: [remedy, predicating], pos: verb, words: [migliorare, rinnovare, ristrutturare, rivedere,
      rifare, sistemare, sostituire, cambiare, rimodernare, ammodernare, svecchiare, rinfrescare,
      potenziare, aumentare, ampliare, riparare, aggiustare, curare, ritinteggiare, imbiancare,
      ridipingere, aggiornare, perfezionare, arricchire, incrementare, aggiungere, eliminare, abbassare,
      ridurre, insonorizzare, revisionare, restaurare, riverniciare, ripensare, riorganizzare, controllare,
      variare, allargare, implementare, modernizzare, prevedere, investire, pulire, riammodernare,
      stuccare, ristuccare, tinteggiare, rimpiazzare, velocizzare, ingrandire, ritoccare, risistemare,
      riarredare, ripulire, lavare, intensificare, rinforzare, rafforzare, includere, installare,
      estendere, sgrassare, disincrostare]}
  - {class: [need, predicating], pos: verb, words: [necessitare, urgere, occorrere, abbisognare,
      bisognare, avere bisogno, avere necessità, "c'è da lavorare", "c'è da migliorare", servire più,
      ci vuole più, meritare più, meritare maggiore, richiedere più, richiedere maggiore, dovere imparare,
      è ora di, sarebbe ora di, richiedere manutenzione]}
  - {class: improvable, pos: adjective, words: [migliorabile, rivedibile, perfettibile, perfezionabile, bisognoso]}
  - {class: [improvable, predicating], pos: verb, words: [potere migliorare, potere essere migliorato]}
  - {class: obligation, pos: verb, words: [dovere, toccare, costringere, obbligare]}

  # Mood and point of view.
  - {class: [unreal, expectation], pos: verb, words: [auspicare, pretendere, illudere]}
  - {class: [unreal, expectation, governing], words: [mi aspettavo, ci aspettavamo, mi aspetto,
      ci si aspetta, ti aspetti, mi attendevo, ci attendevamo, mi immaginavo, pensavo, pensavamo, credevo,
      credevamo, volevo, volevamo, cercavo, cercavamo, poteva essere, potevano essere, doveva essere,
      dovevano essere, avevo chiesto, avevamo chiesto, avevo richiesto, avevamo richiesto, deve essere,
      devono essere, avevo letto, avevamo letto, speravo, speravamo, sperato, immaginavo, immaginavamo,
      desideravo, desideravamo, poteva almeno, potevano almeno, non guastare, non sarebbe male,
      non avrebbe fatto male, non farebbe male, ci voleva, non avrebbe guastato]}
  - {class: [unreal, fear], pos: verb, words: [temere]}
  - {class: [unreal, fear, governing], words: [avevano parlato di, avevo letto di, avevamo letto di, recensioni parlare di]}
  - {class: condition, words: [se, qualora, nel caso, chi]}
  - {class: subjective, pos: verb, words: [credere, pensare, ritenere, sembrare, parere, reputare, giudicare]}
  - {class: subjective, words: [secondo me, secondo noi, a mio avviso, a mio parere, a nostro avviso, a parer mio, per me,
      per noi, per i miei gusti, direi, forse]}
  - {class: hedge, pos: verb, words: [definire, descrivere, sottolineare, segnalare, ringraziare, dare,
      scegliere, tornare, ritornare, consigliare, raccomandare, riprenotare, chiedere, congratulare,
      complimentare, menzionare, nominare, citare, elogiare, salutare, ripetere, rivivere, osare, dire,
      restare, rimanere, portare, trasferire, mangiare, vivere, riscegliere]}
  - {class: hedge, pos: noun, words: [complimenti, ringraziamento, elogio, plauso, lode]}
  - {class: appearance, words: [in foto, dalle foto, nelle foto, sulla carta, sul sito, in teoria, in apparenza, apparentemente,
      "l'anno scorso", lo scorso anno, anni fa, un tempo, in passato, altrove]}
  - {class: appearance, pos: verb, words: [descrivere come, descritto come, descritta come, presentare come, vendere come,
      pubblicizzare, reclamizzare, decantare, promettere, promesso, promessa]}
  - {class: elsewhere, words: [altro, altra, altri, altre, precedente, precedenti, accanto, di fronte]}

  # Contrast.
  - {class: contrast, words: [ma, però, tuttavia, invece, mentre, bensì, in compenso, per contro]}
  - {class: concession, pos: subordinator, words: [nonostante, malgrado, sebbene, benché, seppur, seppure,
      pur, anche se, pur se, se pur, ancorché, anche quando, per quanto]}
  - {class: exception, pos: subordinator, words: [tranne, eccetto, a parte, ad eccezione, fatta eccezione,
      "all'infuori", al contrario di, a differenza di]}
  - {class: [regret, governing, predicating], words: [peccato, purtroppo, ahimè, sfortunatamente,
      unica pecca, unico neo, unico difetto, unica nota negativa, nota dolente, nota negativa,
      nota stonata, unica nota stonata, unica nota dolente, punto debole, punto dolente,
      unico punto negativo, punto negativo, unica cosa negativa, unico aspetto negativo, piccolo neo,
      piccola pecca, unico appunto, unico problema, unico inconveniente, unico svantaggio, tasto dolente,
      se devo fare un appunto, se proprio devo trovare un difetto, se devo trovare un difetto,
      se devo trovare una pecca]}
  - {class: total, words: [tutto, tutti, tutta, tutte, il resto]}

  # A stay's bare facts.
  - {class: narration, pos: verb, words: [arrivare, partire, soggiornare, prenotare, pernottare,
      alloggiare, trascorrere, passare, andare, venire, viaggiare, scegliere, ripartire, rientrare,
      visitare, fermare, restare, decidere, cenare, pranzare, fare, prendere, tornare, ritirare, lasciare,
      parcheggiare, telefonare, chiamare, scrivere, portare, usare, salire, uscire, stare, recare,
      frequentare, imbarcare, noleggiare, affittare, conoscere, contattare, raggiungere, montare, ospitare,
      festeggiare, partecipare, comprare, acquistare, consegnare, ritornare, iniziare, cominciare,
      svolgere, aprire]}
  - {class: getting_about, pos: verb, words: [visitare, raggiungere, arrivare, muovere, spostare, girare, esplorare]}

  # What guests describe without judging the stay.
  - {class: offtopic, pos: noun, words: [bambino, bimbo, bimba, bambina, figlio, figlia, nipote, neonato, famiglia, amico, amica,
      marito, fidanzato, genitore, cane, cagnolino, gatto, recensione, commento, messaggio, tempo, meteo,
      anno, periodo, stagione, giornata, budget, taglia, età, statura, viaggio, lavoro, occasione, motivo, numero, nota, lato,
      camper, auto, macchina, valigia, bagaglio, gruppo, coppia, adulto, amante, pretesa, potenziale]}
  # Near these, one does not sleep.
  - {class: din, pos: noun, words: [ferrovia, binario, cantiere, discoteca, statale, cassonetto, discarica, depuratore, ascensore,
      caldaia, generatore, campanile]}
  # Verbs for what a place has to give.
  - {class: offering, pos: verb, words: [offrire, disporre, proporre, fornire, regalare, organizzare,
      preparare, godere, ammirare, consentire, permettere, concedere, includere, comprendere, vantare]}
  # A plain statement with one of these is a grievance.
  - {class: grievance, words: [addirittura, persino, perfino, continuamente, di continuo, in continuazione, ogni volta, più volte,
      tutta la notte, ovunque, dappertutto, per terra, invece di, invece che, anziché, nonostante, solo dopo, ancora, ben, oltre,
      a testa, per forza, di notte, fino alle, fino a tardi]}
  - {class: likewise, words: [pure, idem, altrettanto, così come, come pure, lo stesso vale, stesso discorso]}
  - {class: on_foot, words: [a piedi, di cammino, camminando, con una passeggiata, senza fatica,
      in un attimo, in un baleno]}
  # Nouns too light to be what an opinion is about.
  - {class: light_noun, pos: noun, words: [cosa, modo, maniera, tipo, termine, fatto, punto, aspetto, parte, idea, caso, senso]}
  - {class: light_noun, words: [qualcosa, ciò, quello, quella, questo, uno, una, nulla, niente]}
  - {class: long_way, words: [oltre, almeno, ben, "35", "40", "45", "50", "60", quaranta, quarantacinque,
      cinquanta, sessanta]}

  # Booking puts one of these as the title when the guest wrote none. It only repeats the score.
  - {class: score_word, words: [eccezionale, eccellente, ottimo, favoloso, fantastico, buono, carino, piacevole, discreto,
      sufficiente, passabile, mediocre, deludente, scarso, scadente, pessimo]}
  - {class: ability, pos: verb, words: [potere]}

  # A negator reaches through these to the noun after them: "non ho avuto problemi", but not "non toglie il calcare".
  - {class: light_verb, pos: verb, words: [avere, fare, dare, potere, dovere, volere, riuscire, sentire, avvertire,
      udire, vedere, notare, percepire, trovare, riscontrare, rilevare, registrare, incontrare, subire, soffrire,
      creare, causare, provocare, produrre, emanare, recare, arrecare, presentare, mostrare, rappresentare, costituire,
      comportare, esistere, arrivare, entrare, passare, filtrare, lasciare, verificare, capitare, ricordare, segnalare,
      sembrare, risultare, apparire, parere, rivelare, restare, rimanere, diventare, dimostrare, dire, definire,
      considerare, ritenere, reputare, giudicare, credere, pensare, ricevere, prendere, stare, venire, correre, usare]}
  # These keep a nuisance away.
  - {class: shield, pos: verb, words: [isolare, attutire, impedire, proteggere, riparare da, schermare, scongiurare]}
  - {class: [shield, governing], words: [al riparo, protetto da, staccare da, defilato da]}
  # These only say how easily a thing is done.
  - {class: ease, pos: adverb, words: [facilmente, agevolmente, comodamente]}
  # Before another noun these only hold it: "servizio wifi" is the wifi, and "zona colazione" no district.
  - {class: holder, pos: noun, words: [servizio, zona, offerta, posizione, location, ubicazione, ambiente, collegamento,
      accesso, sistema, impianto, tazza]}
  - {class: guest, pos: noun, words: [ospite, cliente, turista, genitore, bambino, gruppo, comitiva, campeggiatore,
      scolaresca, inquilino, coinquilino]}
  - {class: surroundings, words: [zona, dintorni, paraggi, quartiere, intorno, attorno]}
  # What guests did not try, they do not judge.
  - {class: sampling, pos: verb, words: [usufruire, usare, provare, utilizzare, valutare, giudicare, testare, assaggiare,
      sperimentare, sfruttare]}
