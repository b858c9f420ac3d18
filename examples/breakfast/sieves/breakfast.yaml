# yaml-language-server: $schema=../../../schemas/sieve.json
stage: opinions
rules:
  - id: served-at-breakfast
    why: Coffee and cakes belong to breakfast where the sentence speaks of it.
    match: {aspect: amenities, not: {aspect: breakfast}}
    find:
      food: {via: target, class: food}
      meal: {via: sentence, word: colazione}
    do: {it: {aspect: breakfast}}
    examples:
      Colazione ottima e torte squisite: [breakfast+]
    counterexamples:
      Cena ottima e torte squisite: [amenities+]
