# What to make of the learned weights, and of the column that a text stands in.
stage: decision
rules:
  - id: weighed-aspect
    why: Where the lexicons leave the aspect open, the weights may choose it.
    match: {aspect: open, proposed: any}
    unless: {proposed: other, aspect: any, not: {aspect: other}}
    do: {it: {aspect: proposed}}
    examples:
      Sistemato benissimo rispetto al centro: [location+]

  - id: passing-mention
    why: With little support, a thing that has no opinion word is only named in passing.
    match: {support: [faint, weak], not: {has: cue}}
    unless: {via: target, function: subject, clause: verbless, column: [liked, disliked]}
    do: {it: {drop: true}}
    examples:
      Il wifi prende solo nella hall: [wifi-]

  - id: said-already
    why: A word that already judges needs no second opinion from the weights.
    match: {class: proposal}
    find: {word: {via: target, polarity: any}}
    do: {it: {drop: true}}
    examples:
      Sala colazione piccola: [amenities-]

  - id: what-we-did
    why: Where guests say what they did, the things that they name are scenery.
    match: {clause: [personal, verbless], not: {has: cue, column: [liked, disliked]}}
    find: {deed: {via: clause, class: narration, not: {form: infinitive}}}
    unless: {via: clause, class: [obligation, negator, grievance]}
    do: {it: {drop: true}}
    examples:
      Abbiamo pranzato al ristorante: []

  - id: nothing-left-to-say
    why: A word that a rule has found to be no opinion does not come back as one through its weights.
    match: {class: proposal}
    find: {word: {via: target, class: spent}}
    do: {it: {drop: true}}
    examples:
      Hanno un locale chiuso per le bici e una piccola officina: []

  - id: the-remedy
    why: What a guest had to use instead is the remedy for a fault, not another fault.
    match: {has: target, not: {has: cue}}
    find:
      used: {via: before, within: 2, word: [usare, utilizzare]}
      forced: {via: before, class: obligation}
      fault: {via: opinion, has: cue, polarity: negative}
    do: {it: {drop: true}}
    examples:
      Il wifi era lentissimo e abbiamo dovuto usare il telefono: [wifi-]

  - id: part-of-the-story
    why: A guest who writes a line or two means each thing named. In a longer review most facts are only the story.
    match: {column: text, not: {has: cue, clause: brief}}
    find: {fact: {via: [self, target], class: [fact, proposal]}}
    unless: {via: target, class: telling, function: subject}
    do: {it: {drop: true}}
    examples:
      Partiti presto. Arrivati tardi. Il portiere è gentile e la colazione si fa in veranda.: [staff+]

  - id: no-side-to-take
    why: Nor, in a longer review, is there reason to take a bare mention for a complaint unless its neighbours are.
    match: {column: text, leaning: negative, not: {has: cue, clause: brief}}
    unless:
      - {via: opinion, has: cue}
      - {via: target, class: telling}
    do: {it: {drop: true}}
    examples:
      Partiti presto. Arrivati tardi. Il bagno in fondo al corridoio.: []

  - id: liked
    why: What is named under "liked" is praised.
    match: {column: liked, not: {polarity: any}}
    do: {it: {polarity: positive}}
    examples:
      Il materasso: {column: liked, labels: comfort+}

  - id: disliked
    why: What is named under "disliked" is criticised.
    match: {column: disliked, not: {polarity: any}}
    do: {it: {polarity: negative}}
    examples:
      La pulizia: {column: disliked, labels: cleanliness-}

  - id: like-its-neighbours
    why: A thing named among praises is praised, and among complaints criticised.
    match: {has: target, not: {polarity: any}}
    find: {neighbour: {via: [opinion on target, opinion in clause, opinion on aspect, opinion], has: cue}}
    do: {it: {like: neighbour}}
    examples:
      Personale cortese, la colazione: [staff+, amenities+]

  - id: narration
    why: A plain fact with no opinion near it and no sign of a grievance is only part of the story.
    match: {has: target, not: {polarity: any, leaning: clear}}
    find: {fact: {via: [self, target], class: [fact, proposal]}}
    unless:
      - {via: target, class: telling}
      - {clause: verbless, support: strong}
    do: {it: {drop: true}}
    examples:
      La colazione si fa al primo piano: []

  - id: learned-leaning
    why: Alone, a mention takes the side that guests mostly take when they name that thing in those words.
    match: {leaning: [positive, negative], not: {polarity: any}}
    do: {it: {polarity: leaning, strength: 1}}
    examples:
      La posizione.: [location+]
