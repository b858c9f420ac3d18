# Where two opinions of a sentence compete, the more telling one stays.
stage: decision
rules:
  - id: aside
    why: Among complaints about a thing, a mild word in its favour ("gratuito", "sufficiente") is an aside; and the reverse.
    match: {leaning: contrary, has: cue, strength: 1}
    find:
      mild: {via: cue, not: {class: negated}}
      rival: {via: [opinion on target, opinion in clause, opinion on aspect], has: cue, not: {leaning: contrary}}
    unless:
      - {via: sentence, class: [contrast, concession, exception]}
      - {via: before, class: minimizer}
    do: {it: {drop: true}}
    examples:
      Wifi gratuito lentissimo: [wifi-]

  - id: lone-dissent
    why: Guests mark a change of mind with "ma". With no such word, an indirect remark does not undo their judgement.
    match: {leaning: contrary, has: cue}
    find:
      indirect: {via: cue, not: {class: [privative, absent, verdict, advice, feeling], function: predicate, word: [bene, benissimo, male, malissimo]}}
      rival: {via: opinion on aspect, has: cue, not: {leaning: contrary}}
    unless:
      - {via: sentence, class: [contrast, concession, exception, regret]}
      - {via: target, function: subject}
      - {from: indirect, pos: adjective, not: {class: near}}
    do: {it: {drop: true}}
    examples:
      Colazione ottima, e non la solita fatta di merendine: [amenities+]

  - id: general-yields
    why: Beside an opinion on something in particular, a word with no target only adds emphasis.
    match: {has: cue, not: {has: target}}
    find:
      word: {via: cue, not: {implies: any, class: verdict}}
      particular: {via: opinion, has: target, polarity: any}
    unless:
      - {via: subject, class: total}
    do: {it: {drop: true}}
    examples:
      Niente da dire, colazione eccellente: [amenities+]

  - id: doubted
    why: A word with no target, on an aspect that the weights speak against, yields to an opinion that they support.
    match: {support: faint, aspect: open, not: {has: target}}
    find: {rival: {via: opinion, support: strong, polarity: any}}
    unless: {via: subject, class: total}
    do: {it: {drop: true}}
    examples:
      Igienizzato con grande cura: [cleanliness+]

  - id: other-needs-a-word
    why: The paper finds most uses of `other` to be slips. Beside a real opinion, a bare mention of it is dropped.
    match: {aspect: other, not: {has: cue}}
    find: {real: {via: opinion, has: cue}}
    do: {it: {drop: true}}
    examples:
      Posizione ottima, lo stile, il design: [location+]

  - id: whole-yields
    why: Guests open with a word on the place and go on to what they mean. The weights say when it is only that.
    match: {aspect: other, support: [faint, weak]}
    find: {particular: {via: opinion, aspect: any, polarity: any, not: {aspect: other}}}
    unless:
      - {via: cue, class: verdict}
      - {via: sentence, class: exception}
    do: {it: {drop: true}}
    examples:
      Ottimo hotel, personale gentile: [staff+]

  - id: mention-is-covered
    why: A thing named in passing adds nothing where another opinion of the sentence has its aspect and its side.
    match: {has: target, polarity: any, not: {has: cue}}
    find: {other: {via: opinion with label, has: cue}}
    unless: {via: target, function: subject, clause: verbless}
    do: {it: {drop: true}}
    examples:
      Ottima la colazione con le torte: [amenities+]
