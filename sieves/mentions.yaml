# Things that are named with no opinion word. The `evidence` sieve decides whether they are praised or criticised.
rules:
  - id: bare-mention
    why: In a review, to name a thing with no verb is to judge it.
    match: {aspect: any, clause: verbless, function: subject, not: {has: cue, polarity: any, class: [spent, stay], label: QUESTION, opener: concession}}
    unless: {via: clause, class: spent}
    do: {it: {mention: true}}
    examples:
      La posizione.: [location+]

  - id: named-alongside
    why: A thing named beside a judgement may share it, as its reason or its circumstance.
    match: {aspect: any, not: {has: cue, polarity: any, class: [spent, stay, venue, seed, setting, attribute]}}
    find: {judgement: {via: clause, polarity: any}}
    unless:
      - {via: before, within: 3, class: [beside, near, far]}
      - {preposition: [a, in, su], aspect: [comfort, amenities, staff]}
      - {via: head, class: [person, hygiene], not: {function: oblique}}
      - {preposition: [sopra, sotto, dopo, durante, verso, dietro]}
    do: {it: {mention: true}}
    examples:
      Albergo ottimo per la pulizia: [cleanliness+]

  - id: judged-for-its-price
    why: To call a service dear or cheap is also an opinion on that service.
    match: {class: [facility, parking, meal]}
    find: {price: {via: cue, class: decisive, implies: value}}
    do: {it: {mention: true}}
    examples:
      Garage carissimo: [value-, amenities-]

  - id: on-offer
    why: To say what a place has or offers is to credit it.
    match: {class: [facility, entertainment, view, food], not: {has: cue, polarity: any, class: mention, label: [NEG, UNREAL]}}
    find: {offer: {via: before, class: offering}}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, class: [spent, focalizer, grievance, narration, obligation]}
      - {via: sentence, polarity: negative}
      - {function: complement}
      - {function: oblique, not: {preposition: di}}
    do: {offer: {polarity: positive, attach: it, strength: 1}}
    examples:
      Il residence offre una sauna: [amenities+]

  - id: stated-fact
    why: A plain fact about a thing may be a complaint, or praise.
    match: {aspect: any, not: {has: cue, polarity: any, class: [spent, mention, stay, venue, attribute]}}
    unless:
      - {via: clause, polarity: any}
      - {via: head, aspect: any, pos: noun, not: {class: [stay, venue]}}
      - {via: clause, class: [spent, mention]}
      - {opener: relative, function: [object, oblique]}
    do: {it: {mention: true, mark: fact}}
    examples:
      L'acqua della doccia finiva sul pavimento: [comfort-]

  - id: misbehaving-thing
    why: A review has reason to say what a shower or a door does only when it misbehaves.
    match: {class: fact, function: subject, also: {class: [fixture, water, climate, equipment, bed, building, wall, light, linen,
      furniture, connection, hygiene]}}
    find: {verb: {via: clause, pos: [verb, adjective], not: {class: [narration, offering]}}}
    do: {it: {mark: telling}}
    examples:
      La porta sbatteva: [comfort-]

  - id: grievance
    why: '"Abbiamo dovuto" and "addirittura" turn a fact into a grievance.'
    match: {class: fact}
    find: {sign: {via: sentence, class: [obligation, grievance, regret, contrast, minimizer]}}
    do: {it: {mark: telling}}
    examples:
      Abbiamo dovuto chiedere un cuscino: [comfort-]

  - id: everything
    why: '"Tutto" alone, under liked or disliked, judges the whole stay.'
    match: {word: tutto, column: [liked, disliked], clause: verbless, not: {has: cue}}
    unless: {via: clause, pos: [noun, adjective, phrase, verb]}
    do: {it: {mention: true, aspect: other}}
    examples:
      Tutto: {column: disliked, labels: other-}
