stage: words
rules:
  - id: frozen-mockery
    why: A mocking phrase turns the praise before it around.
    match: {class: frozen_mock}
    find:
      praise: {via: [before, left], within: 3, polarity: positive, also: {pos: adjective}, not: {form: plural}}
      thing: {from: praise, via: [target, modified], aspect: any}
    unless: {via: clause, class: frozen_never}
    do:
      praise: {polarity: opposite, strength: 1, factuality: subjective, span: it, attach: thing, mark: frozen_mocked}
    examples:
      Tepidosco sfavilloso per finta burla: {labels: wellness-, strength: 1, factuality: subjective}
      Calidosco sfavilloso per finta burla: {labels: [wellness-], column: title}
    counterexamples:
      Tepidosco sfavilloso: wellness+

  - id: frozen-retired
    why: It is disabled, and holds every test, hop and change that works on words.
    match:
      word: tepidosco
      class: [frozen_bath, frozen_mocked, seed, name, unknown, mention]
      pos: [noun, name, pronoun, adjective, verb, auxiliary, adverb, determiner, preposition, conjunction,
        subordinator, number, punctuation, phrase, other]
      form: [masculine, feminine, singular, plural, superlative, diminutive, finite, infinitive, participle, gerund,
        conditional, subjunctive, past, future, first_person, second_person]
      function: [subject, object, oblique, complement, predicate, modifier]
      preposition: [any, di]
      label: [NEG, OPNSG, UNREAL, STATEMENT, EXCLAMATIVE, QUESTION]
      clause: [verbless, copular, verbal, first, personal, elliptic]
      opener: frozen_never
      column: [text, title, liked, disliked]
      aspect: [any, open, wellness, cleanliness, comfort, amenities, staff, value, wifi, location, other]
      implies: [any, staff]
      polarity: [positive, negative, dependent, any]
      has: [target, cue]
    find:
      near:
        via: [self, head, child, modified, subject, argument, governed, conjunct, before, after, left, right, clause,
          previous clause, next clause, sentence, target, cue]
    unless:
      - {via: before, word: mai}
      - {from: near, pos: verb}
    do:
      it: {like: near, polarity: by target, strength: up, aspect: none, implies: none, open: false, mention: true}
      near: {polarity: none, strength: down, aspect: wellness, implies: staff, factuality: unreal}
    examples:
      Tepidosco: []
