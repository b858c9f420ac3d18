# Verbs that praise or criticise. One whose regular forms spell a common unrelated word is left out.
opinions:
  # Liking.
  - polarity: positive
    pos: verb
    class: [feeling]
    words: [piacere, apprezzare, adorare, gradire, soddisfare, entusiasmare, incantare, affascinare,
      deliziare, estasiare, innamorare, godere, appagare]

  # An irregular participle.
  - polarity: positive
    pos: adjective
    class: [feeling]
    words: [piaciuto]

  # Recommending.
  - polarity: positive
    pos: verb
    class: [verdict]
    words: [consigliare, raccomandare, straconsigliare, suggerire]

  # Praising.
  - polarity: positive
    pos: verb
    words: [elogiare, lodare, complimentare, congratulare, eccellere, meritare]

  # Looking after guests.
  - polarity: positive
    pos: verb
    aspect: staff
    open: true
    words: [ringraziare, coccolare, viziare, aiutare, prodigare, accontentare, assecondare, agevolare,
      sorridere, omaggiare, risolvere]

  # Resting.
  - polarity: positive
    pos: verb
    aspect: comfort
    open: true
    words: [rilassare, rigenerare, ritemprare]

  # Having fun, eating well.
  - polarity: positive
    pos: verb
    aspect: amenities
    open: true
    words: [divertire, assaporare]

  # Smelling clean.
  - polarity: positive
    pos: verb
    aspect: cleanliness
    open: true
    words: [profumare]

  # Saving.
  - polarity: positive
    pos: verb
    strength: 1
    aspect: value
    open: true
    words: [risparmiare]

  # Working as it should.
  - polarity: positive
    pos: verb
    strength: 1
    words: [funzionare]

  # Disliking.
  - polarity: negative
    pos: verb
    class: [feeling]
    words: [deludere, odiare, detestare, disgustare, schifare, infastidire, irritare, innervosire,
      esasperare, indignare, amareggiare, scontentare, pentire, rimpiangere, inorridire, arrabbiare,
      stressare, nauseare, difettare]

  # Advising against.
  - polarity: negative
    pos: verb
    class: [verdict]
    words: [sconsigliare, diffidare]

  # Complaining, spoiling.
  - polarity: negative
    pos: verb
    words: [lamentare, protestare, reclamare, rovinare, peggiorare, penalizzare, scarseggiare, latitare,
      vergognare, faticare, sopportare, stonare]

  # Breaking down.
  - polarity: negative
    pos: verb
    aspect: comfort
    open: true
    words: [gocciolare, sgocciolare, cigolare, scricchiolare, traballare, allagare, intasare, otturare,
      inceppare, guastare, rompere, sfondare, scrostare, arrugginire, traboccare, tracimare]

  # Noise and discomfort.
  - polarity: negative
    pos: verb
    aspect: comfort
    open: true
    words: [disturbare, rimbombare, ronzare, vibrare, schiamazzare, urlare, abbaiare, soffocare, boccheggiare,
      sudare, congelare, ustionare, scottare, tormentare, assordare]

  # Stinking, crawling.
  - polarity: negative
    pos: verb
    aspect: cleanliness
    open: true
    words: [infestare, pullulare, brulicare, ammuffire]

  # A failing connection.
  - polarity: negative
    pos: verb
    aspect: wifi
    open: true
    words: [disconnettere, scollegare]

  # Treating guests badly.
  - polarity: negative
    pos: verb
    aspect: staff
    open: true
    words: [ignorare, insultare, offendere, maltrattare, umiliare, aggredire, minacciare, sbuffare, sbraitare,
      deridere, rimproverare, sgridare, snobbare, infischiare, litigare]

  # Cheating.
  - polarity: negative
    pos: verb
    aspect: value
    open: true
    words: [truffare, spennare, derubare, rubare, raggirare, imbrogliare, ingannare, fregare, lucrare,
      speculare, sborsare, sprecare]

  # Boredom and bad food.
  - polarity: negative
    pos: verb
    aspect: amenities
    open: true
    words: [annoiare, intossicare, vomitare]

  # Coming back, in the tenses that promise it: the others only tell a story.
  - polarity: positive
    pos: verb
    class: [verdict]
    words: [tornerò, torneremo, tornerei, torneremmo, ritornerò, ritorneremo, ritornerei, ritorneremmo,
      riprenoterei, risceglierei]

  # Warnings to the reader.
  - polarity: negative
    pos: verb
    strength: 3
    class: [verdict]
    words: [evitate, evitatelo, evitatela, scappate, fuggite]

  # Stinking.
  - polarity: negative
    pos: verb
    aspect: cleanliness
    class: [decisive]
    words: [puzzare]
