# Things that are named with no opinion word. The `evidence` sieve decides whether they are praised or criticised.
rules:
  - id: bare-mention
    why: In a review, to name a thing with no verb is to judge it.
    match: {aspect: any, clause: verbless, function: subject, not: {has: cue, polarity: any, class: spent}}
    unless: {via: clause, class: spent}
    do: {it: {mention: true}}
    examples:
      La posizione.: [location+]

  - id: reason-given
    why: The thing that a judgement is given for, or comes with, shares that judgement.
    match: {aspect: any, preposition: [per, con, in, su, a], not: {has: cue, polarity: any, class: [spent, stay, setting, venue, landmark]}}
    find: {judgement: {via: [before, clause], polarity: any}}
    do: {it: {mention: true}}
    examples:
      Ottimo per pulizia e posizione: [cleanliness+, location+, other+]

  - id: price-of
    why: What a service costs is also an opinion on that service.
    match: {class: [facility, parking], not: {polarity: any}}
    find: {price: {via: [head, cue], class: [price, decisive]}}
    unless: {from: price, class: decisive, not: {implies: value}}
    do: {it: {mention: true}}
    examples:
      Garage carissimo: [value-, amenities-]

  - id: stated-fact
    why: A plain fact about a thing may be a complaint, or praise.
    match: {aspect: any, not: {has: cue, polarity: any, class: [spent, mention], function: complement}}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, class: [spent, mention]}
    do: {it: {mention: true, mark: fact}}
    examples:
      L'acqua della doccia finiva sul pavimento: [comfort-]

  - id: everything
    why: '"Tutto" alone, under liked or disliked, judges the whole stay.'
    match: {word: tutto, column: [liked, disliked], clause: verbless, not: {has: cue}}
    unless: {via: clause, pos: [noun, adjective, phrase, verb]}
    do: {it: {mention: true, aspect: other}}
    examples:
      Tutto: {column: disliked, labels: other-}
