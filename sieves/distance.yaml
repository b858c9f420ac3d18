# Being near what one came for is praise of the location, and being far from it a complaint.
rules:
  - id: indoors
    why: What is near or far inside the hotel says nothing of where the hotel is.
    match: {class: [near, far, beside]}
    find: {thing: {via: [governed, modified], aspect: [comfort, staff, cleanliness], not: {class: [bathroom, landmark]}}}
    unless:
      - {via: after, class: [landmark, transport, place, street, total, pool]}
      - {via: modified, class: [landmark, transport, site, venue]}
    do: {it: {mark: indoors}}
    examples:
      Rumore dalle camere adiacenti: [comfort-]

  - id: the-nearest
    why: '"Il bar più vicino" may be a long way off.'
    match: {word: vicino, function: modifier}
    find: {most: {via: before, within: 1, word: più}}
    do: {it: {mark: indoors}}
    examples:
      La fermata più vicina è a tre chilometri: [location-]

  - id: near
    why: Nearness is praise of the location.
    match: {class: near, not: {class: indoors}}
    unless:
      - {word: vicino, pos: noun}
      - {via: before, within: 1, word: [il, di], not: {word: la}}
      - {via: [modified, subject], class: [equipment, fixture, bed, furniture, bathroom, connection]}
      - {via: governed, class: [room, bed, bathroom, fixture, furniture, nuisance], preposition: any}
      - {pos: noun, opener: concession}
      - {via: governed, class: time, preposition: [a, di]}
    do: {it: {polarity: positive, implies: location, mark: decisive}}
    examples:
      Vicinissimo agli imbarchi: [location+]
    counterexamples:
      Un comodino vicino al letto rotto: [comfort-]

  - id: beside-a-landmark
    why: To be beside a landmark or a stop is to be near it.
    match: {class: beside}
    find: {place: {via: governed, class: [landmark, transport, place, street]}}
    unless: {via: previous clause, class: short_measure}
    do: {it: {polarity: positive, implies: location, mark: decisive, span: place}}
    examples:
      Proprio di fronte al porto: [location+]

  - id: minutes-away
    why: Guests give a distance in metres or minutes when it is short.
    match: {class: short_measure}
    find:
      amount: {via: before, within: 3, pos: [number, determiner]}
      place: {via: [after, before, next clause, right], class: [landmark, transport, place, street, distance_verb, getting_about]}
    unless:
      - {via: clause, class: [near, far]}
      - {via: after, word: salita}
      - {via: after, within: 2, word: [dopo, prima, attesa, coda, fila, ritardo]}
      - {via: before, word: [oltre, almeno, ben, ogni, dopo, aspettare, attesa]}
    do: {it: {polarity: positive, implies: location, mark: decisive, span: amount}}
    examples:
      A trecento metri dal lungomare: [location+]

  - id: within-walking
    why: What can be reached on foot is near.
    match: {class: on_foot}
    find: {reach: {via: clause, class: [short_measure, getting_about, landmark, total, near]}}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, class: [obligation, long_measure, far, grievance, indoors]}
      - {via: clause, word: [almeno, salita]}
    do: {it: {polarity: positive, implies: location, mark: decisive, span: reach}}
    examples:
      Dieci minuti di cammino: [location+]

  - id: takes-long
    why: '"Ci vogliono ben quaranta minuti" gives a distance because it is long.'
    match: {class: short_measure}
    find:
      stress: {via: before, within: 3, class: long_way}
      place: {via: clause, class: [landmark, transport, place]}
    unless: {word: [metri, mt, m, passi]}
    do: {it: {polarity: negative, implies: location, mark: decisive, span: stress}}
    examples:
      Il centro è a oltre trenta minuti: [location-]

  - id: kilometres-away
    why: A distance in kilometres or hours is a long one, unless "solo" says otherwise.
    match: {class: long_measure}
    find: {place: {via: [after, before], class: [landmark, transport, place]}}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, class: [focalizer, scarcity, moderator, diminisher], not: {word: quasi}}
      - {via: before, within: 1, word: ["1", un, mezzo]}
    do: {it: {polarity: negative, implies: location, mark: decisive, strength: 1}}
    examples:
      La spiaggia è a sei chilometri: [location-]

  - id: only-kilometres
    why: '"A soli due chilometri" says that the distance is short.'
    match: {class: long_measure}
    find:
      only: {via: before, within: 3, class: [focalizer, moderator, scarcity], not: {word: [quasi, più che]}}
      place: {via: clause, class: [landmark, transport, place]}
    do: {it: {polarity: positive, implies: location, mark: decisive, span: only}}
    examples:
      Il lago è a soli tre km: [location+]

  - id: far
    why: Distance is a complaint about the location.
    match: {class: far, not: {class: indoors}}
    unless:
      - {pos: noun, preposition: any}
      - {via: modified, class: person}
      - {via: governed, class: [bed, fixture, furniture, equipment]}
    do: {it: {polarity: negative, implies: location, mark: decisive}}
    examples:
      Parecchio distante dai musei: [location-]

  - id: lies-far
    why: '"Dista" with "molto" or "parecchio" is far.'
    match: {class: distance_verb}
    find: {degree: {via: after, within: 2, word: [molto, parecchio, tanto, troppo, "un bel po'"]}}
    do: {it: {polarity: negative, implies: location, mark: decisive, span: degree}}
    examples:
      La metro dista parecchio: [location-]

  - id: outside
    why: '"Fuori" from the centre or the town is far from it.'
    match: {class: outside}
    find: {place: {via: governed, within: 3, class: [landmark, place, site, nuisance]}}
    do: {it: {polarity: negative, implies: location, mark: far, span: place}}
    examples:
      Resta fuori dal paese: [location-]

  - id: far-from-a-nuisance
    why: It is good to be far from noise and traffic.
    match: {class: far}
    find: {nuisance: {via: governed, polarity: negative}}
    do: {it: {polarity: positive, span: nuisance}, nuisance: {polarity: none, mark: absent}}
    examples:
      Lontano dal caos: [location+]
