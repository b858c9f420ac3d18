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

  - id: fellow-guests
    why: Rude guests spoil the comfort of a stay, and are not its staff.
    match: {aspect: staff, polarity: negative}
    find: {people: {via: target, class: guest, function: subject}}
    do: {it: {aspect: comfort, open: true}}
    examples:
      Ospiti maleducati: [comfort-]

  - id: of-the-district
    why: A dirty district is a fault of the location.
    match: {aspect: cleanliness}
    find: {district: {via: target, class: site, not: {word: posizione}}}
    do: {it: {aspect: location}}
    examples:
      Quartiere sporco: [location-]

  - id: eating-out
    why: The restaurants and bars around the hotel are not its own.
    match: {aspect: amenities}
    find:
      eatery: {via: target, word: [ristorante, bar, pizzeria]}
      around: {via: clause, class: [surroundings, near, far]}
    unless: {from: eatery, via: before, within: 1, class: article, not: {word: [i, le]}}
    do: {it: {aspect: location}}
    examples:
      Molti ristoranti in zona: [location+]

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

  - id: not-made-up
    why: A room or a bed that was not "rifatto" was not cleaned.
    match: {aspect: comfort, polarity: negative}
    find:
      denial: {via: cue, class: denial}
      room: {via: target, class: [room, bed, linen]}
      verb: {from: denial, via: after, within: 5, word: [rifare, cambiare, riordinare], not: {form: infinitive}}
    do: {it: {aspect: cleanliness}}
    examples:
      La stanza non è stata rifatta: [cleanliness-]

  - id: implicit-aspect
    why: Said of the hotel as a whole, a word speaks of the aspect that it implies.
    match: {has: cue, aspect: open}
    find:
      word: {via: cue, implies: any}
      whole: {via: target, class: [venue, stay, seed, common_part]}
    do: {it: {aspect: implied}}
    examples:
      Albergo spazioso: [comfort+]

  - id: opinion-noun
    why: A noun such as "rumore" names the aspect itself, wherever it was met.
    match: {has: cue, not: {aspect: [wifi, staff, value, location]}}
    find: {word: {via: cue, pos: noun, implies: any, not: {class: virtue}}}
    unless: {via: target, class: [meal, food]}
    do: {it: {aspect: implied}}
    examples:
      Cattivo odore nel corridoio: [cleanliness-]

  - id: fresh-smelling
    why: Except in food, a good or a bad smell speaks of cleanliness.
    match: {has: cue, aspect: [comfort, amenities]}
    find: {smell: {via: cue, implies: cleanliness, pos: [adjective, verb]}}
    unless: {via: target, class: [meal, food, pool]}
    do: {it: {aspect: implied}}
    examples:
      Lenzuola profumate: [cleanliness+]

  - id: noisy-street
    why: Beside a complaint of noise, traffic is its cause and no fault of the location.
    match: {aspect: location, polarity: negative}
    find:
      traffic: {via: cue, word: [traffico, trafficato]}
      noise: {via: opinion, aspect: comfort, polarity: negative}
    unless:
      - {via: target, word: [zona, quartiere, posizione]}
    do: {it: {aspect: comfort}}
    examples:
      Camera rumorosa per il traffico: [comfort-]

  - id: whose-service
    why: '"Servizio" at the reception, or courteous or rude, is the staff''s.'
    match: {aspect: amenities}
    find:
      service: {via: target, word: servizio}
      people: {via: [opinion on target, opinion in clause], aspect: staff}
    do: {it: {aspect: staff}}
    examples:
      Servizio rapido e cortese: [staff+]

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
      circumstance: {via: target, function: [oblique, object], not: {class: water}}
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
