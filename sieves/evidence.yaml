# What to make of the learned weights, and of the column that a text stands in.
stage: decision
rules:
  - id: weighed-aspect
    why: Where the lexicons leave the aspect open, the weights may choose it.
    match: {aspect: open, proposed: any}
    unless: {proposed: other, aspect: any, not: {aspect: other}}
    do: {it: {aspect: proposed}}
    examples:
      Letto comodo: [comfort+]

  - id: passing-mention
    why: With little support, a thing that has no opinion word is only named in passing.
    match: {support: [faint, weak], not: {has: cue}}
    do: {it: {drop: true}}
    examples:
      Colazione ottima per chi parte in treno: [amenities+]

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
    find: {neighbour: {via: [opinion on target, opinion in clause, opinion], has: cue}}
    do: {it: {like: neighbour}}
    examples:
      Personale cortese, la colazione: [staff+, amenities+]

  - id: narration
    why: A plain fact with no opinion near it and no sign of a grievance is only part of the story.
    match: {has: target, not: {polarity: any, leaning: clear}}
    find: {fact: {via: [self, target], class: [fact, proposal]}}
    unless: {via: target, class: telling}
    do: {it: {drop: true}}
    examples:
      Abbiamo ritirato le chiavi martedì: []

  - id: learned-leaning
    why: Alone, a mention takes the side that guests mostly take when they name that thing in those words.
    match: {leaning: [positive, negative], not: {polarity: any}}
    do: {it: {polarity: leaning, strength: 1}}
    examples:
      La posizione.: [location+]
