# yaml-language-server: $schema=../schemas/lexicon.json
# Your words, in dictionary form: inflections follow. Each beats any shipped or learned entry for that word.
# To try a sample below, remove the `# ` at the start of its lines.

# An aspect of your own. In the 24 slots it counts as its parent.
aspects:
  # - {name: wellness, parent: amenities, it: Benessere, en: Wellness}

# Things that guests talk about. The shipped aspects are cleanliness, comfort, amenities, staff, value, wifi,
# location and other.
targets:
  # - {aspect: wellness, words: [sauna, grotta di sale]}

# Other words for a target. Reports count them as one.
synonyms:
  # - {of: sauna, words: [biosauna]}

# Words and idioms that praise or criticise. `strength` is 1, 2 or 3.
opinions:
  # - {polarity: positive, strength: 3, words: [ganzo]}
  # - {polarity: negative, pos: phrase, words: [da mani nei capelli]}

# Classes of words, for your rules to test.
classes:
  # - {class: booked_up, pos: adjective, words: [esaurito]}
