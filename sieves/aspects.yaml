# An opinion starts with the aspect of its target. These rules say when the opinion word knows better.
stage: opinions
rules:
  - id: decisive-word
    why: A dirty bathroom is a matter of cleanliness, and a dear breakfast one of value.
    match: {has: cue}
    find: {word: {via: cue, class: decisive, implies: any}}
    do: {it: {aspect: implied, open: false}}
    examples:
      Bagno lurido: [cleanliness-]

  - id: implicit-aspect
    why: Said of the hotel as a whole, a word speaks of the aspect that it implies.
    match: {has: cue, aspect: open}
    find:
      word: {via: cue, implies: any}
      whole: {via: target, class: [venue, stay, seed]}
    do: {it: {aspect: implied}}
    examples:
      Albergo rumoroso: [comfort-]

  - id: opinion-noun
    why: A noun such as "rumore" names the aspect itself, wherever it was met.
    match: {has: cue, aspect: open}
    find: {word: {via: cue, pos: noun, implies: any}}
    do: {it: {aspect: implied}}
    examples:
      Il rumore dell'ascensore: [comfort-]

  - id: total-appraisal
    why: An opinion on everything, or on nothing in particular, is on the stay as a whole.
    match: {has: cue, not: {aspect: any}}
    do: {it: {aspect: other, open: true}}
    examples:
      Tutto splendido: [other+]
      Non c'è nulla che non ci sia piaciuto: [other+]
