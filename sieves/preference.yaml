# Where two opinions of a sentence compete, the more exact one stays.
stage: decision
rules: []
