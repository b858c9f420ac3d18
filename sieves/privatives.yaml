# What is said to be missing.
rules:
  - id: missing-quality
    why: The absence of a nuisance is praise, and the absence of a virtue a complaint.
    match: {class: privative}
    find: {thing: {via: [governed, modified, subject], pos: [noun, verb, phrase, adjective], polarity: [positive, negative], not: {class: emphatic}}}
    unless: {via: governed, not: {polarity: any, preposition: [in, a, su, per, da]}}
    do: {thing: {polarity: opposite, span: it, mark: absent}, it: {mark: spent}}
    examples:
      Stanza senza spifferi: [comfort+]
      Manca del tutto la cortesia: [staff-]

  - id: warded-off
    why: A nuisance that is kept out is praise.
    match: {class: shield}
    find: {nuisance: {via: after, within: 5, class: nuisance, polarity: negative}}
    do: {nuisance: {polarity: opposite, span: it, mark: absent}, it: {polarity: none}}
    examples:
      Camera al riparo dai rumori: [comfort+]
      Le finestre non isolano dal frastuono: [comfort-]

  - id: solved
    why: A problem that was solved is no complaint.
    match: {class: nuisance, polarity: negative, not: {implies: any}}
    find: {solved: {via: [clause, previous clause], within: 6, word: risolvere, not: {label: [NEG, UNREAL], form: infinitive}}}
    do: {it: {polarity: none, mark: spent}}
    examples:
      Il portiere ha risolto un problema con la tv: [staff+]

  - id: missing-qualities
    why: One privative covers a whole list.
    match: {pos: noun, polarity: [positive, negative], not: {class: absent}}
    find: {first: {via: conjunct, class: absent}}
    unless: {via: before, within: 2, class: [privative, negator]}
    do: {it: {polarity: opposite, mark: absent}}
    examples:
      Bagno senza muffa e polvere: [cleanliness+]

  - id: without-doing
    why: Before a verb, "senza" is a negator.
    match: {word: senza, not: {class: spent}}
    find: {verb: {via: after, within: 2, form: infinitive}}
    do: {it: {mark: negator}}
    examples:
      Ci ha salutati senza essere sgarbato: [staff+]

  - id: no-extra-charge
    why: It is good to be spared a cost or a wait.
    match: {class: privative, not: {class: spent}}
    find: {cost: {via: governed, class: [price, wait]}}
    do: {it: {polarity: positive, attach: cost, mark: spent}}
    examples:
      Un prezzo senza ricarichi: [value+]

  - id: privative
    why: What is said to be missing is a complaint.
    match: {class: privative, not: {class: spent}}
    find: {thing: {via: [governed, modified, subject], pos: [noun, pronoun], not: {preposition: [in, a, su, per, da]}}}
    unless:
      - {via: governed, form: infinitive}
      - {via: after, class: emphatic}
      - {via: after, within: 1, word: che}
      - {from: thing, class: offtopic}
      - {from: thing, class: unknown, preposition: senza, not: {clause: verbless}}
    do: {it: {polarity: negative, attach: thing}}
    examples:
      Bagno privo di bidet: [comfort-]
      Connessione assente: [wifi-]

  - id: stopped-working
    why: To stop or to struggle doing something is not to do it.
    match: {word: [smettere, stentare, faticare, impossibile, difficile, impossibilità]}
    find: {activity: {via: after, within: 2, form: infinitive, polarity: positive}}
    unless: {via: after, within: 1, class: negator}
    do: {activity: {polarity: negative, span: it}, it: {polarity: none}}
    examples:
      Il wifi ha smesso di funzionare: [wifi-]

  - id: equipped-with
    why: What a place is said to be equipped with is praised.
    match: {class: presence}
    find: {thing: {via: governed, aspect: any}}
    unless:
      - {from: thing, polarity: any}
      - {via: clause, polarity: any}
    do: {it: {polarity: positive, attach: thing, strength: 1}}
    examples:
      Residence dotato di piscina: [amenities+]
