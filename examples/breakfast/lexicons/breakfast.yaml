# yaml-language-server: $schema=../../../schemas/lexicon.json
aspects:
  # In the ABSITA format, which has exactly 24 slots, it counts as its parent.
  - {name: breakfast, parent: amenities, it: Colazione, en: Breakfast}

# These replace the shipped entries. They keep their classes, and their synonyms (brioche, prima colazione) follow.
targets:
  - aspect: breakfast
    words: [colazione, colazione a buffet, colazione in camera, colazione continentale, sala colazione, brunch]
  # What is served at no other meal.
  - aspect: breakfast
    words: [cornetto, cappuccino, caffellatte, marmellata, fetta biscottata, cereali, muesli, yogurt, spremuta,
      uova strapazzate, pancake]
