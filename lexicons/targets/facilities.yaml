# Facilities, entertainment and connections.
targets:
  # Places to eat and drink
  - aspect: amenities
    class: [facility]
    words: [ristorante, bar, sala colazione, sala ristorante, sala da pranzo, sala, lounge, lounge bar,
      bistrot, chiosco, tavola calda, mensa, dehors, tavolo, bancone, distributore,
      distributore automatico, barbecue, area picnic, cantina, cucina comune, snack bar, wine bar,
      beach bar, rosticceria, tavernetta, taverna, area barbecue, punto ristoro, pizzeria]
  # Wellness and sport
  - aspect: amenities
    class: [facility]
    words: [spa, sauna, bagno turco, idromassaggio, solarium, palestra, massaggio, trattamento benessere,
      percorso benessere, area relax, zona relax, centro estetico, parrucchiere, campo da tennis,
      campo da calcetto, campo da golf, campo da bocce, campo sportivo, campetto, minigolf, ping pong,
      biliardo, calcetto, calcio balilla, beach volley, tapis roulant, attrezzo, maneggio, bicicletta,
      canoa, pedalò, noleggio, tennis, padel, campo da beach volley, impianto sportivo, area sportiva,
      tiro con l'arco, cyclette, percorso kneipp, doccia emozionale, kayak, windsurf, mountain bike,
      monopattino, diving, pista di pattinaggio]
  # Grounds and beach
  - aspect: amenities
    open: true
    class: [facility]
    words: [giardino, parco, pineta, prato, aiuola, vialetto, gazebo, pergolato, amaca, spiaggia privata,
      servizio spiaggia, lido, stabilimento balneare, ombrellone, lettino, sdraio, telo mare, pontile,
      parco giochi, area giochi, sala giochi, altalena, gonfiabili, area cani, area fumatori, area camper,
      camper service, colonnina, allaccio, fontanella, raccolta differenziata, spazio verde, vegetazione,
      albero, orto, uliveto, vigneto, laghetto, fontana, panchina, passerella, area bimbi, ludoteca,
      nursery, giostra, tappeto elastico, dog beach, area di sosta, isola ecologica, cassonetto,
      fattoria didattica, erba, area verde, aree verdi, spazi verdi, campo da gioco, campi da gioco,
      campo da basket, campo da pallavolo, campo da calcio, stabilimento, "spiaggia dell'hotel"]
  # Other facilities and services
  - aspect: amenities
    open: true
    class: [facility]
    words: [ascensore, montacarichi, montascale, rampa, lavanderia, stireria, deposito bagagli, deposito,
      deposito sci, guardaroba, sala riunioni, centro congressi, business center, sala lettura, sala tv,
      biblioteca, minimarket, spaccio, bazar, infermeria, navetta, transfer, servizio in camera, servizi,
      accessibilità, optional, quotidiani, scala mobile, internet point, ski room, colonnina di ricarica,
      ambulatorio, servizio medico, servizio sveglia, cappella, auditorium, trenino, pulmino, golf car,
      convenzione]
  # Pools
  - aspect: amenities
    class: [facility, pool]
    words: [piscina, acquascivolo, scivolo, parco acquatico, bordo piscina, trampolino, piscina termale,
      piscina per bambini, giochi d'acqua, acqua della piscina]
  # Parking
  - aspect: amenities
    class: [facility, parking]
    words: [parcheggio, garage, posto moto, box auto]
  # To park
  - aspect: amenities
    class: [parking]
    pos: verb
    words: [parcheggiare, posteggiare, trovare posto, trovare parcheggio]
  # Entertainment
  - aspect: amenities
    class: [entertainment]
    words: [animazione, intrattenimento, spettacolo, attività, miniclub, baby dance, junior club,
      discoteca, piano bar, musica, musica dal vivo, karaoke, cabaret, musical, torneo, gioco, ballo,
      acquagym, yoga, zumba, escursione, gita, visita guidata, tour, laboratorio, anfiteatro,
      serata a tema, serata danzante, ballo di gruppo, gioco aperitivo, risveglio muscolare, pilates,
      aerobica, schiuma party, concerto, tombola, caccia al tesoro, corso di nuoto, teen club, sport,
      svago, casinò, serate]
  # Connections
  - aspect: wifi
    class: [connection]
    words: [wifi, internet, connessione, connessione internet, connessione wifi, rete, rete wifi, segnale,
      segnale wifi, ricezione, copertura, connettività, router, modem, ripetitore, hotspot, password, adsl,
      fibra, lan, ethernet, navigazione, streaming, download, collegamento a internet,
      collegamento internet, collegamento wifi, linea internet, linea wifi, pagina web]
  # Going online
  - aspect: wifi
    class: [connection]
    pos: verb
    words: [connettere, navigare]
