# Contrast and concession.
rules:
  - id: regret
    why: '"Peccato" and "unica pecca" announce a complaint about the thing that follows.'
    match: {class: regret}
    find: {thing: {via: [after, next clause, before], aspect: any}}
    unless:
      - {from: thing, has: cue}
      - {from: thing, class: [stay, venue], function: oblique}
      - {from: thing, via: clause, polarity: negative}
    do: {it: {polarity: negative, attach: thing}}
    examples:
      Peccato per il parcheggio: [amenities-]

  - id: exception
    why: What is excepted from a judgement gets the opposite one.
    match: {class: exception}
    find:
      thing: {via: governed, aspect: any, not: {has: cue}}
      judgement: {via: [previous clause, next clause], polarity: any}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, form: finite}
    do: {it: {like: judgement, polarity: opposite, attach: thing}}
    examples:
      Tutto bene tranne il wifi: [other+, wifi-]

  - id: likewise
    why: '"E la camera pure" repeats the judgement before.'
    match: {class: likewise, clause: verbless}
    find:
      thing: {via: clause, aspect: any, not: {has: cue}}
      judgement: {via: previous clause, polarity: any}
    unless: {via: clause, polarity: any}
    do: {it: {like: judgement, attach: thing}}
    examples:
      Cena mediocre, il letto pure: [amenities-, comfort-]

  - id: not-so-much
    why: '"Il bagno un po'' meno" takes back the judgement before.'
    match: {word: [meno, "no"], clause: verbless, not: {polarity: any}}
    find:
      thing: {via: [before, after], aspect: any, not: {has: cue}}
      judgement: {via: previous clause, polarity: any}
    unless: {via: after, within: 1, not: {pos: [punctuation, determiner]}}
    do: {it: {like: judgement, polarity: opposite, attach: thing}}
    examples:
      Ottima la cena, il letto un po' meno: [amenities+, comfort-]

  - id: conceded
    why: What is conceded counts for less than the main clause.
    match: {opener: concession, polarity: any}
    do: {it: {strength: 1}}
    examples:
      Anche se il letto era scomodo: {labels: comfort-, strength: 1}
