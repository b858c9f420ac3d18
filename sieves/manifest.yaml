# The order in which the sieves run. Each runs once on a sentence, and its rules run from top to bottom.
order:
  # Stage `words`: which words judge, what they judge, and which way.
  - senses
  - distance
  - privatives
  - improvement
  - focalizers
  - attachment
  - targets
  - degree
  - negation
  - unreal
  - contrast
  - mentions
  # Stage `opinions`: which aspect each opinion has.
  - aspects
  # Stage `decision`: the learned weights have been summed.
  - evidence
  - preference

# Rules and entries that earlier releases had. An overlay that disables one still opens.
retired: [adverb-of-degree, circumstance, "copula:c'e", costs-little, "negator:non e",
      "neutral:non sapere", "opinion:a pagamento anche", "opinion:bella lavata", "opinion:bella pulita",
      "opinion:bella ripulita", "opinion:bella spolverata", "opinion:contare i giorni",
      "opinion:trovare parcheggio", right-there, would-improve]
