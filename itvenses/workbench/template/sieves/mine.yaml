# yaml-language-server: $schema=../schemas/sieve.json
# A sieve: its rules run once on each sentence, from top to bottom. It takes its name from this file.
# A rule with a shipped rule's id replaces that rule. docs/rule-language.md lists every test, hop and change.
# To try the sample below, remove the `# ` at the start of its lines.
stage: words
rules:
  # - id: a-mirage
  #   why: What is called a mirage was promised, and is not there.
  #   match: {word: miraggio}
  #   find: {thing: {via: clause, aspect: any}}
  #   do: {it: {polarity: negative, attach: thing}}
  #   examples:
  #     Il wifi è un miraggio: [wifi-]
  #   counterexamples:
  #     Il wifi è ottimo: [wifi+]
