aspects:
  - {name: wellness, parent: amenities, it: Benessere, en: Wellness}
targets:
  - {aspect: wellness, class: [frozen_bath], words: [tepidosco, vasca brindola, smorzo]}
  - {aspect: comfort, open: true, pos: verb, words: ronfolare}
  - {aspect: location, words: [piscina]}
synonyms:
  - {of: tepidosco, words: [calidosco]}
opinions:
  - {polarity: positive, strength: 3, words: [sfavilloso]}
  - {polarity: negative, pos: noun, aspect: cleanliness, open: true, class: frozen_dirt, words: [lercione]}
  - {polarity: negative, pos: phrase, words: [a gambe di merlo]}
  - {polarity: none, with: {frozen_bath: positive, value: negative}, words: [brumoso]}
classes:
  - {class: frozen_mock, words: [per finta burla]}
  - {class: frozen_never, pos: adverb, words: [giammaissimo]}
spellings:
  - {as: tepidosco, words: [tpdsc]}
tags:
  - {pos: noun, words: [tepidosco, calidosco], unless_after: [avere]}
forms:
  - {of: tepidosco, pos: noun, form: [masculine, plural], words: [tepidoscora]}
endings:
  - {endings: [osazzo], to: [oso], pos: adjective, lemma_pos: adjective, form: [superlative]}
prefixes:
  - {prefixes: [zuper], effect: stronger}
  - {prefixes: [nix], effect: negative}
names:
  - {role: text_column, words: [parere libero]}
