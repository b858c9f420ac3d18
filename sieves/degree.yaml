# Shifters that stand next to the opinion word.
rules:
  - id: too-much
    why: '"Troppo" makes a fault of any quality. After a negator it only softens.'
    match: {class: excess}
    find: {quality: {via: after, within: 1, pos: [adjective, adverb]}}
    unless:
      - {via: before, class: negator}
      - {from: quality, word: [bello, buono, carino, gentile, simpatico, bene]}
      - {polarity: any}
    do: {quality: {polarity: negative, span: it, mark: excessive}}
    examples:
      Materasso troppo morbido: [comfort-]
    counterexamples:
      Non troppo caro: [value+]

  - id: a-bit
    why: '"Un po''" softens a complaint, so the adjective after it is one.'
    match: {class: minimizer}
    find:
      quality: {via: after, within: 1, pos: adjective, not: {polarity: any}}
      noun: {from: quality, via: modified}
    do: {quality: {polarity: negative, attach: noun}}
    examples:
      Arredamento un po' barocco: [comfort-]

  - id: diminisher
    why: '"Poco" turns the word after it around.'
    match: {class: [diminisher, scarcity], not: {polarity: any}}
    find: {quality: {via: [after, before], within: 1, polarity: any, not: {class: short_measure}}}
    do: {quality: {polarity: opposite, span: it, mark: negated}}
    examples:
      Camerieri poco attenti: [staff-]
      Poco rumore: [comfort+]

  - id: not-very
    why: '"Poco" before any other adjective says that a good quality is lacking.'
    match: {class: diminisher, not: {polarity: any}}
    find:
      quality: {via: after, within: 1, pos: [adjective, verb], not: {polarity: any, form: finite, class: far}}
      noun: {from: quality, via: modified}
    do: {quality: {polarity: negative, attach: noun, span: it}}
    examples:
      Colazione poco italiana: [amenities-]

  - id: intensifier
    why: '"Molto" makes an opinion stronger.'
    match: {class: intensifier}
    find: {quality: {via: after, within: 1, polarity: any}}
    do: {quality: {strength: up, span: it}}
    examples:
      Letto molto comodo: {labels: comfort+, strength: 3}

  - id: maximizer
    why: '"Estremamente" makes an opinion as strong as can be.'
    match: {class: maximizer}
    find: {quality: {via: after, within: 1, polarity: any}}
    do: {quality: {strength: 3, span: it}}
    examples:
      Portiere estremamente scortese: {labels: staff-, strength: 3}

  - id: superlative
    why: '"-issimo" is a maximizer inside the word.'
    match: {form: superlative, polarity: any}
    do: {it: {strength: 3}}
    examples:
      Lenzuola pulitissime: {labels: cleanliness+, strength: 3}

  - id: minimizer
    why: '"Un po''" and "abbastanza" make an opinion milder.'
    match: {class: [minimizer, moderator]}
    find: {quality: {via: after, within: 2, polarity: any}}
    do: {quality: {strength: 1, span: it}}
    examples:
      Doccia un po' scomoda: {labels: comfort-, strength: 1}
