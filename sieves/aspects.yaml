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

  - id: not-of-a-person
    why: A word of courtesy or care, said of the cleaning, judges that and not the staff.
    match: {aspect: staff, has: target}
    find: {thing: {via: target, class: [hygiene]}}
    do: {it: {aspect: cleanliness}}
    examples:
      Pulizie scrupolose: [cleanliness+]

  - id: cleaning-verb
    why: Whether a thing was washed or swept is a matter of cleanliness.
    match: {aspect: [comfort, amenities, other]}
    find: {cleaning: {via: [cue, clause], pos: verb, class: hygiene}}
    unless: {via: target, class: [meal, food]}
    do: {it: {aspect: cleanliness}}
    examples:
      Le tende non vengono mai lavate: [cleanliness-]

  - id: implicit-aspect
    why: Said of the hotel as a whole, a word speaks of the aspect that it implies.
    match: {has: cue, aspect: open}
    find:
      word: {via: cue, implies: any}
      whole: {via: target, class: [venue, stay, seed]}
    do: {it: {aspect: implied}}
    examples:
      Albergo spazioso: [comfort+]

  - id: opinion-noun
    why: A noun such as "rumore" names the aspect itself, wherever it was met.
    match: {has: cue, not: {aspect: [wifi, staff, value, location]}}
    find: {word: {via: cue, pos: noun, implies: any}}
    unless: {via: target, class: [meal, food]}
    do: {it: {aspect: implied}}
    examples:
      Cattivo odore nel corridoio: [cleanliness-]

  - id: whose-service
    why: '"Servizio" at the reception, or by a person, is the staff''s.'
    match: {aspect: open}
    find:
      service: {via: target, word: servizio}
      people: {from: service, via: [child, after], within: 3, aspect: staff}
    do: {it: {aspect: staff}}
    examples:
      Pessimo servizio alla reception: [staff-]

  - id: waiting-for-what
    why: A queue for the lift or the buffet is a fault of that service.
    match: {aspect: staff}
    find:
      wait: {via: target, class: wait}
      service: {from: wait, via: [after, left], within: 5, class: [facility, meal]}
    do: {it: {aspect: amenities}}
    examples:
      Code lunghe al buffet: [amenities-]

  - id: said-of-a-circumstance
    why: An idiom keeps its own aspect where its only target says why or where.
    match: {has: cue}
    find:
      idiom: {via: cue, pos: [phrase, verb], implies: [comfort, staff, cleanliness, wifi]}
      circumstance: {via: target, function: oblique}
    do: {it: {aspect: implied, open: false}}
    examples:
      Notte in bianco per colpa della discoteca: [comfort-]

  - id: total-appraisal
    why: An opinion on everything, or on nothing in particular, is on the stay as a whole.
    match: {has: cue, not: {aspect: any}}
    do: {it: {aspect: other, open: true}}
    examples:
      Tutto splendido: [other+]
      Non c'è nulla che non ci sia piaciuto: [other+]

  - id: the-whole-place
    why: A plain word for the hotel or the stay, and a verdict on it, belong to no narrower aspect.
    match: {has: cue, aspect: other}
    find: {whole: {via: [target, cue], class: [venue, stay, total, verdict]}}
    unless: {via: cue, implies: any}
    do: {it: {open: false}}
    examples:
      Ci torneremo: [other+]
