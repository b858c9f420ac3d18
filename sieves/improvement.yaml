# To name the remedy is to name the fault, however positive the word.
rules:
  - id: to-be-improved
    why: '"Da rinnovare" says that it is old.'
    match: {class: remedy, form: infinitive}
    find: {sign: {via: before, within: 5, word: [da, consigliare, suggerire, potere, dovere]}}
    unless:
      - {via: before, word: [facile, semplice, comodo, pratico]}
      - {via: before, class: negator}
      - {from: sign, word: [potere, dovere], not: {label: UNREAL}}
    do: {it: {polarity: negative, mark: advice, span: sign}}
    examples:
      Materassi da sostituire: [comfort-]

  - id: more-advice
    why: In "consiglio di cambiare questo e di rifare quello" both are advice.
    match: {class: remedy, form: infinitive, opener: coordinator, not: {polarity: any}}
    find: {first: {via: left, class: advice}}
    do: {it: {polarity: negative, mark: advice}}
    examples:
      Consiglio di cambiare i cuscini e di potenziare il wifi: [comfort-, wifi-]

  - id: bare-advice
    why: A remedy given as an order, or as what must be done, is a complaint.
    match: {class: remedy, form: infinitive, not: {preposition: any}}
    unless: {via: before, pos: [verb, noun, auxiliary], not: {class: [obligation, need], form: conditional}}
    do: {it: {polarity: negative, mark: advice}}
    examples:
      Potenziare il wifi: [wifi-]

  - id: order-given
    why: '"Cambiate i cuscini" tells the hotel what is wrong.'
    match: {word: [cambiate, sostituite, sistemate, migliorate, rinnovate, aggiungete, riparate, investite, mettete]}
    find: {article: {via: after, within: 1, pos: [determiner, preposition]}}
    unless: {via: left, not: {pos: [conjunction, punctuation]}}
    do: {it: {polarity: negative, mark: advice}}
    examples:
      Investite in materassi nuovi!: [comfort-]

  - id: must-be-done
    why: '"Va" or "andrebbe" with a participle says what has not been done.'
    match: {word: andare, form: finite, not: {form: [past, first_person]}}
    find: {remedy: {via: after, within: 3, pos: [verb, adjective]}}
    unless: {from: remedy, not: {class: remedy, form: participle}}
    do: {remedy: {polarity: negative, mark: advice, span: it}}
    examples:
      La piscina va sistemata: [amenities-]

  - id: in-need
    why: What needs something, or could be better, is at fault.
    match: {class: [need, improvable]}
    unless: {word: bisognare, not: {label: UNREAL}}
    do: {it: {polarity: negative, mark: advice}}
    examples:
      Buffet migliorabile: [amenities-]

  - id: what-is-needed
    why: The good thing that a remedy would bring is not there yet.
    match: {class: advice}
    find: {good: {via: after, polarity: positive}}
    do: {good: {polarity: negative, factuality: unreal}}
    examples:
      Il personale necessita di più cortesia: [staff-]
