# Where two opinions of a sentence compete, the more telling one stays.
stage: decision
rules:
  - id: outweighed
    why: A word whose neighbours all point the other way is an aside, as "gratuito" is in a complaint about the wifi.
    match: {leaning: contrary, has: cue}
    find: {rival: {via: opinion, has: cue, not: {leaning: contrary}}}
    unless:
      - {via: sentence, class: [contrast, concession, exception, regret]}
      - {via: cue, class: decisive}
    do: {it: {drop: true}}
    examples:
      Letto comodo: [comfort+]
