# Opinion words that, where they stand, judge nothing by themselves.
rules:
  - id: degree-word
    why: '"Completamente" only says how much, and so do "super" and "ben" before another word.'
    match: {class: [intensifier, maximizer, minimizer, moderator, diminisher, excess], polarity: any}
    find: {graded: {via: [after, self], within: 1, pos: [adjective, number, adverb, phrase]}}
    unless: {from: graded, word: super}
    do: {it: {polarity: none}}
    examples:
      Stanza super rumorosa: [comfort-]

  - id: well-done
    why: '"Ben" makes praise of any participle.'
    match: {word: ben}
    find: {done: {via: after, within: 1, pos: [verb, adjective], not: {polarity: any, form: finite}}}
    do: {done: {polarity: positive, span: it}, it: {polarity: none}}
    examples:
      Camera ben allestita: [comfort+]

  - id: badly-done
    why: An adverb such as "male" spoils the word beside it.
    match: {pos: adverb, polarity: negative}
    find: {done: {via: [after, before], within: 2, polarity: positive, not: {pos: noun}}}
    unless:
      - {via: before, within: 1, class: negator}
    do: {it: {polarity: none}, done: {polarity: negative, span: it}}
    examples:
      Il wifi funziona male: [wifi-]
      Bagno pulito superficialmente: [cleanliness-]

  - id: manner-of-an-opinion
    why: A good adverb adds nothing to a word that judges by itself.
    match: {pos: adverb, polarity: positive}
    find: {host: {via: [before, after], within: 3, pos: [verb, adjective], polarity: any}}
    do: {it: {polarity: none}, host: {span: it, strength: up}}
    examples:
      Colazione non organizzata bene: [amenities-]

  - id: easily-done
    why: To reach, park or connect easily is good. Anything else may happen easily, faults too.
    match: {class: ease, polarity: any}
    unless: {via: clause, class: [getting_about, parking, connection]}
    do: {it: {polarity: none}}
    examples:
      Ci si abitua facilmente: []

  - id: a-kind-of-food
    why: In a list of foods, "salato" and "caldo" name a kind and judge nothing.
    match: {word: [salato, caldo, freddo, secco]}
    find: {kind: {via: [left, right], within: 3, word: [dolce, dolci, bevanda, frutta, verdura, prodotto, sia]}}
    unless: {via: before, within: 1, class: [excess, intensifier, minimizer, copula]}
    do: {it: {polarity: none}}
    examples:
      Ottima scelta di dolci e di bevande fredde: [amenities+]

  - id: a-little-something
    why: Before its noun, "piccolo" is fond or modest, and seldom a complaint.
    match: {word: piccolo, function: modifier, not: {form: superlative}}
    find: {noun: {via: after, within: 1, pos: noun}}
    unless: {via: before, within: 1, class: [excess, intensifier, minimizer]}
    do: {it: {polarity: none, mark: spent}}
    examples:
      Una piccola palestra ben attrezzata: [amenities+]

  - id: ski-lifts
    why: The "impianti" that a hotel is near to or far from are the ski lifts, not its plumbing.
    match: {word: impianti, preposition: [a, da]}
    find: {distance: {via: before, class: [near, far, beside, short_measure, long_measure]}}
    do: {it: {aspect: location, mark: landmark}}
    examples:
      Vicinissimo agli impianti: [location+]

  - id: our-children
    why: '"Per i ragazzi" and "con due ragazzi" speak of young guests, not of the staff.'
    match: {word: ragazzi, preposition: [per, con]}
    unless: {via: child, function: complement}
    do: {it: {aspect: none}}
    examples:
      Poche attività per i ragazzi: [amenities-]

  - id: the-little-ones
    why: After a preposition, "piccoli" and "grandi" are children and adults.
    match: {word: [piccolo, piccino, grande], form: plural, preposition: [per, a, con], not: {form: feminine}}
    do: {it: {polarity: none}}
    examples:
      Ottima animazione per i piccini: [amenities+]

  - id: i-advise-to
    why: '"Consiglio di" gives advice, and recommends nothing.'
    match: {word: [consigliare, suggerire, consigliabile, raccomandare]}
    find: {advice: {via: after, within: 5, form: infinitive}}
    unless: {from: advice, class: narration}
    do: {it: {polarity: none}}
    examples:
      Consiglio di ampliare il parcheggio: [amenities-]

  - id: emoji-as-ornament
    why: An emoji counts only where no word judges.
    match: {class: emoji}
    find: {word: {via: sentence, polarity: any, not: {class: emoji}}}
    do: {it: {polarity: none}}
    examples:
      Camera sporca 😂👍: [cleanliness-]

  - id: title-from-score
    why: A title of one such word is the site's name for the score, and not the guest's opinion.
    match: {class: score_word, column: title}
    unless: {via: sentence}
    do: {it: {polarity: none}}
    examples:
      Eccezionale: {column: title, labels: []}

  - id: cut-off
    why: Where a site cut the review short, the last clause is unfinished. What it denies or names is not known.
    match: {word: …}
    unless: {via: right}
    do: {it: {mark: spent}}
    examples:
      La piscina non è…: []
