stage: opinions
rules:
  - id: frozen-dirt
    why: Dirt is a matter of cleanliness, wherever it is.
    match: {has: cue}
    find: {dirt: {via: cue, class: frozen_dirt}}
    do: {it: {aspect: implied, open: false}}
    examples:
      Un lercione nel tepidosco: [cleanliness-]
