# Facilities, entertainment and connections.
targets:
  # Places to eat and drink
  - aspect: amenities
    class: [facility]
    words: [ristorante, bar, sala colazione, sala ristorante, sala da pranzo, sala, lounge, lounge bar,
      bistrot, chiosco, tavola calda, mensa, dehors, tavolo, bancone, distributore, distributore automatico,
      barbecue, area picnic, cantina, cucina comune]
  # Wellness and sport
  - aspect: amenities
    class: [facility]
    words: [spa, sauna, bagno turco, idromassaggio, solarium, palestra, massaggio, trattamento benessere,
      percorso benessere, area relax, zona relax, terme, centro estetico, parrucchiere, campo da tennis,
      campo da calcio, campo da calcetto, campo da golf, campo da bocce, campo sportivo, campetto, minigolf,
      ping pong, biliardo, calcetto, calcio balilla, beach volley, tapis roulant, attrezzo, maneggio,
      bicicletta, canoa, pedalò, noleggio]
  # Grounds and beach
  - aspect: amenities
    class: [facility]
    words: [giardino, parco, pineta, prato, aiuola, vialetto, gazebo, pergolato, amaca, spiaggia privata,
      servizio spiaggia, lido, stabilimento balneare, ombrellone, lettino, sdraio, telo mare, pontile,
      parco giochi, area giochi, sala giochi, altalena, gonfiabili, area cani, area fumatori, area camper,
      camper service, colonnina, allaccio, fontanella, raccolta differenziata]
  # Other facilities and services
  - aspect: amenities
    class: [facility]
    words: [ascensore, montacarichi, montascale, rampa, lavanderia, stireria, deposito bagagli, deposito,
      deposito sci, guardaroba, sala riunioni, centro congressi, business center, sala lettura, sala tv,
      biblioteca, minimarket, spaccio, bazar, infermeria, navetta, transfer, servizio in camera, servizi,
      accessibilità, optional, quotidiani]
  # Pools
  - aspect: amenities
    class: [facility, pool]
    words: [piscina, acquascivolo, scivolo, parco acquatico, bordo piscina, trampolino]
  # Parking
  - aspect: amenities
    class: [facility, parking]
    words: [parcheggio, garage, posto moto, box auto]
  # To park
  - aspect: amenities
    class: [parking]
    pos: verb
    words: [parcheggiare, posteggiare]
  # Entertainment
  - aspect: amenities
    class: [entertainment]
    words: [animazione, intrattenimento, spettacolo, attività, miniclub, baby dance, junior club, discoteca,
      piano bar, musica, musica dal vivo, karaoke, cabaret, musical, torneo, gioco, ballo, acquagym, yoga,
      zumba, escursione, gita, visita guidata, tour, laboratorio, anfiteatro]
  # Connections
  - aspect: wifi
    class: [connection]
    words: [wifi, internet, connessione, connessione internet, connessione wifi, rete, rete wifi, segnale,
      segnale wifi, ricezione, copertura, connettività, router, modem, ripetitore, hotspot, password, adsl,
      fibra, lan, ethernet, navigazione, streaming, download, collegamento internet, collegamento wifi,
      linea internet, linea wifi]
  # Going online
  - aspect: wifi
    class: [connection]
    pos: verb
    words: [connettere, navigare]
