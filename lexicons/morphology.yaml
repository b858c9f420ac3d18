# How words inflect, so that the other lexicons need only dictionary forms. An ending counts only where it
# leads to a word that a lexicon holds, so the lists may be generous.
endings:
  # Nouns.
  - {pos: noun, endings: o, to: o, form: [masculine, singular]}
  - {pos: noun, endings: a, to: a, form: [singular]}
  - {pos: noun, endings: e, to: e, form: [singular]}
  - {pos: noun, endings: e, to: a, form: [feminine, plural]}
  - {pos: noun, endings: i, to: [o, io], form: [masculine, plural]}
  - {pos: noun, endings: i, to: e, form: [plural]}
  - {pos: noun, endings: zione, to: zione, form: [feminine, singular]}
  - {pos: noun, endings: sione, to: sione, form: [feminine, singular]}
  - {pos: noun, endings: tà, to: tà, form: [feminine]}
  - {pos: noun, endings: ore, to: ore, form: [masculine, singular]}
  - {pos: noun, endings: mi, to: ma, form: [masculine, plural]}
  - {pos: noun, endings: sti, to: sta, form: [masculine, plural]}
  - {pos: noun, endings: hi, to: o, form: [masculine, plural]}
  - {pos: noun, endings: he, to: a, form: [feminine, plural]}
  - {pos: noun, endings: ce, to: cia, form: [feminine, plural]}
  - {pos: noun, endings: ge, to: gia, form: [feminine, plural]}
  - {pos: noun, endings: [ino, etto], to: [o, e], form: [masculine, singular, diminutive]}
  - {pos: noun, endings: [ini, etti], to: [o, e], form: [masculine, plural, diminutive]}
  - {pos: noun, endings: [ina, etta], to: a, form: [feminine, singular, diminutive]}
  - {pos: noun, endings: [ine, ette], to: a, form: [feminine, plural, diminutive]}
  # Adjectives.
  - {pos: adjective, endings: o, to: o, form: [masculine, singular]}
  - {pos: adjective, endings: e, to: e, form: [singular]}
  - {pos: adjective, endings: a, to: o, form: [feminine, singular]}
  - {pos: adjective, endings: i, to: [o, io], form: [masculine, plural]}
  - {pos: adjective, endings: i, to: e, form: [plural]}
  - {pos: adjective, endings: [e, he], to: o, form: [feminine, plural]}
  - {pos: adjective, endings: hi, to: o, form: [masculine, plural]}
  - {pos: adjective, endings: [issimo, hissimo, isimo], to: [o, e, io], form: [masculine, singular, superlative]}
  - {pos: adjective, endings: [issima, hissima, isima], to: [o, e, io], form: [feminine, singular, superlative]}
  - {pos: adjective, endings: [issimi, hissimi, isimi], to: [o, e, io], form: [masculine, plural, superlative]}
  - {pos: adjective, endings: [issime, hissime, isime], to: [o, e, io], form: [feminine, plural, superlative]}
  - {pos: adjective, endings: [ino, hino, etto, hetto, otto, uccio], to: [o, e], form: [masculine, singular, diminutive]}
  - {pos: adjective, endings: [ina, hina, etta, hetta, otta, uccia], to: [o, e], form: [feminine, singular, diminutive]}
  - {pos: adjective, endings: [ini, hini, etti, hetti, otti, ucci], to: [o, e], form: [masculine, plural, diminutive]}
  - {pos: adjective, endings: [ine, hine, ette, hette, otte, ucce], to: [o, e], form: [feminine, plural, diminutive]}
  # Adverbs of manner keep their adjective's meaning: gentilmente.
  - {pos: adverb, lemma_pos: adjective, endings: amente, to: o}
  - {pos: adverb, lemma_pos: adjective, endings: [emente, mente], to: e}
  # Verbs.
  - {pos: verb, endings: are, to: are, form: infinitive}
  - {pos: verb, endings: ere, to: ere, form: infinitive}
  - {pos: verb, endings: ire, to: ire, form: infinitive}
  - {pos: verb, endings: [ar, arsi, arci, armi, arlo, arla, arli, arle, arne, arvi, arti], to: are, form: infinitive}
  - {pos: verb, endings: [er, ersi, erci, ermi, erlo, erla, erli, erle, erne, ervi], to: ere, form: infinitive}
  - {pos: verb, endings: [irsi, irci, irmi, irlo, irla, irli, irle, irne, irvi], to: ire, form: infinitive}
  - {pos: verb, endings: [ato, ata, ati, ate], to: are, form: participle}
  - {pos: verb, endings: [uto, uta, uti, ute, iuto, iuta, iuti, iute], to: ere, form: participle}
  - {pos: verb, endings: [uso, usa, usi, use], to: udere, form: participle}
  - {pos: verb, endings: [erto, erta, erti, erte], to: rire, form: participle}
  - {pos: verb, endings: [ito, ita, iti, ite], to: ire, form: participle}
  - {pos: verb, endings: [ando, endo, andoci, endoci, andosi], to: [are, ere, ire], form: gerund}
  - {pos: verb, endings: [o, isco, iamo, hiamo], to: [are, ere, ire, iare], form: [finite, first_person]}
  - {pos: verb, endings: a, to: are, form: [finite, singular]}
  - {pos: verb, endings: [e, isce], to: [ere, ire], form: [finite, singular]}
  - {pos: verb, endings: ano, to: are, form: [finite, plural]}
  - {pos: verb, endings: [ono, iscono], to: [ere, ire], form: [finite, plural]}
  - {pos: verb, endings: ete, to: ere, form: [finite, second_person]}
  - {pos: verb, endings: [avo, evo, ivo, avamo, evamo, ivamo], to: [are, ere, ire], form: [finite, past, first_person]}
  - {pos: verb, endings: [ava, eva, iva], to: [are, ere, ire], form: [finite, past, singular]}
  - {pos: verb, endings: [avano, evano, ivano], to: [are, ere, ire], form: [finite, past, plural]}
  - {pos: verb, endings: [erò, herò, irò, eremo, heremo, iremo], to: [are, ere, ire], form: [finite, future, first_person]}
  - {pos: verb, endings: [erà, herà, irà, eranno, iranno, erete, irete], to: [are, ere, ire], form: [finite, future]}
  - {pos: verb, endings: [erei, herei, irei, eremmo, heremmo, iremmo], to: [are, ere, ire, iare],
     form: [finite, conditional, first_person]}
  - {pos: verb, endings: [erebbe, herebbe, irebbe], to: [are, ere, ire, iare], form: [finite, conditional, singular]}
  - {pos: verb, endings: [erebbero, herebbero, irebbero], to: [are, ere, ire, iare], form: [finite, conditional, plural]}
  - {pos: verb, endings: [asse, esse, isse, assero, essero, issero], to: [are, ere, ire], form: [finite, subjunctive]}

