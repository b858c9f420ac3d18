# What is wished, expected or supposed is not so.
rules:
  - id: wished-for
    why: A good thing in the unreal mood is a thing that was missing.
    match: {label: UNREAL, polarity: positive, not: {class: [verdict, hedge, unshifted, emphatic], form: superlative}}
    unless:
      - {via: clause, class: [verdict, hedge, fear], not: {word: dare}}
      - {via: clause, word: [nuovamente, ancora, volentieri, di nuovo]}
      - {via: target, preposition: per, clause: personal}
      - {via: before, within: 1, word: [così, quel, quella, quello, quei, quelle], not: {opener: condition}}
      - {form: conditional, implies: cleanliness}
      - {via: before, word: senza}
      - {via: previous clause, class: verdict, polarity: positive}
      - {via: previous clause, word: [ringraziare, elogiare, lodare]}
    do: {it: {polarity: negative, factuality: unreal, mark: wished}}
    examples:
      Mi aspettavo un buffet più vario: {labels: amenities-, factuality: unreal}
    counterexamples:
      Vorrei ringraziare la cameriera, molto professionale: [staff+]
      Ci ritornerei per la cortesia dei gestori: [staff+, other+]

  - id: suggestion
    why: To say what one would do or want is to complain that it is not so.
    match: {label: UNREAL, pos: [verb, auxiliary, phrase], not: {polarity: any, class: [fear, hedge, neutral]}}
    find:
      mood: {via: self, not: {form: [infinitive, participle, subjunctive]}}
      thing: {via: [governed, argument, clause, next clause], aspect: any, not: {has: cue}}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, class: hedge}
      - {not: {form: conditional, class: unreal}}
    do: {it: {polarity: negative, attach: thing, factuality: unreal}}
    examples:
      Ci vorrebbe un frigobar: {labels: amenities-, factuality: unreal}

  - id: expected-more
    why: To have expected more, or better, is to have got less.
    match: {word: [aspettare, mi aspettavo, ci aspettavamo, mi aspetto, ci si aspetta, ti aspetti, speravo, speravamo, pretendere]}
    find: {more: {via: after, within: 4, word: [più, meglio, in più, altro, diverso]}}
    unless:
      - {via: clause, polarity: any}
      - {via: clause, class: [negator, time, short_measure]}
    do: {it: {polarity: negative, span: more, factuality: unreal}}
    examples:
      Ci aspettavamo molto di più: [other-]

  - id: if-it-cost-less
    why: To suppose a lower price is to find the price high.
    match: {class: price, label: UNREAL, not: {has: cue}}
    find: {less: {via: after, within: 4, word: meno}}
    do: {less: {polarity: negative, attach: it, factuality: unreal}}
    examples:
      Se costasse meno: [value-]

  - id: if-there-were
    why: '"Se ci fosse" says that there is none.'
    match: {form: subjunctive, opener: condition, word: [essere, avere]}
    find: {thing: {via: governed, aspect: any}}
    unless: {via: clause, polarity: any}
    do: {it: {polarity: negative, attach: thing, factuality: unreal}}
    examples:
      Se ci fosse una piscina: [amenities-]

  - id: only-feared
    why: What was feared, or only heard of, is no opinion.
    match: {label: UNREAL, polarity: any}
    find: {fear: {via: [before, previous clause], class: fear}}
    do: {it: {polarity: none, mark: spent}}
    examples:
      Temevo che la zona fosse pericolosa: []

  - id: proved-wrong
    why: Nor is a fault that was expected, where "invece" says that it did not come.
    match: {label: UNREAL, polarity: negative, not: {class: wished}}
    find:
      expected: {via: [before, previous clause], class: expectation}
      instead: {via: right, word: invece}
    do: {it: {polarity: none, mark: spent}}
    examples:
      Pensavo che la zona fosse rumorosa, invece il letto è comodo: [comfort+]

  - id: supposed
    why: An "if" clause says what the reader may want, not what the guest found.
    match: {opener: condition, polarity: any, not: {label: UNREAL, class: verdict}}
    unless:
      - {via: next clause, class: contrast}
      - {via: previous clause, polarity: positive, class: verdict}
      - {via: clause, function: subject, aspect: any, not: {form: subjunctive}}
      - {via: next clause, polarity: positive, not: {label: NEG}}
    do: {it: {polarity: none, mark: spent}}
    examples:
      Se cercate la tranquillità, evitate questo hotel: [other-]

  - id: out-of-reach
    why: What a fault keeps one from doing is not done.
    match: {polarity: positive, form: infinitive, preposition: per}
    find: {fault: {via: before, polarity: negative}}
    do: {it: {polarity: none}}
    examples:
      Cuscini troppo alti per riuscire a dormire: [comfort-]

  - id: if-only
    why: '"Magari" with the subjunctive wishes for what was not so.'
    match: {word: [magari, almeno]}
    find:
      mood: {via: clause, form: subjunctive}
      good: {via: clause, polarity: positive}
    unless: {via: clause, word: [così, come]}
    do: {good: {polarity: negative, factuality: unreal}}
    examples:
      Magari il letto fosse stato comodo: [comfort-]

  - id: not-here-and-now
    why: Praise of the photos, of a promise or of another year is not praise of this stay.
    match: {polarity: positive, not: {class: verdict}}
    find: {elsewhere: {via: clause, class: appearance}}
    unless: {via: clause, word: [come, quanto, rispetto, anche, più, meglio, corrispondere, conforme, fedele]}
    do: {it: {polarity: none, mark: spent}}
    examples:
      In foto la piscina sembrava splendida: []
      L'albergo viene descritto come centrale: []

  - id: another-hotel
    why: What is said of another hotel is not said of this one.
    match: {class: elsewhere}
    find:
      hotel: {via: [after, before], within: 1, class: venue}
      judgement: {from: hotel, via: [after, before], polarity: any}
    unless: {from: hotel, preposition: [di, a, tra]}
    do: {judgement: {polarity: none, mark: spent}}
    examples:
      Nell'altro albergo il personale era gentilissimo: []

  - id: subjective
    why: '"Secondo me" and "mi è sembrato" mark an opinion as the guest''s own view.'
    match: {label: OPNSG, polarity: any, not: {label: UNREAL}}
    do: {it: {factuality: subjective}}
    examples:
      Secondo me il letto è scomodo: {labels: comfort-, factuality: subjective}
