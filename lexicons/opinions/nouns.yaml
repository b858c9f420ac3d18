# Nouns that praise or criticise by themselves. A nuisance is a bad thing whose absence is praise; a virtue is a
# good quality.
opinions:
  # Virtues of staff.
  - polarity: positive
    pos: noun
    aspect: staff
    class: [decisive, virtue]
    words: [gentilezza, cortesia, cordialità, professionalità, competenza, simpatia, premura, affabilità,
      garbo, educazione, bravura, empatia, dedizione, solerzia, sollecitudine, scrupolosità, amabilità,
      comprensione]

  # Virtues mostly of staff.
  - polarity: positive
    pos: noun
    aspect: staff
    open: true
    class: [virtue]
    words: [disponibilità, ospitalità, efficienza, puntualità, celerità, tempestività, prontezza,
      flessibilità, serietà, correttezza, onestà, umanità, discrezione, sorriso, passione, generosità,
      affetto, coccola, entusiasmo, precisione, familiarità, dolcezza, delicatezza, spigliatezza,
      famigliarità]

  # Rest and ease.
  - polarity: positive
    pos: noun
    aspect: comfort
    open: true
    class: [virtue]
    words: [tranquillità, silenzio, quiete, pace, relax, serenità, silenziosità, comodità, funzionalità,
      praticità, morbidezza, intimità, riservatezza, rilassatezza, frescura]

  # Food and fun.
  - polarity: positive
    pos: noun
    aspect: amenities
    open: true
    class: [virtue]
    words: [bontà, freschezza, genuinità, prelibatezza, squisitezza, leccornia, delizia, ricchezza,
      divertimento, allegria, fragranza, spensieratezza]

  # Good value.
  - polarity: positive
    pos: noun
    aspect: value
    class: [decisive, virtue]
    words: [convenienza, economicità, affarone, risparmio]

  # A good place.
  - polarity: positive
    pos: noun
    aspect: location
    class: [decisive, virtue]
    words: [centralità]

  # Beauty.
  - polarity: positive
    pos: noun
    aspect: other
    open: true
    class: [virtue]
    words: [bellezza, eleganza, raffinatezza, fascino, charme, splendore, modernità, armonia, magia,
      originalità, ricercatezza]

  # Other virtues.
  - polarity: positive
    pos: noun
    class: [virtue]
    words: [eccellenza, perfezione, accuratezza, affidabilità, rapidità, facilità, pregio, vantaggio, plus,
      piacevolezza, gradevolezza, creatività, talento]

  # Figures of praise.
  - polarity: positive
    pos: noun
    strength: 3
    words: [paradiso, gioiello, perla, chicca, meraviglia, incanto, oasi, bomboniera, bijou, capolavoro, eden,
      figata, toccasana, goduria, portento, favola]

  # The guest's pleasure.
  - polarity: positive
    pos: noun
    class: [feeling]
    words: [soddisfazione, gioia, felicità, gratitudine]

  # Thanks and applause.
  - polarity: positive
    pos: noun
    words: [complimenti, lode, elogio, plauso, encomio, applauso, ringraziamento, chapeau]

  # Dirt.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    class: [decisive, nuisance]
    words: [sporcizia, sudiciume, lerciume, luridume, sozzeria, zozzeria, sporcume, polvere, muffa,
      macchia, alone, chiazza, incrostazione, calcare, ragnatela, capello, pelo, peluria, lanugine, untume,
      ruggine, escremento, feci, urina, vomito, sangue, briciola, mozzicone, cicca, cartaccia, melma,
      liquame, sporchezza, lo sporco, dello sporco]

  # Vermin and mess.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    open: true
    class: [nuisance]
    words: [zecca, acaro, verme, larva, insetto, formica, ragno, scorpione, parassita, infestazione,
      disordine]

  # Stench.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    open: true
    class: [nuisance]
    words: [puzza, puzzo, tanfo, fetore, olezzo, lezzo, miasma, fogna]

  # Smells, damp and draughts.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    class: [nuisance]
    words: [odore, umidità, spiffero, afa, infiltrazione, condensa, allagamento, gelo, zanzara, moscerino,
      mosca, vespa, pappatacio]

  # Noise.
  - polarity: negative
    pos: noun
    aspect: comfort
    class: [decisive, nuisance]
    words: [rumore, rumorosità, chiasso, baccano, frastuono, fracasso, schiamazzo, ronzio, cigolio,
      scricchiolio, rimbombo, trambusto, vociare, urla, grida, clacson, gocciolio, insonnia, vibrazione,
      trapano]

  # Discomfort and wear.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    class: [nuisance]
    words: [scomodità, casino, malfunzionamento, crepa, usura, blackout, strettezza]

  # Trouble of any kind.
  - polarity: negative
    pos: noun
    class: [nuisance]
    words: [problema, problematica, difetto, disagio, fastidio, inconveniente, disguido, intoppo,
      contrattempo, disturbo, difficoltà, criticità, lacuna, magagna, imperfezione, svantaggio, errore,
      sbaglio, ritardo, seccatura, scocciatura, stress, pericolo, furto, lamentela, guaio, complicazione,
      interruzione, anomalia, caos, confusione, inadeguatezza, scarsità, lentezza, pochezza, sbavatura,
      sbattimento, impossibilità, pecca, calo, rallentamento]

  # Crowds and poor service.
  - polarity: negative
    pos: noun
    aspect: amenities
    open: true
    class: [nuisance]
    words: [disservizio, ressa, calca, affollamento, sovraffollamento, noia, monotonia, intossicazione,
      gastroenterite]

  # Bad surroundings.
  - polarity: negative
    pos: noun
    aspect: location
    open: true
    class: [nuisance]
    words: [traffico, smog, inquinamento, degrado, spacciatore, prostituta, prostituzione, delinquenza,
      criminalità]

  # Faults of staff.
  - polarity: negative
    pos: noun
    aspect: staff
    class: [decisive, nuisance]
    words: [scortesia, maleducazione, arroganza, incompetenza, sgarbo, sgarbatezza, antipatia, menefreghismo,
      strafottenza, supponenza, presunzione, cafonaggine, villania, insolenza, impreparazione, incapacità,
      svogliatezza, disonestà, prepotenza, indisponenza]

  # Faults mostly of staff.
  - polarity: negative
    pos: noun
    aspect: staff
    open: true
    class: [nuisance]
    words: [disorganizzazione, inefficienza, indifferenza, disinteresse, superficialità, negligenza,
      disattenzione, freddezza, approssimazione, pressapochismo, indisponibilità, scorrettezza, ignoranza,
      inciviltà, insulto, bugia, menzogna, ostilità, invadenza]

  # Neglect.
  - polarity: negative
    pos: noun
    aspect: other
    open: true
    class: [nuisance]
    words: [incuria, trascuratezza, sciatteria, squallore, fatiscenza, decadenza, desolazione, tristezza,
      bruttezza, mediocrità, erbaccia, declino]

  # Figures of blame.
  - polarity: negative
    pos: noun
    strength: 3
    words: [schifo, schifezza, disastro, incubo, orrore, vergogna, scandalo, indecenza, inferno,
      catastrofe, tragedia, obbrobrio, oscenità, porcheria, merda, scempio, sfacelo, fallimento, flop,
      tortura, supplizio, calvario, odissea, disavventura, assurdità, follia, farsa, cretinata,
      voltastomaco]

  # A wretched room or building.
  - polarity: negative
    pos: noun
    strength: 3
    aspect: comfort
    open: true
    words: [topaia, tugurio, stamberga, catapecchia, bettola, baracca, bugigattolo, loculo, cunicolo, lager,
      fornace, ghiacciaia]

  # A hole: a tiny room, or one in a sheet.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    words: [buco]

  # A filthy place.
  - polarity: negative
    pos: noun
    strength: 3
    aspect: cleanliness
    class: [decisive]
    words: [porcile, letamaio, immondezzaio, discarica, latrina, cloaca, cesso]

  # Vile food.
  - polarity: negative
    pos: noun
    strength: 3
    aspect: amenities
    open: true
    words: [brodaglia, sbobba, ciofeca]

  # Being cheated.
  - polarity: negative
    pos: noun
    strength: 3
    aspect: value
    open: true
    words: [truffa, fregatura, rapina, ladrocinio, salasso, raggiro, imbroglio, inganno, frode, estorsione,
      stangata, batosta, spreco, ladro, truffatore, imbroglione]

  # The guest's displeasure.
  - polarity: negative
    pos: noun
    class: [feeling]
    words: [delusione, amarezza, rabbia, disgusto, ribrezzo, disappunto, insoddisfazione, frustrazione,
      sconforto, indignazione, rammarico, imbarazzo]

  # What makes a room comfortable.
  - polarity: positive
    pos: noun
    aspect: comfort
    open: true
    class: [virtue]
    words: [ampiezza, luminosità, privacy, spaziosità]

  # Care.
  - polarity: positive
    pos: noun
    class: [virtue]
    words: [cura, attenzioni, abbondanza]

  # Easy to get to.
  - polarity: positive
    pos: noun
    aspect: location
    class: [decisive, virtue]
    words: [raggiungibilità]

  # What a guest should not meet.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    class: [decisive, nuisance]
    words: [spazzatura, immondizia, rifiuti, animaletto]

  # Leaks and smoke.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    class: [nuisance]
    words: [perdita, fumo]

  # Of the staff.
  - polarity: positive
    pos: noun
    aspect: staff
    class: [decisive, virtue]
    words: [pazienza]

  # Slow as one.
  - polarity: negative
    pos: noun
    words: [lumaca]

  # A line that drops.
  - polarity: negative
    pos: noun
    aspect: wifi
    class: [decisive, nuisance]
    words: [disconnessione]

  # A good smell.
  - polarity: positive
    pos: noun
    aspect: cleanliness
    class: [decisive, virtue]
    words: [buon odore, buon profumo]

  # Vermin that only dirt brings.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    class: [decisive, nuisance]
    words: [scarafaggio, blatta, cimice, pulce, pidocchio, topo, ratto]
