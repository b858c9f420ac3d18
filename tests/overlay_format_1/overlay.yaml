# A frozen overlay that uses every feature of format 1. Every later release must open it as it is: never edit it.
# Its words are invented, so that the shipped lexicons cannot come to disagree with it.
format: 1
disable: [frozen-retired, "sieve:frozen-off", "opinion:carino", "target:smorzo", "seed:sgorlo", "weight:cue=bello"]
order:
  - {sieve: frozen-words, before: negation}
