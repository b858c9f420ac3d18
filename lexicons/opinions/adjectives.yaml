# Adjectives and participles that praise or criticise whatever they describe.
opinions:
  # High praise.
  - polarity: positive
    pos: adjective
    strength: 3
    words: [ottimo, eccellente, eccezionale, perfetto, fantastico, meraviglioso, splendido, stupendo,
      magnifico, straordinario, favoloso, superbo, superlativo, eccelso, strepitoso, spettacolare,
      sensazionale, fenomenale, formidabile, sublime, divino, impeccabile, ineccepibile, irreprensibile,
      inappuntabile, insuperabile, imbattibile, impagabile, ineguagliabile, impareggiabile, incomparabile,
      inimitabile, inarrivabile, indimenticabile, memorabile, incantevole, paradisiaco, idilliaco,
      fiabesco, magico, grandioso, mitico, stratosferico, galattico, sbalorditivo, stupefacente, esemplare,
      encomiabile, ammirevole, ottimale, ideale, invidiabile, spaziale, entusiasmante, esaltante, mirabile,
      inestimabile, magistrale, epico, fantasmagorico, portentoso, superstellato, intramontabile,
      irrinunciabile]

  # Loan words and slang.
  - polarity: positive
    pos: adjective
    strength: 3
    words: [top, super, wow, excellent, perfect, amazing, fabulous, wonderful, great, superb, awesome,
      extralusso, supertop]

  # Plain praise.
  - polarity: positive
    pos: adjective
    words: [buono, buon, bello, bel, bei, begli, carino, grazioso, gradevole, piacevole, positivo, valido,
      delizioso, apprezzabile, lodevole, pregevole, efficace, utile, prezioso, interessante, speciale,
      affascinante, attraente, invitante, accattivante, emozionante, sorprendente, soddisfacente,
      appagante, gratificante, convincente, migliore, miglior, meritevole, affidabile, azzeccato,
      indovinato, pregiato, ricercato, originale, gradito, figo, fico, cool, good, nice, lovely, curato,
      accurato, organizzato, funzionante, intelligente, ingegnoso, innovativo, vincente, provvidenziale,
      benefico, rassicurante, godibile, protetto, ecologico, ecosostenibile, inclusivo, facile, agevole,
      gioioso, festoso, allegro, armonioso, allettante, ameno, intrigante, invogliante, egregio,
      fantasioso, creativo, favorevole, performante, istruttivo, spensierato, sapiente, intuitivo,
      lungimirante, promettente, rinomato, meritato, strabello, strabuono, moderno]

  # Mild praise.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [ok, discreto, decente, dignitoso, decoroso, accettabile, passabile, sufficiente, adeguato,
      idoneo, appropriato, consono, adatto, rispettabile, sopportabile, tollerabile, corrispondente,
      conforme, veritiero]

  # Looks and upkeep of the building.
  - polarity: positive
    pos: adjective
    aspect: other
    open: true
    words: [elegante, raffinato, signorile, chic, prestigioso, sontuoso, sfarzoso, maestoso, imponente,
      caratteristico, pittoresco, suggestivo, romantico, scenografico, stiloso, trendy, glamour, charmant,
      ristrutturato, rinnovato, restaurato, rimodernato, ammodernato, riammodernato, rigoglioso,
      lussureggiante, fiorito, rifinito, sobrio, riverniciato]

  # Clean.
  - polarity: positive
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    words: [pulito, lindo, igienizzato, sanificato, disinfettato, immacolato, splendente, candido, clean,
      superpulito, strapulito, ripulito, igienico]

  # Tidy, sweet-smelling.
  - polarity: positive
    pos: adjective
    aspect: cleanliness
    open: true
    words: [profumato, lucido, luccicante, scintillante, riordinato]

  # Room to move and ease of use.
  - polarity: positive
    pos: adjective
    aspect: comfort
    open: true
    words: [comodo, confortevole, spazioso, ampio, accogliente, capiente, funzionale, pratico, ergonomico,
      vivibile, abitabile, luminoso, arioso, areato, aerato, arieggiato, ventilato, soleggiato, lussuoso,
      ovattato, avvolgente, rilassante, riposante, rigenerante, distensivo, supercomodo, confortabile,
      cozy, cosy, comfortable, climatizzato, amplio]

  # Quiet.
  - polarity: positive
    pos: adjective
    aspect: comfort
    open: true
    words: [silenzioso, tranquillo, quieto, calmo, pacifico, rasserenante]

  # Soundproof.
  - polarity: positive
    pos: adjective
    aspect: comfort
    class: [decisive]
    words: [insonorizzato, fonoassorbente]

  # Manners and skill, said only of people.
  - polarity: positive
    pos: adjective
    aspect: staff
    class: [decisive]
    words: [gentile, cortese, cordiale, educato, premuroso, affabile, garbato, sorridente, professionale,
      competente, servizievole, scrupoloso, zelante, solerte, sollecito, comprensivo, empatico, accomodante,
      collaborativo, affettuoso, amorevole, galante, beneducato, volenteroso, instancabile, infaticabile,
      supergentile, superdisponibile]

  # Manners and skill, sometimes said of things.
  - polarity: positive
    pos: adjective
    aspect: staff
    open: true
    words: [disponibile, simpatico, bravo, attento, efficiente, ospitale, caloroso, amichevole, amabile,
      adorabile, paziente, puntuale, preciso, celere, tempestivo, esperto, qualificato, socievole,
      gioviale, spiritoso, brillante, flessibile, esauriente, esaustivo, rispettoso, diligente, meticoloso,
      operoso, laborioso, intraprendente, propositivo, proattivo, motivato, affiatato, dinamico, energico,
      carismatico, talentuoso, sincero, leale, altruista, svelto, abile, friendly, helpful, poliglotta,
      multilingue, personalizzato, coccolato, viziato, risolutivo, tollerante, appassionato]

  # Food.
  - polarity: positive
    pos: adjective
    aspect: amenities
    open: true
    words: [abbondante, gustoso, squisito, saporito, prelibato, appetitoso, succulento, goloso, sfizioso,
      genuino, fragrante, ricco, variegato, assortito, diversificato, vasto, generoso, copioso, lauto,
      luculliano, nutriente, stuzzicante, delicato, ghiotto, sano, gourmet, sfornato, rifornito]

  # Just fit to eat.
  - polarity: positive
    pos: adjective
    strength: 1
    aspect: amenities
    open: true
    words: [mangiabile, commestibile, bevibile]

  # Facilities and entertainment.
  - polarity: positive
    pos: adjective
    aspect: amenities
    open: true
    words: [attrezzato, accessoriato, equipaggiato, divertente, coinvolgente, spassoso, esilarante,
      stimolante, trascinante, ombreggiato, ombroso, custodito, sorvegliato, videosorvegliato, cristallino,
      limpido, superattrezzato, balneabile, ombreggiante]

  # Given at no charge.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [gratuito, gratis, free, incluso, illimitato]

  # Worth the money.
  - polarity: positive
    pos: adjective
    aspect: value
    class: [decisive]
    words: [conveniente, abbordabile, competitivo, concorrenziale, modico]

  # Fairly priced.
  - polarity: positive
    pos: adjective
    aspect: value
    open: true
    words: [onesto, ragionevole, equo, congruo, proporzionato, commisurato, vantaggioso]

  # Well placed.
  - polarity: positive
    pos: adjective
    aspect: location
    class: [decisive]
    words: [strategico, baricentrico]

  # Easy to reach, or with a view.
  - polarity: positive
    pos: adjective
    aspect: location
    open: true
    words: [raggiungibile, panoramico, mozzafiato, incontaminato, privilegiato]

  # Open to all, or usable.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [accessibile, fruibile, utilizzabile, praticabile]

  # A happy guest.
  - polarity: positive
    pos: adjective
    class: [feeling]
    words: [soddisfatto, contento, felice, entusiasta, incantato, estasiato, affascinato, appagato,
      rilassato, rigenerato, grato, riconoscente, lieto, innamorato, entusiasmato, deliziato, ammaliato,
      conquistato]

  # Recommended.
  - polarity: positive
    pos: adjective
    class: [verdict]
    words: [consigliato, consigliabile, raccomandato, raccomandabile, straconsigliato, superconsigliato,
      imperdibile, promosso]

  # Strong blame.
  - polarity: negative
    pos: adjective
    strength: 3
    words: [pessimo, orribile, orrendo, terribile, tremendo, schifoso, disgustoso, vergognoso, scandaloso,
      indecente, inaccettabile, inammissibile, intollerabile, insopportabile, disastroso, catastrofico,
      osceno, ignobile, indegno, infimo, allucinante, agghiacciante, raccapricciante, ripugnante, rivoltante,
      ributtante, repellente, vomitevole, nauseante, stomachevole, abominevole, atroce, spaventoso, mostruoso,
      terrificante, infernale, pietoso, penoso, inqualificabile, imperdonabile, inconcepibile, inaudito,
      improponibile, impresentabile, inguardabile, indecoroso, deplorevole, oltraggioso, immondo, infame,
      traumatico, drammatico, tragico, devastante, fallimentare, fantozziano, orripilante, aberrante, horror,
      terrible, horrible, awful, merdoso, peggiore, peggior, inclassificabile, invedibile]

  # Plain blame.
  - polarity: negative
    pos: adjective
    words: [brutto, cattivo, scarso, scadente, mediocre, deludente, negativo, sgradevole, spiacevole,
      insufficiente, inadeguato, insoddisfacente, carente, lacunoso, deficitario, inefficace, inutile,
      assurdo, imbarazzante, discutibile, opinabile, criticabile, infelice, inadatto, inidoneo,
      inappropriato, inopportuno, increscioso, irritante, snervante, stressante, frustrante, estenuante,
      esasperante, seccante, sconcertante, sconfortante, avvilente, umiliante, mortificante,
      demoralizzante, preoccupante, inquietante, problematico, difficoltoso, difficile, complicato,
      macchinoso, faticoso, impossibile, eccessivo, esagerato, sbagliato, errato, ingiusto, ingiustificato,
      ingiustificabile, immeritato, incomprensibile, insensato, illogico, irragionevole, approssimativo,
      sommario, superficiale, raffazzonato, improvvisato, arrangiato, rabberciato, incompleto,
      inaffidabile, precario, dozzinale, pacchiano, kitsch, grottesco, patetico, misero, miserabile,
      insignificante, sopravvalutato, limitante, penalizzante, scoraggiante, fastidioso, odioso,
      disdicevole, riprovevole, sfavorevole, sfortunato, nocivo, dannoso, illegale, abusivo, anomalo, bad,
      poor, interminabile, introvabile, confuso, confusionario, dispersivo, disorganizzato, caotico, grave,
      inconsistente, incoerente, indesiderato, invasivo, pretenzioso, inelegante, restrittivo, inesatto,
      incasinato, maledetto, inspiegabile, sgradito, dubbio]

  # Mild blame.
  - polarity: negative
    pos: adjective
    strength: 1
    words: [anonimo, banale, impersonale, scialbo, basico, basilare, minimale, risicato, striminzito,
      stentato, perfettibile, altalenante, basic]

  # Danger and deceit.
  - polarity: negative
    pos: adjective
    words: [pericoloso, rischioso, insicuro, pericolante, scivoloso, sdrucciolevole, tagliente, incustodito,
      ingannevole, fuorviante, falso, menzognero, truffaldino, fraudolento, fasullo, illusorio, ritoccato,
      fantomatico, difforme]

  # Age and neglect of the building.
  - polarity: negative
    pos: adjective
    aspect: other
    open: true
    words: [datato, vetusto, antiquato, obsoleto, fatiscente, decadente, decrepito, cadente, diroccato,
      malandato, malmesso, malridotto, malconcio, trasandato, trascurato, degradato, deteriorato, invecchiato,
      vecchiotto, sorpassato, demodé, squallido, triste, deprimente, desolante, lugubre, tetro, spettrale,
      sciatto, incolto, maltenuto, semiabbandonato, retrodatato]

  # Worn or broken.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    words: [rotto, guasto, difettoso, malfunzionante, inutilizzabile, inservibile, inagibile,
      impraticabile, danneggiato, rovinato, usurato, logoro, consunto, sdrucito, strappato, bucato,
      scucito, sfilacciato, sbiadito, scolorito, scrostato, scheggiato, sbeccato, crepato, graffiato,
      ammaccato, sfondato, sfasciato, scassato, sgangherato, traballante, instabile, cigolante,
      scricchiolante, gocciolante, sbilenco, storto, deformato, infossato, sformato, divelto, scardinato,
      penzolante, fulminato, intasato, otturato, ostruito, allagato, inceppato, bloccato, arrugginito,
      corroso, marcio, rattoppato, spaccato, distrutto, ossidato, screpolato, sfaldato, scortecciato,
      semiotturato, martoriato, rigonfiato, tappato]

  # Dirty.
  - polarity: negative
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    words: [sporco, macchiato, impolverato, polveroso, incrostato, ammuffito, muffoso, ingiallito, annerito,
      unto, appiccicoso, imbrattato, insudiciato, chiazzato, antigienico, insalubre, infangato, dirty,
      impestato, schizzato]

  # Filthy.
  - polarity: negative
    pos: adjective
    strength: 3
    aspect: cleanliness
    class: [decisive]
    words: [lurido, sudicio, lercio, sozzo, zozzo, infestato, putrido, bisunto]

  # Smelly, untidy, murky.
  - polarity: negative
    pos: adjective
    aspect: cleanliness
    open: true
    words: [nauseabondo, pestilenziale, disordinato, torbido, melmoso, fangoso, viscido, stagnante,
      malsano, sgualcito, stropicciato, irrespirabile, intorbidito]

  # Cramped or awkward.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    words: [scomodo, stretto, angusto, minuscolo, microscopico, ristretto, claustrofobico, soffocante,
      opprimente, asfissiante, afoso, torrido, surriscaldato, umido, buio, cupo, fioco, spoglio, scarno,
      spartano, disadorno, inospitale, invivibile, inabitabile, disagevole, ingombrante, sacrificato, stipato,
      ammassato, appiccicato, pigiato, lillipuziano, ruvido, bitorzoluto, accecante, addossato, incastrato]

  # Noisy.
  - polarity: negative
    pos: adjective
    aspect: comfort
    class: [decisive]
    words: [rumoroso, chiassoso, assordante, fragoroso, rimbombante, martellante, frastornante, insonne,
      molesto, noisy]

  # Crowded or badly equipped.
  - polarity: negative
    pos: adjective
    aspect: amenities
    open: true
    words: [affollato, sovraffollato, strapieno, gremito, congestionato, sottodimensionato, sguarnito,
      sfornito, inaccessibile, noioso, monotono, ripetitivo]

  # Bad manners and lack of skill.
  - polarity: negative
    pos: adjective
    aspect: staff
    class: [decisive]
    words: [scortese, maleducato, sgarbato, scorbutico, scontroso, arrogante, antipatico, villano, cafone,
      screanzato, insolente, strafottente, supponente, presuntuoso, saccente, altezzoso, spocchioso,
      sprezzante, indisponente, irrispettoso, incompetente, impreparato, incapace, inesperto, svogliato,
      menefreghista, scostante, burbero, musone, imbronciato, scocciato, seccato, sbrigativo, maldisposto,
      ineducato, irriverente, impertinente, prepotente, permaloso, lunatico, inetto, imbranato, negligente,
      disonesto, bugiardo, rude, snob, zotico, antiprofessionale, astioso, stizzito, sfacciato, nullafacente]

  # Faults of manner, sometimes said of things.
  - polarity: negative
    pos: adjective
    aspect: staff
    open: true
    words: [brusco, distaccato, indifferente, disinteressato, distratto, disattento, inefficiente,
      indisponibile, irreperibile, latitante, ostile, aggressivo, offensivo, minaccioso, invadente,
      insistente, assillante, pressante, polemico, scorretto, rozzo, volgare, incivile, ignorante, pigro,
      apatico, annoiato, frettoloso, impacciato, inflessibile, intransigente, fiscale, insensibile, evasivo,
      impreciso, insofferente, isterico, razzista, discriminatorio, tirchio, avaro, taccagno, glaciale,
      disinformato, indisciplinato, malfidato]

  # Poor food.
  - polarity: negative
    pos: adjective
    aspect: amenities
    open: true
    words: [povero, insipido, insapore, sciapo, scondito, scotto, stracotto, bruciato, bruciacchiato,
      raffermo, stantio, rancido, scaduto, avariato, gommoso, stopposo, annacquato, acquoso, indigesto,
      stucchevole, oleoso, rinsecchito, appassito, riciclato, razionato, colloso, plasticoso, contingentato]

  # Unfit to eat.
  - polarity: negative
    pos: adjective
    strength: 3
    aspect: amenities
    open: true
    words: [immangiabile, imbevibile, incommestibile]

  # Dear.
  - polarity: negative
    pos: adjective
    aspect: value
    class: [decisive]
    words: [caro, costoso, dispendioso, oneroso, esoso, sovrapprezzato, antieconomico, expensive, strapagato]

  # Very dear.
  - polarity: negative
    pos: adjective
    strength: 3
    aspect: value
    class: [decisive]
    words: [esorbitante, proibitivo, astronomico]

  # Out of proportion.
  - polarity: negative
    pos: adjective
    aspect: value
    open: true
    words: [spropositato, sproporzionato, gonfiato, maggiorato, svantaggioso, folle]

  # A connection that comes and goes.
  - polarity: negative
    pos: adjective
    aspect: wifi
    open: true
    words: [intermittente, discontinuo]

  # Badly placed.
  - polarity: negative
    pos: adjective
    aspect: location
    class: [decisive]
    words: [decentrato, periferico, sperduto, malfamato, irraggiungibile, malservito]

  # Lonely or busy surroundings.
  - polarity: negative
    pos: adjective
    aspect: location
    open: true
    words: [desolato, trafficato, impervio, dissestato, sconnesso, tortuoso, losco]

  # An unhappy guest.
  - polarity: negative
    pos: adjective
    class: [feeling]
    words: [deluso, insoddisfatto, scontento, amareggiato, dispiaciuto, arrabbiato, infastidito, irritato,
      indignato, disgustato, schifato, inorridito, allibito, basito, esterrefatto, sconcertato, scioccato,
      sconvolto, esasperato, frustrato, stressato, pentito, perplesso, furioso, furibondo, incazzato,
      nauseato, rammaricato, contrariato, truffato, fregato, raggirato, ingannato, derubato, maltrattato,
      umiliato, imbestialito, impaurito, spaventato]

  # Advised against.
  - polarity: negative
    pos: adjective
    class: [verdict]
    words: [sconsigliato, sconsigliabile, bocciato]

  # There for the guest.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [a disposizione]

  # Fleeced.
  - polarity: negative
    pos: adjective
    aspect: value
    class: [decisive]
    words: [spennato, spolpato]

  # As good as free.
  - polarity: positive
    pos: adjective
    aspect: value
    class: [decisive]
    words: [regalato]

  # Smelly.
  - polarity: negative
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    words: [puzzolente, maleodorante, fetido, puzzoso]
