# yaml-language-server: $schema=schemas/overlay.json
# Your overlay. Use it with `--rules DIR`, and after each edit run `itvenses check --rules DIR`.
# Words go in lexicons/ and rules in sieves/, in as many files as you like. An upgrade never touches them.
# To try a sample below, remove the `# ` at the start of its lines.
format: 1

# Switch things off by the ids that `itvenses explain` shows: a rule's id, an entry's, sieve:NAME for a
# whole sieve, or `learned` for all the shipped seeds and weights.
disable:
  # - opinion:carino

# Move a sieve before another one of its stage. Your own sieves otherwise run last in their stage.
order:
  # - {sieve: mine, before: negation}
