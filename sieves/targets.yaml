# What the target does to the opinion.
rules:
  - id: depends-on-target
    why: A high price is bad and a high standard good. The opinion lexicon says which, under `with`.
    match: {polarity: dependent}
    do: {it: {polarity: by target}}
    examples:
      Tariffe alte, livello del buffet alto: [value-, amenities+]

  - id: attribute-of
    why: To judge the quality or the size of a thing is to judge the thing.
    match: {has: target}
    find:
      attribute: {via: target, class: [attribute, unknown, seed]}
      owner: {from: attribute, via: [child, clause], aspect: any, not: {class: [attribute, venue, seed]}}
    do: {it: {attach: owner}}
    examples:
      Pessima la qualità della connessione: [wifi-]
