# Negation at the level of the clause. Italian negators agree ("non ... mai ... nessuno"), so a clause flips once.
rules:
  - id: never-so-much
    why: '"Mai visto un posto così sporco" denies the others, and makes this one the extreme.'
    match: {polarity: any}
    find:
      such: {via: [self, before, after], within: 2, class: [such, comparative]}
      never: {via: before, word: [mai, mi aspettavo, ci aspettavamo, pensavo, credevo, immaginare, potere, poteva essere, potevano essere]}
      denial: {via: before, class: negator}
    unless:
      - {class: verdict}
      - {from: never, word: potere, not: {form: [past, conditional, participle]}}
    do: {it: {mark: unshifted, strength: 3}, denial: {mark: spent}}
    examples:
      Mai visto un bagno così sporco: [cleanliness-]

  - id: cause-is-not-denied
    why: A negator does not reach the cause of what it denies.
    match: {polarity: any, not: {class: absent, pos: verb}}
    find:
      cause: {via: [self, modified], preposition: [per, da, con, tra]}
      denial: {via: before, class: negator}
    unless:
      - {via: before, within: 2, class: negator}
      - {via: before, polarity: negative, pos: [adjective, verb]}
    do: {it: {mark: unshifted}}
    examples:
      Non si dorme per il baccano: [comfort-]

  - id: beyond-reach
    why: Before a verb with a meaning of its own, a negator denies that verb and not the fault after it.
    match: {polarity: negative, pos: [noun, adjective, phrase]}
    find:
      verb: {via: before, pos: verb, not: {class: [light_verb, privative], polarity: negative}}
      denial: {from: verb, via: before, class: negator}
    unless: {from: verb, via: after, class: negator}
    do: {it: {mark: unshifted}}
    examples:
      Non hanno tolto il calcare: [cleanliness-]

  - id: negation
    why: A negator turns around the first opinion word after it in its clause, with the adverbs of that word.
    match: {polarity: any, not: {class: [unshifted, limit, emphatic]}}
    find: {denial: {via: before, within: 7, class: negator}}
    unless:
      - {via: before, within: 3, class: causal}
      - {class: advice}
      - {from: denial, class: spent, not: {word: [non, senza]}}
      - {via: before, class: negated, also: {class: [feeling, verdict]}}
      - {from: denial, via: after, within: 1, class: negated, pos: adjective}
      - {class: short_measure}
      - {from: denial, via: before, within: 1, word: senza, not: {class: negator}}
      - {label: QUESTION, polarity: negative}
      - {via: before, class: negated, pos: adjective, function: predicate}
    do: {it: {polarity: opposite, span: denial, mark: negated, strength: down}, denial: {mark: spent}}
    examples:
      La stanza non era per niente silenziosa: [comfort-]
      Nessun problema con il wifi: [wifi+]
      Non manca nulla in camera: [comfort+]
      Animatori presenti senza mai essere invadenti: [staff+]

  - id: negation-goes-on
    why: In "non era gentile e disponibile" the negator covers both adjectives.
    match: {polarity: positive, pos: [adjective, verb], opener: coordinator, clause: elliptic, not: {class: negated, form: finite}}
    find: {first: {via: previous clause, within: 2, class: negated, polarity: negative, pos: adjective}}
    unless: {via: before, pos: [adverb, verb, auxiliary]}
    do: {it: {polarity: negative, span: first, mark: negated}}
    examples:
      Il portiere non è stato cortese e disponibile: [staff-]

  - id: impossible-not-to
    why: '"Impossibile non apprezzare" and "non posso dire di non" are two negations, and so none.'
    match: {class: negated}
    find:
      denial: {via: before, word: non}
      verb: {from: denial, via: after, within: 1, form: infinitive}
      first: {from: denial, via: before, within: 5, word: [impossibile, difficile, non]}
    do: {it: {polarity: opposite, span: first}, first: {polarity: none, mark: spent}}
    examples:
      Impossibile non apprezzare questo ristorante: [amenities+]

  - id: negated-subject
    why: When an opinion noun is the subject, denying that it is there turns it around.
    match: {polarity: any, pos: noun, function: subject, label: NEG, not: {class: negated}}
    find:
      denial: {via: after, class: negator}
      verb: {from: denial, via: after, within: 3, class: [existence, copula, privative, negated]}
    unless:
      - {from: denial, via: after, class: negated, polarity: negative}
    do: {it: {polarity: opposite, span: verb, mark: negated}, denial: {mark: spent}}
    examples:
      I rumori non si sentono: [comfort+]

  - id: denied-afterwards
    why: '"Pulita non lo era" puts the quality first, and denies it.'
    match: {polarity: any, pos: adjective, label: NEG, not: {class: negated}}
    find:
      denial: {via: after, word: non, not: {class: spent}}
      verb: {from: denial, via: after, within: 2, class: copula}
    unless:
      - {via: before, pos: [noun, verb, auxiliary, determiner]}
      - {from: verb, via: after, pos: [noun, adjective, verb, phrase, pronoun, auxiliary]}
    do: {it: {polarity: opposite, span: verb, mark: negated}, denial: {mark: spent}}
    examples:
      Pulita la stanza non lo era: [cleanliness-]

  - id: denied-presence
    why: '"Non presente" is said of the thing before it, wherever that was looked for.'
    match: {word: [presente, previsto, prevedere, esistente]}
    find:
      denial: {via: before, within: 3, class: negator, not: {class: spent}}
      thing: {via: [modified, subject], aspect: any}
    do: {it: {polarity: negative, attach: thing, span: denial}, denial: {mark: spent}}
    examples:
      Frigobar non presente in camera: [amenities-]

  - id: bare-denial
    why: With no opinion word, what is denied is something that the guest wanted.
    match: {class: negator, not: {class: spent, word: senza}}
    find: {thing: {via: [governed, argument, clause], aspect: any, not: {class: [stay, seed]}}}
    unless:
      - {via: clause, class: spent}
      - {via: after, within: 2, word: [sapere, ricordare]}
      - {via: after, class: sampling, clause: [personal, verbless]}
      - {via: before, class: negator}
      - {via: before, polarity: any, not: {function: modifier, pos: noun}}
      - {opener: condition}
      - {via: after, class: emphatic}
      - {from: thing, class: [venue, landmark], function: oblique}
      - {via: after, within: 4, class: narration, clause: personal}
      - {via: after, within: 3, class: saying}
      - {word: mai, opener: relative}
      - {via: after, within: 1, word: [cambierei, cambieremmo]}
      - {via: next clause, within: 2, word: che}
      - {from: thing, preposition: [in, a], clause: verbless, opener: negator}
      - {via: after, within: 2, class: short_measure}
    do: {it: {polarity: negative, attach: thing, mark: denial}}
    examples:
      Non c'era il bidet: [comfort-]
      L'ascensore non partiva: [amenities-]

  - id: has-not
    why: What a room does not have is the thing missed.
    match: {class: denial}
    find:
      verb: {via: after, within: 2, word: [avere, disporre, offrire]}
      thing: {from: verb, via: governed, aspect: any}
    do: {it: {attach: thing}}
    examples:
      La stanza non ha il frigobar: [amenities-]

  - id: denied-verb
    why: The quote of a bare denial takes in its verb.
    match: {class: denial}
    find: {verb: {via: [after], within: 4, pos: verb}}
    do: {it: {span: verb}}
    examples:
      La doccia non scaricava: [comfort-]

  - id: spared
    why: It is good not to pay, wait or need a car.
    match: {class: denial}
    find: {burden: {via: after, within: 4, word: [pagare, spendere, costare, supplemento, sovrapprezzo, aspettare, attesa, coda, fila, costo]}}
    unless: {via: after, within: 4, word: [possibile, potere, possibilità, poco, valere]}
    do: {it: {polarity: positive}}
    examples:
      Nessuna attesa alla reception: [staff+]

  - id: double-negation
    why: A denied "I can say that" or "it is that" turns the next clause around once more.
    match: {polarity: any, opener: complementizer, not: {clause: verbless}}
    find:
      frame: {via: previous clause, word: [dire, credere, pensare, ritenere, affermare, sostenere, sembrare, parere, essere]}
      denial: {via: previous clause, word: [non, nessuno]}
    unless:
      - {via: previous clause, polarity: any}
      - {from: denial, via: after, pos: [noun, adjective], not: {word: vero}}
      - {via: previous clause, word: [negare, niente, nulla]}
    do: {it: {polarity: opposite, span: denial, mark: denied-twice}}
    examples:
      Non si può dire che il letto non fosse comodo: [comfort+]
      Non credo che le lenzuola fossero pulite: [cleanliness-]

  - id: not-that
    why: '"Non che non fosse buona" says that it was.'
    match: {class: negated, opener: complementizer}
    find:
      that: {via: before, word: che}
      outer: {from: that, via: before, within: 1, word: non}
      inner: {from: that, via: after, word: non}
    do: {it: {polarity: opposite, span: outer}}
    examples:
      Non che il letto non fosse comodo: [comfort+]

  - id: none-that
    why: '"There was nothing that ..." denies what follows of everything.'
    match: {polarity: any, opener: relative, not: {class: denied-twice}}
    find:
      denial: {via: previous clause, class: negator}
      there: {via: previous clause, word: [essere, avere, esistere, trovare, passare, volta]}
    unless:
      - {from: denial, via: clause, word: [dire, vero]}
      - {from: denial, via: after, within: 1, word: è}
      - {via: previous clause, polarity: any, not: {class: denial}}
      - {via: previous clause, pos: adjective}
      - {via: clause, form: finite, not: {form: subjunctive, word: [sia, abbia], label: NEG}}
      - {via: before, word: senza}
    do: {it: {polarity: opposite, span: denial}, denial: {polarity: none}}
    examples:
      Non c'era un asciugamano che non fosse macchiato: [cleanliness-]
