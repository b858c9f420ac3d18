stage: decision
rules:
  - id: frozen-decision
    why: Its sieve is disabled. It holds every test, hop and change that works on opinions.
    match:
      proposed: [any, staff]
      leaning: [positive, negative, clear, contrary]
      support: [faint, weak, strong]
      strength: [1, 2, 3]
    find: {rival: {via: [opinion, opinion in clause, opinion on target]}}
    do:
      it: {aspect: proposed, polarity: leaning, factuality: factual}
      rival: {drop: true}
    examples:
      Tepidosco: []
