# Place names, and the words that introduce one. Names that are also common words are left out.
classes:
  # The country, its regions and areas
  - class: place
    words: [italia, abruzzo, basilicata, calabria, campania, emilia, romagna, emilia-romagna, friuli, lazio,
      liguria, lombardia, molise, piemonte, puglia, sardegna, sicilia, toscana, trentino, alto adige, umbria,
      valle d'aosta, veneto, salento, gargano, conero, cilento, versilia, maremma, chianti, langhe,
      monferrato, brianza, cadore, gallura, ogliastra, valtellina, costiera amalfitana, costa smeralda,
      cinque terre, val gardena, val di fassa, val d'orcia]
  # Cities
  - class: place
    words: [roma, milano, napoli, torino, palermo, genova, bologna, firenze, bari, catania, venezia, verona,
      messina, padova, trieste, brescia, parma, taranto, modena, reggio calabria, reggio emilia, perugia,
      livorno, ravenna, cagliari, foggia, rimini, salerno, ferrara, sassari, monza, siracusa, pescara,
      bergamo, forlì, trento, vicenza, terni, bolzano, novara, piacenza, ancona, udine, arezzo, cesena, lecce,
      pesaro, la spezia, alessandria, pisa, pistoia, lucca, catanzaro, treviso, como, grosseto, varese,
      caserta, asti, ragusa, pavia, cremona, trapani, cosenza, viterbo, crotone, savona, benevento, matera,
      agrigento, cuneo, olbia, siena, mantova, avellino, aosta, l'aquila, chieti, teramo, campobasso, ascoli,
      macerata, urbino, belluno, rovigo, pordenone, gorizia, sondrio, biella, vercelli, imperia, nuoro,
      oristano, enna, caltanissetta, frosinone, rieti, mestre]
  # Resorts and small towns
  - class: place
    words: [sorrento, amalfi, positano, ravello, maiori, pompei, ercolano, pozzuoli, paestum, palinuro,
      tropea, scalea, maratea, otranto, gallipoli, ostuni, alberobello, polignano, vieste, peschici, trani,
      taormina, cefalù, milazzo, marsala, erice, alghero, stintino, villasimius, palau, orosei, san teodoro,
      porto cervo, riccione, cervia, cesenatico, bellaria, milano marittima, senigallia, sirolo, numana,
      loreto, jesolo, caorle, bibione, lignano, chioggia, sanremo, portofino, rapallo, alassio, camogli,
      levanto, viareggio, forte dei marmi, follonica, cecina, montecatini, montepulciano, pienza, volterra,
      cortona, san gimignano, assisi, gubbio, orvieto, spoleto, tivoli, ostia, gaeta, sperlonga, terracina,
      fiuggi, sirmione, desenzano, peschiera, lazise, bardolino, malcesine, bellagio, stresa, abano, merano,
      bressanone, brunico, ortisei, canazei, moena, cortina d'ampezzo, livigno, bormio, courmayeur, cervinia,
      sestriere, madonna di campiglio, roccaraso, san marino]
  # Islands, mountains and waters
  - class: place
    words: [capri, anacapri, ischia, procida, elba, ponza, lipari, eolie, stromboli, favignana, pantelleria,
      lampedusa, murano, burano, ortigia, alpi, appennini, dolomiti, vesuvio, etna, gran sasso, monte bianco,
      garda, trasimeno, lago maggiore, tevere, arno, adriatico, tirreno]
  # Sights and districts
  - class: place
    words: [colosseo, vaticano, pantheon, trastevere, testaccio, parioli, trevi, fori imperiali,
      circo massimo, villa borghese, san pietro, castel sant'angelo, navona, campidoglio, quirinale, navigli,
      brera, san siro, castello sforzesco, uffizi, ponte vecchio, palazzo pitti, santa maria novella,
      santa croce, san marco, rialto, canal grande, giudecca, cannaregio, mole antonelliana, san petronio,
      due torri, spaccanapoli, vomero, posillipo, mergellina, chiaia, fuorigrotta, capodimonte,
      quartieri spagnoli, castel dell'ovo, maschio angioino, palazzo reale, toledo, san gregorio armeno,
      beverello, mondello, valle dei templi, gardaland, mirabilandia]
  # Airports and stations
  - class: place
    words: [fiumicino, ciampino, malpensa, linate, orio al serio, capodichino, tiburtina, roma termini,
      porta nuova, porta susa]
  # Words that introduce a place name
  - class: street
    words: [via, viale, vicolo, vico, corso, piazza, piazzale, piazzetta, largo, strada, lungomare, lungolago,
      lungotevere, lungarno, calle, contrada, rione, borgo, località, salita, riviera, galleria]
