# Give each opinion word its target, by the surest sign first. A target's conjuncts are judged with it.
rules:
  - id: quality-of-a-quality
    why: An adjective on an opinion noun belongs to that noun's opinion.
    match: {pos: [adjective, phrase], polarity: any, not: {has: target, clause: elliptic}}
    find: {noun: {via: modified, within: 4, pos: noun, polarity: [positive, negative], not: {aspect: any}}}
    unless: {class: [near, far]}
    do: {it: {mark: grading}, noun: {span: it}}
    examples:
      Un forte cattivo odore e un rumore pazzesco: [cleanliness-, comfort-]

  - id: source-of-a-nuisance
    why: In "rumore del traffico" the second noun only says where the first comes from.
    match: {pos: noun, polarity: negative, function: complement}
    find: {first: {via: head, class: nuisance}}
    do: {first: {span: it}, it: {polarity: none}}
    examples:
      Il rumore del traffico: [comfort-]

  - id: poor-virtue
    why: A virtue that is called poor is a fault.
    match: {class: grading}
    find: {virtue: {via: modified, polarity: positive}}
    unless: {not: {polarity: negative, word: [basso, minimo, inferiore]}}
    do: {virtue: {polarity: negative}}
    examples:
      Professionalità scarsa: [staff-]

  - id: grading-is-no-opinion
    why: The noun now speaks for both words.
    match: {class: grading}
    do: {it: {polarity: none}}
    examples:
      Grande maleducazione: [staff-]

  - id: near-what
    why: '"Vicino al mare" is about the sea, whatever stands before it.'
    match: {class: [near, far, beside, short_measure, long_measure, on_foot], polarity: any, not: {has: target}}
    find:
      place:
        via: [governed, after, subject, before]
        pos: [noun, name]
        not:
          aspect: [comfort, amenities, staff, other, value, cleanliness, wifi]
          class: [time, short_measure, long_measure, offtopic, site, light_noun, nuisance, near, far]
          polarity: any
    unless: {via: [modified, subject], class: [facility, bathroom]}
    do: {it: {attach: place}}
    examples:
      Albergo vicino alla stazione: [location+]

  - id: whose-manner
    why: To judge "i modi del direttore" is to judge the director.
    match: {polarity: any, not: {has: target}}
    find:
      light: {via: modified, class: light_noun}
      owner: {from: light, via: child, aspect: any}
    do: {it: {attach: owner}}
    examples:
      I modi del portiere sono inaccettabili: [staff-]

  - id: described-noun
    why: An adjective or a predicate judges the noun that it describes.
    match: {polarity: any, not: {has: target, pos: verb}}
    find: {noun: {via: modified, not: {class: [light_noun, anaphor], word: [io, noi]}}}
    unless:
      - {class: verdict, clause: elliptic, pos: phrase}
    do: {it: {attach: noun}}
    examples:
      Cuscini scomodi e torte squisite: [comfort-, amenities+]

  - id: manner-of-a-verb
    why: An adverb judges the activity that it goes with.
    match: {polarity: any, pos: [adverb, phrase], not: {has: target}}
    find: {activity: {via: [before, after], within: 3, pos: verb, aspect: any}}
    do: {it: {attach: activity}}
    examples:
      Si mangia benissimo: [amenities+]

  - id: which-strong-point
    why: In "il punto forte è la vista" the opinion is the subject, and the thing judged comes after.
    match: {polarity: any, pos: noun, function: subject, clause: copular, not: {has: target, class: virtue}}
    find: {thing: {via: argument, function: predicate, aspect: any}}
    do: {it: {attach: thing}}
    examples:
      Il punto forte dell'hotel è la colazione: [amenities+]

  - id: whose-quality
    why: An opinion noun judges what it is a quality of.
    match: {polarity: any, pos: noun, not: {has: target}}
    find: {owner: {via: child, function: complement, aspect: any}}
    do: {it: {attach: owner}}
    examples:
      La lentezza della connessione: [wifi-]

  - id: whose-virtues
    why: In "cortesia e simpatia del gestore" both virtues are his.
    match: {class: virtue, implies: staff, polarity: any, not: {has: target}}
    find:
      last: {via: right, within: 7, class: virtue, implies: staff, has: target}
      owner: {from: last, via: target}
    do: {it: {attach: owner}}
    examples:
      Cortesia e simpatia del gestore: [staff+]

  - id: by-name
    why: What is recommended, and whoever is kind, may go by a name.
    match: {polarity: any, class: [verdict, virtue], not: {has: target}}
    find: {name: {via: governed, within: 3, pos: name}}
    do: {it: {attach: name}}
    examples:
      La gentilezza di Ornella: [staff+]

  - id: argument-in-focus
    why: A verb judges its subject or else its object, before anything that only says where or when.
    match: {polarity: any, not: {has: target, pos: noun}}
    find: {argument: {via: argument, aspect: any, not: {function: oblique}}}
    unless:
      - {class: verdict, clause: elliptic, pos: phrase}
      - {via: before, aspect: any, preposition: su, clause: elliptic}
    do: {it: {attach: argument}}
    examples:
      L'igiene lascia a desiderare in questo albergo: [cleanliness-]

  - id: nearest-target
    why: Failing all else, an opinion word judges the nearest thing in its clause.
    match: {polarity: any, not: {has: target}}
    find: {thing: {via: clause, aspect: any, not: {function: complement, class: [stay, seed]}}}
    unless:
      - {class: verdict, clause: personal}
      - {via: conjunct}
      - {function: subject, clause: verbal}
      - {from: thing, class: [venue, landmark], function: oblique}
    do: {it: {attach: thing}}
    examples:
      Problemi con il wifi: [wifi-]

  - id: afterthought
    why: A remark with no verb and no noun of its own goes on about the thing before.
    match: {polarity: any, clause: verbless, not: {has: target, pos: noun, class: verdict}}
    find: {thing: {via: previous clause, aspect: any, function: subject}}
    do: {it: {attach: thing}}
    examples:
      Il wifi, malissimo: [wifi-]

  - id: its-own-target
    why: In "rumori molesti" or "cortesia impeccabile" the opinion noun is also the thing described.
    match: {pos: noun, polarity: any, implies: any, not: {has: target}}
    find: {adjective: {via: child, class: grading}}
    do: {it: {attach: it}}
    examples:
      Rumori molesti: [comfort-]
