# "Only", "few" and "too much": words that measure a thing against what it should be.
rules:
  - id: only
    why: '"Solo" says that there should have been more.'
    match: {class: focalizer}
    find: {thing: {via: [subject, after, before], aspect: any, not: {class: [stay, venue, price, landmark, site]}}}
    unless:
      - {via: clause, class: [near, short_measure, regret, nuisance]}
      - {via: clause, class: long_measure, polarity: any}
      - {via: clause, class: narration, clause: personal}
      - {via: after, within: 2, class: time, also: {word: [notte, giorno]}}
      - {via: after, within: 1, word: [per, perché, se]}
      - {from: thing, class: [view, person]}
      - {via: [before, after], within: 4, polarity: positive, pos: adjective, not: {function: modifier}}
      - {via: after, within: 3, polarity: [positive, negative], pos: [adjective, noun], not: {word: [funzionante, disponibile]}}
      - {via: before, within: 1, class: negator}
      - {via: after, within: 3, word: euro}
      - {via: before, within: 1, function: predicate, polarity: positive, clause: verbless}
      - {via: before, within: 1, class: ability}
      - {via: before, within: 1, word: volta}
      - {via: before, within: 1, word: [il, al, del, dal, nel, col]}
    do: {it: {polarity: negative, attach: thing, mark: limit}}
    examples:
      Un solo ascensore per otto piani: [amenities-]
    counterexamples:
      A soli duecento metri dal porto: [location+]

  - id: only-so-much
    why: '"Solo" before a price says that it was low.'
    match: {word: [solo, soltanto, solamente, soli, appena]}
    find: {money: {via: after, within: 3, word: euro}}
    do: {it: {polarity: positive, implies: value, mark: decisive, span: money}}
    examples:
      Soltanto 30 euro a notte: [value+]

  - id: low-mark
    why: Guests give marks out of ten, and five or less is a fail.
    match: {word: ["0", "2", "3", "4", "5"]}
    find: {thing: {via: before, within: 1, class: [hygiene, meal, person, site, entertainment, connection, quality, pool]}}
    unless: {via: after, within: 1, pos: [noun, preposition, number]}
    do: {it: {polarity: negative}}
    examples:
      Pulizia 3: [cleanliness-]

  - id: high-mark
    why: Eight or more is praise.
    match: {word: ["8", "9", "10"], clause: verbless}
    find: {thing: {via: before, within: 1, class: [hygiene, person, site, entertainment, connection, quality, pool]}}
    unless: {via: after, within: 1, pos: [noun, preposition, number]}
    do: {it: {polarity: positive}}
    examples:
      Pulizia 10, wifi 2: [cleanliness+, wifi-]

  - id: only-works-there
    why: What works only somewhere does not work.
    match: {class: limit}
    find: {works: {via: [before, after], polarity: [positive, dependent]}}
    do: {works: {polarity: none}}
    examples:
      Internet funziona solo nella hall: [wifi-]

  - id: only-then
    why: A good quality shown only at some time or place is mostly absent.
    match: {class: focalizer, not: {polarity: any}}
    find:
      quality: {via: before, within: 1, polarity: [positive, dependent], not: {class: verdict}}
      limit: {via: after, within: 1, pos: [preposition, phrase, subordinator]}
    do: {quality: {polarity: negative, span: limit}}
    examples:
      Cortesi soltanto al telefono: [staff-]

  - id: too-few
    why: Few of something wanted is a complaint.
    match: {class: scarcity}
    find: {thing: {via: [governed, subject], pos: noun, not: {class: [time, short_measure, long_measure, price, wait]}}}
    unless:
      - {from: thing, polarity: any}
      - {via: after, within: 1, pos: [adjective, adverb, phrase, verb]}
      - {via: before, within: 1, pos: preposition, not: {word: con}}
      - {via: before, within: 2, class: price}
    do: {it: {polarity: negative, attach: thing}}
    examples:
      Poche prese accanto alla scrivania: [comfort-]

  - id: just-the-once
    why: To clean, change or open "only once" is not to do it enough.
    match: {class: [focalizer, sole]}
    find:
      once: {via: [before, after], within: 2, word: volta}
      done: {via: [clause, previous clause], polarity: positive}
    do: {done: {polarity: negative, span: it}}
    examples:
      Bagno pulito una sola volta in sei giorni: [cleanliness-]

  - id: overheard
    why: What "one hears" in a hotel is noise.
    match: {word: sentire, pos: verb, not: {polarity: any}}
    find: {one: {via: before, within: 2, word: si}}
    unless:
      - {via: clause, polarity: any}
      - {via: after, word: [mare, onda, profumo, uccellino, come]}
    do: {it: {polarity: negative, implies: comfort, mark: decisive, span: one}}
    examples:
      Si sentiva la tv della stanza accanto: [comfort-]

  - id: kept-waiting
    why: Guests count the minutes of a wait only when it was long.
    match: {word: [aspettare, attendere, attesa], not: {polarity: any, label: [NEG, UNREAL]}}
    find: {time: {via: clause, within: 4, word: [minuti, min]}}
    unless: {via: clause, class: [focalizer, scarcity, near, moderator]}
    do: {it: {polarity: negative, implies: staff, span: time}}
    examples:
      Abbiamo aspettato quaranta minuti alla reception: [staff-]

  - id: too-many
    why: Too much of anything is a complaint.
    match: {class: excess}
    unless:
      - {via: after, within: 1, polarity: any}
      - {via: before, within: 2, polarity: any}
      - {via: before, class: negator}
    do: {it: {polarity: negative}}
    examples:
      Troppi letti nella stessa camera: [comfort-]

  - id: plenty
    why: Plenty of choice or room is praise.
    match: {class: abundance}
    find: {thing: {via: governed, within: 1, class: [quality, food, entertainment, facility, service], not: {polarity: any}}}
    do: {it: {polarity: positive, attach: thing, strength: 1}}
    examples:
      Tante torte al mattino: [amenities+]

  - id: thanks-to
    why: To thank someone is to praise them.
    match: {word: [grazie, grazie a], not: {polarity: any}}
    find: {helper: {via: [after, next clause], within: 5, class: person}}
    do: {it: {polarity: positive, attach: helper}}
    examples:
      Grazie a tutto lo staff: [staff+]
