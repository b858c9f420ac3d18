# Adverbs that judge. Those in -mente come from their adjective and are not listed.
opinions:
  # Well.
  - polarity: positive
    pos: adverb
    words: [bene, ben, benone]

  # Very well.
  - polarity: positive
    pos: adverb
    strength: 3
    words: [benissimo]

  # Gladly.
  - polarity: positive
    pos: adverb
    strength: 1
    words: [volentieri]

  # At once.
  - polarity: positive
    pos: adverb
    aspect: staff
    open: true
    words: [prontamente]

  # Badly.
  - polarity: negative
    pos: adverb
    words: [male, mal, malamente, maluccio, malino, peggio, malaccio]

  # Very badly.
  - polarity: negative
    pos: adverb
    strength: 3
    words: [malissimo]

  # Carelessly, barely.
  - polarity: negative
    pos: adverb
    strength: 1
    words: [così così, alla meno peggio, alla bell'e meglio, alla carlona, a casaccio, a stento, a fatica,
      a malapena, invano]
