# What the target does to the opinion.
rules:
  - id: of-the-same-thing
    why: With no noun, "freddo" or "grande" could be said of anything, and the other opinion words say of what.
    match: {polarity: dependent, not: {has: target, class: decisive}}
    find: {surer: {via: sentence, implies: any, not: {polarity: dependent}}}
    do: {it: {polarity: none}}
    examples:
      Freddi e sgarbati: [staff-]

  - id: of-an-unknown-thing
    why: Big, small and cold are neither good nor bad in a thing that is no part of the stay.
    match: {polarity: dependent, word: [piccolo, grande, freddo, centrale, unico, vecchio, nuovo, lungo]}
    find: {thing: {via: [target, modified], not: {aspect: any, class: total}}}
    unless: {from: thing, via: child, aspect: any}
    do: {it: {polarity: none}}
    examples:
      Un saluto grande a tutti: []

  - id: depends-on-target
    why: A high price is bad and a high standard good. The opinion lexicon says which, under `with`.
    match: {polarity: dependent}
    do: {it: {polarity: by target}}
    examples:
      Tariffe alte, livello del buffet alto: [value-, amenities+]

  - id: poor-virtues
    why: An adjective on a list of nouns also grades the virtues in it.
    match: {pos: noun, polarity: positive}
    find:
      first: {via: conjunct, has: cue}
      poor: {from: first, via: cue, polarity: negative, pos: adjective}
    do: {it: {polarity: negative, span: poor}}
    examples:
      Scadenti igiene e cortesia: [cleanliness-, staff-]

  - id: only-a-holder
    why: '"Servizio wifi" is the wifi, and "la posizione del phon" is not the hotel''s.'
    match: {class: holder}
    find: {held: {via: child, function: complement, aspect: [comfort, amenities, wifi, cleanliness, staff]}}
    do: {it: {aspect: none, mark: attribute}}
    examples:
      Scomoda la posizione della doccia: [comfort-]

  - id: attribute-of
    why: To judge the quality or the size of a thing is to judge the thing.
    match: {has: target}
    find:
      attribute: {via: target, class: [attribute, unknown, seed, light_noun]}
      owner: {from: attribute, via: [child, clause], aspect: any, not: {class: [attribute, venue, seed], function: subject, preposition: [con, grazie a, su, tra, verso]}}
    do: {it: {attach: owner}}
    examples:
      Pessima la qualità della connessione: [wifi-]

  - id: of-what-quality
    why: A thing "di buon livello" is good.
    match: {has: target}
    find:
      attribute: {via: target, class: attribute, preposition: [di, in]}
      owner: {from: attribute, via: [head, subject], aspect: any, not: {class: attribute}}
    do: {it: {attach: owner}}
    examples:
      Materassi di ottima qualità: [comfort+]

  - id: what-it-has
    why: To have a bad something is to be bad.
    match: {has: target, pos: adjective}
    find:
      something: {via: target, function: [object, predicate], class: [attribute, unknown, seed, light_noun]}
      verb: {via: before, pos: auxiliary, not: {form: first_person}}
      owner: {via: subject, aspect: any}
    do: {it: {attach: owner}}
    examples:
      Il portiere ha una pessima memoria: [staff-]

  - id: what-it-would-have-been
    why: An adjective on a missing thing says what is missing, and is no praise.
    match: {polarity: positive, function: modifier}
    find:
      thing: {via: target}
      lack: {from: thing, via: cue, class: privative, polarity: negative}
    do: {lack: {span: it}, it: {polarity: none}}
    examples:
      Buffet privo di torte fresche: [amenities-]

  - id: not-about-the-stay
    why: A small child or an ugly year is not an opinion on the stay.
    match: {has: target, pos: adjective, not: {class: [near, far, focalizer], implies: [staff, cleanliness], word: [insonne, tranquillo]}}
    find: {thing: {via: target, class: [offtopic, time], not: {word: [ferragosto, natale, pasqua, capodanno]}}}
    do: {it: {polarity: none}}
    examples:
      Avevamo due figli piccoli: []
    counterexamples:
      Una Pasqua meravigliosa: [other+]

  - id: the-standard-expected
    why: In "scarso per un albergo di lusso", the kind of hotel is the yardstick and is not praised.
    match: {polarity: positive}
    find:
      kind: {via: [target, before], within: 2, class: venue, preposition: [per, da]}
      article: {from: kind, via: before, within: 1, word: un}
    do: {it: {polarity: none}}
    examples:
      Buffet misero per un hotel prestigioso: [amenities-]

  - id: near-a-din
    why: To be near the railway or a building site is to be badly placed.
    match: {class: [near, beside, short_measure]}
    find: {din: {via: [after, modified, before], within: 4, class: din}}
    do: {it: {polarity: negative, implies: comfort, mark: decisive, span: din, attach: din}}
    examples:
      Piazzole attaccate alla ferrovia: [comfort-]

  - id: where-it-stands
    why: Said of a facility or a fixture, distance and position judge that thing and not the hotel's location.
    match: {class: [near, far, short_measure], has: target}
    find: {thing: {via: target, class: [parking, pool, bathroom]}}
    do: {it: {implies: none}}
    examples:
      Il garage è lontano: [amenities-]

  - id: handy-for
    why: What is handy for the centre, for transport or for getting about is well placed.
    match: {word: [comodo, scomodo, comodità, ideale, perfetto, ottimo, strategico, facile, difficile], polarity: any}
    find:
      place:
        via: [after, next clause]
        within: 6
        class: [landmark, transport, place, site, getting_about]
        not: {function: [subject, complement]}
    unless: {via: target, aspect: any, not: {class: [venue, site, landmark, transport, room]}}
    do: {it: {implies: location, mark: decisive}}
    examples:
      Albergo comodo per l'aeroporto: [location+]

  - id: handy-then
    why: With no noun of its own, "comodo" beside a word on the location says the same.
    match: {word: [comodo, pratico, scomodo], polarity: any, clause: elliptic}
    find: {where: {via: sentence, implies: location}}
    unless: {via: target, not: {class: [venue, site, landmark]}}
    do: {it: {implies: location}}
    examples:
      In pieno centro, comodissimo: [location+]

  - id: they
    why: A plural adjective with no noun is said of the people who run the place.
    match: {pos: adjective, form: plural, polarity: any, clause: elliptic, not: {has: target, implies: any, form: feminine, class: [feeling, verdict]}}
    unless: {via: clause, form: [finite, infinitive]}
    do: {it: {implies: staff}}
    examples:
      Davvero carinissimi: [staff+]