# A prefix on an adjective of the opinion lexicon, where the whole word is in no lexicon.
prefixes:
  - {effect: stronger, prefixes: [super, iper, stra, ultra, extra, mega]}
  - {effect: negative, prefixes: [dis, in, im, ir, il, anti, mal, s]}

forms:
  # essere
  - {of: essere, pos: auxiliary, form: [finite, singular], words: [è, sarà, sia, fu]}
  - {of: essere, pos: auxiliary, form: [finite, past, singular], words: [era]}
  - {of: essere, pos: auxiliary, form: [finite, past, plural], words: [erano]}
  - {of: essere, pos: auxiliary, form: [finite, plural], words: [sono, siano, saranno]}
  - {of: essere, pos: auxiliary, form: [finite, first_person], words: [siamo, ero, eravamo, sarò, saremo]}
  - {of: essere, pos: auxiliary, form: [finite, second_person], words: [siete]}
  - {of: essere, pos: auxiliary, form: [finite, conditional], words: [sarebbe, sarebbero]}
  - {of: essere, pos: auxiliary, form: [finite, conditional, first_person], words: [sarei, saremmo]}
  - {of: essere, pos: auxiliary, form: [finite, subjunctive], words: [fosse, fossero]}
  - {of: essere, pos: auxiliary, form: participle, words: [stato, stata, stati, state]}
  - {of: essere, pos: auxiliary, form: infinitive, words: [essere, esser, esserci, esserlo]}
  - {of: essere, pos: auxiliary, form: gerund, words: [essendo, essendoci]}
  # avere
  - {of: avere, pos: auxiliary, form: [finite, first_person], words: [ho, abbiamo, avevo, avevamo]}
  - {of: avere, pos: auxiliary, form: [finite, singular], words: [ha, aveva, abbia]}
  - {of: avere, pos: auxiliary, form: [finite, plural], words: [hanno, avevano, abbiano]}
  - {of: avere, pos: auxiliary, form: [finite, second_person], words: [hai, avete]}
  - {of: avere, pos: auxiliary, form: [finite, conditional, first_person], words: [avrei, avremmo]}
  - {of: avere, pos: auxiliary, form: [finite, conditional], words: [avrebbe, avrebbero]}
  - {of: avere, pos: auxiliary, form: [finite, subjunctive], words: [avesse, avessero, avessi, avessimo]}
  - {of: avere, pos: auxiliary, form: infinitive, words: [avere, aver, averci]}
  - {of: avere, form: participle, words: [avuto, avuta]}
  # Modals and other irregular verbs.
  - {of: potere, form: [finite, first_person], words: [posso, possiamo]}
  - {of: potere, form: finite, words: [può, possono, puoi, possa]}
  - {of: potere, form: [finite, conditional], words: [potrebbe, potrebbero, potrei, potremmo, potreste]}
  - {of: dovere, form: [finite, first_person], words: [devo, dobbiamo]}
  - {of: dovere, form: finite, words: [deve, devono, devi]}
  - {of: dovere, form: [finite, conditional], words: [dovrebbe, dovrebbero, dovreste]}
  - {of: volere, form: [finite, first_person], words: [voglio, vogliamo]}
  - {of: volere, form: finite, words: [vuole, vogliono, vuoi]}
  - {of: volere, form: [finite, conditional], words: [vorrei, vorremmo, vorrebbe, vorrebbero]}
  - {of: andare, form: finite, words: [va, vanno, vada]}
  - {of: andare, form: [finite, conditional], words: [andrebbe, andrebbero, andrei]}
  - {of: fare, form: finite, words: [fa, fanno, faceva, facevano, facesse]}
  - {of: fare, form: [finite, conditional], words: [farebbe, farebbero, farei]}
  - {of: fare, form: participle, words: [fatto, fatta, fatti, fatte]}
  - {of: fare, form: infinitive, words: [far, farci, farsi, farti, farmi]}
  - {of: dare, form: finite, words: [dà, dava, davano]}
  - {of: dire, form: finite, words: [dice, dicono, diceva, dicevano]}
  - {of: dire, form: [finite, first_person], words: [dico, diciamo, direi]}
  - {of: dire, form: participle, words: [detto]}
  - {of: stare, form: finite, words: [sta, stanno]}
  - {of: sapere, form: finite, words: [sa, sanno, so, saprei]}
  - {of: venire, form: finite, words: [viene, vengono]}
  - {of: tenere, form: finite, words: [tiene, tengono]}
  - {of: valere, form: finite, words: [valgono, valga, varrebbe]}
  - {of: valere, form: participle, words: [valso, valsa]}
  - {of: piacere, form: finite, words: [piacciono, piaccia]}
  - {of: uscire, form: finite, words: [esce, escono]}
  - {of: riuscire, form: finite, words: [riesce, riescono, riesco, riesci]}
  - {of: mancare, form: finite, words: [manchi, manchino]}
  - {of: rivedere, form: participle, words: [rivisto, rivista, rivisti, riviste]}
  - {of: rifare, form: participle, words: [rifatto, rifatta, rifatti, rifatte]}
  - {of: mettere, form: participle, words: [messo, messa, messi, messe]}
  - {of: prendere, form: participle, words: [preso, presi]}
  - {of: rimanere, form: participle, words: [rimasto, rimasta, rimasti, rimaste]}
  - {of: chiedere, form: participle, words: [chiesto]}
  - {of: spendere, form: participle, words: [speso, spesi]}
  - {of: rispondere, form: participle, words: [risposto]}
  - {of: risolvere, form: participle, words: [risolto, risolta, risolti]}
  - {of: offrire, form: participle, words: [offerto, offerti]}
  - {of: accogliere, form: participle, words: [accolto, accolta, accolti, accolte]}
  - {of: stare, form: [finite, conditional], words: [starebbe, starebbero]}
  - {of: venire, form: [finite, conditional], words: [verrebbe, verrei]}
  - {of: dare, form: [finite, conditional], words: [darei, darebbe]}
  # Metres, and not the plural of "la metro".
  - {of: metri, pos: noun, form: plural, words: [metri]}
  # Adjectives that agree with anything.
  - {of: mozzafiato, pos: adjective, words: [mozzafiato]}
  - {of: free, pos: adjective, words: [free]}
  # Adjectives that shorten before a noun.
  - {of: buono, pos: adjective, form: singular, words: [buon, "buon'"]}
  - {of: bello, pos: adjective, form: singular, words: [bel, "bell'"]}
  - {of: bello, pos: adjective, form: [masculine, plural], words: [bei, begli]}
  - {of: grande, pos: adjective, form: singular, words: [gran]}
  - {of: migliore, pos: adjective, form: singular, words: [miglior]}
  - {of: peggiore, pos: adjective, form: singular, words: [peggior]}
  # Articles, and prepositions joined with them.
  - {of: il, pos: determiner, words: [il, lo, la, i, gli, le, "l'"]}
  - {of: un, pos: determiner, words: [un, uno, una, "un'"]}
  - {of: di, pos: preposition, words: [di, "d'", del, dello, della, dei, degli, delle, "dell'"]}
  - {of: a, pos: preposition, words: [a, ad, al, allo, alla, ai, agli, alle, "all'"]}
  - {of: da, pos: preposition, words: [da, dal, dallo, dalla, dai, dagli, dalle, "dall'"]}
  - {of: in, pos: preposition, words: [in, nel, nello, nella, nei, negli, nelle, "nell'"]}
  - {of: su, pos: preposition, words: [su, sul, sullo, sulla, sui, sugli, sulle, "sull'"]}
  - {of: con, pos: preposition, words: [con, col, coi]}
