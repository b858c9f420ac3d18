# The site and what lies around it.
targets:
  # The site
  - aspect: location
    class: [site]
    words: [posizione, zona, quartiere, dintorni, vicinanza, contesto, vicinato, rione, borgata, località,
      strada, vicolo, viuzza, traversa, marciapiede, periferia, viabilità, segnaletica, punto di partenza,
      distanza, viale]
  # Views
  - aspect: location
    open: true
    class: [view]
    words: [vista, vista mare, vista lago, panorama, paesaggio, affaccio, scorcio, tramonto,
      vista piscina, vista giardino]
  # Towns and sights
  - aspect: location
    open: true
    class: [landmark]
    words: [centro, centro storico, città, paese, borgo, piazza, lungomare, lungolago, zona pedonale,
      monumento, museo, chiesa, duomo, cattedrale, basilica, santuario, abbazia, castello, torre,
      sito archeologico, teatro, cinema, attrazione, punto di interesse, luogo di interesse, movida,
      vita notturna, cittadina, paesino, centro abitato, centro antico, città vecchia, fortezza,
      pinacoteca, acquario, zoo, parco divertimenti, parco nazionale, belvedere, luogo turistico, terme,
      scavi]
  # Nature
  - aspect: location
    open: true
    class: [landmark]
    words: [mare, spiaggia, baia, cala, golfo, scogliera, scoglio, lago, fiume, montagna, collina,
      campagna, bosco, natura, isola, vulcano, sentiero, pista ciclabile, pista da sci,
      impianti di risalita, litorale, arenile, riviera, promontorio, laguna, riserva naturale, entroterra,
      vallata, cascata, grotta, fondale, sabbia, battigia, ciottolo]
  # Shops and public places
  - aspect: location
    open: true
    class: [landmark]
    words: [negozio, supermercato, centro commerciale, mercato, mercatino, outlet, farmacia, edicola,
      tabaccheria, banca, trattoria, osteria, pub, gelateria, enoteca, fiera, stadio, palazzetto,
      università, ospedale, tribunale, alimentari, panetteria, panificio, boutique, tabaccaio,
      ufficio postale, benzinaio, shopping, clinica, policlinico, ambasciata, locali]
  # Stations and roads
  - aspect: location
    open: true
    class: [landmark]
    words: [stazione, stazione centrale, aeroporto, porto, molo, imbarco, terminal, autostrada, tangenziale,
      superstrada, casello, svincolo, raccordo, ferrovia, autostazione, statale, circonvallazione,
      porticciolo]
  # Transport
  - aspect: location
    open: true
    class: [transport]
    words: [metro, autobus, tram, treno, taxi, filobus, pullman, funicolare, funivia, seggiovia, cabinovia,
      skibus, traghetto, aliscafo, vaporetto, battello, fermata, capolinea, mezzi pubblici, mezzi, trasporto,
      collegamento, circumvesuviana, teleferica, skilift, ovovia, car sharing, bike sharing]
