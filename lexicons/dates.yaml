# The months as date columns spell them, in Italian and English.
names:
  - role: january
    words: [gennaio, january, gen, jan, genn]
  - role: february
    words: [febbraio, february, feb, febb, febbr]
  - role: march
    words: [marzo, march, mar]
  - role: april
    words: [aprile, april, apr]
  - role: may
    words: [maggio, may, mag, magg]
  - role: june
    words: [giugno, june, giu, jun]
  - role: july
    words: [luglio, july, lug, jul, lugl]
  - role: august
    words: [agosto, august, ago, aug]
  - role: september
    words: [settembre, september, set, sett, sep, sept]
  - role: october
    words: [ottobre, october, ott, oct]
  - role: november
    words: [novembre, november, nov]
  - role: december
    words: [dicembre, december, dic, dec]
