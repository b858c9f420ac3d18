# Idioms, similes, slang, and the colloquial or rarer adjectives and nouns.
opinions:
  # Colloquial high praise.
  - polarity: positive
    pos: adjective
    strength: 3
    words: [da sballo, da standing ovation, da medaglia, da podio, da copertina, da rivista, da nababbi,
      da pascià, da dieci e lode, da 10 e lode, da lasciare a bocca aperta, da perdere la testa,
      da fare girare la testa, da prendere a esempio, da clonare, da encomio, da primato, da far invidia,
      di un altro pianeta, di un altro livello, di un'altra categoria, di alta classe, di alta scuola,
      di gran lusso, di gran pregio, di alto rango, di prima categoria, di serie a, di lusso sfrenato,
      fuori classe, fuori dall'ordinario, fuori serie, coi controfiocchi, con i controfiocchi,
      con la a maiuscola, con la h maiuscola, con la s maiuscola, con la v maiuscola, con la p maiuscola,
      con la c maiuscola, con la o maiuscola, più unico che raro, come nei sogni, come nelle favole,
      senza confronti, senza uguali, senza sbavature, a cinque stelle lusso, oltre ogni immaginazione,
      oltre ogni previsione, oltre ogni rosea aspettativa, oltre le più rosee aspettative,
      oltre le più rosee previsioni, una spanna sopra, un gradino sopra, strafigo, ganzo, megagalattico,
      supersonico, celestiale, principesco, faraonico, trionfale, sfavillante, sfolgorante, smagliante,
      fatato, onirico, inebriante, elettrizzante, travolgente, irresistibile, irripetibile, insostituibile,
      sopraffino, prodigioso, geniale, leggendario, commovente, toccante, inarrestabile, idillico,
      ineguagliato, insuperato, fantastic, beautiful, outstanding, gorgeous]

  # Rarer praise.
  - polarity: positive
    pos: adjective
    words: [ammirabile, stimabile, ragguardevole, rimarchevole, degno di lode, degno di menzione,
      degno di questo nome, degno di tale nome, meritorio, benfatto, ben riuscito, ben congegnato,
      ben concepito, ben progettato, ben rodato, ben oliato, ben calibrato, ben dosato, collaudato, rodato,
      equilibrato, bilanciato, seducente, ammaliante, avvincente, appassionante, incoraggiante, confortante,
      rincuorante, corroborante, tonificante, rinfrancante, ritemprante, rivitalizzante, energizzante,
      rinfrescante, salubre, proficuo, fruttuoso, versatile, sfruttabile, adorato, benvoluto,
      all'ultimo grido, su misura, ad hoc, a prova di bambino, in piena regola, come nuovo,
      come da aspettative, come promesso, come da accordi, come dovrebbe essere, come piace a me,
      come piace a noi, perbene, tranquillizzante, inconfondibile, eccitante, agibile, usufruibile, gestibile,
      confacente, attendibile, credibile, lusinghiero]

  # Rarer words for good looks.
  - polarity: positive
    pos: adjective
    aspect: other
    open: true
    words: [civettuolo, vezzoso, leggiadro, aggraziato, fascinoso, ridente, bucolico, verdeggiante,
      instagrammabile, fotogenico, stylish, fashion, sciccoso, sofisticato, blasonato, tirato a nuovo,
      messo a nuovo, rifatto a nuovo, fresco di ristrutturazione, fresco di restauro, fresco di pittura,
      nuovo fiammante, fiammante, ben rifinito, ben restaurato, di buon gusto, di gran gusto, pieno di storia,
      pieno di fascino, pieno di carattere, pieno di personalità, ricco di storia, ricco di fascino,
      ricco di carattere, ricco di personalità, tenuto come un gioiello, manutenuto, ultramoderno,
      avveniristico, tecnologico, evocativo]

  # Working like a charm.
  - polarity: positive
    pos: phrase
    words: [andare come un treno, andare come una scheggia, andare come un razzo, andare come un fulmine,
      andare come un missile, andare come il vento, filare come un treno, filare come una scheggia,
      viaggiare come un treno, viaggiare come una scheggia, correre come un treno,
      correre come una scheggia, come un orologio, orologio svizzero, andare a mille, andare a razzo,
      andare a bomba, andare per il meglio, andare per il verso giusto, spaccare il minuto,
      spaccare il secondo, non perdere un colpo, non fare una piega, non fare una grinza,
      non sbagliare un colpo, non sbagliarne una, non lasciare nulla al caso, non lasciare niente al caso,
      non temere confronti, non temere rivali, non avere paragoni, non avere uguali,
      non potere andare meglio, non potere capitare meglio, non avere nulla da invidiare,
      nulla è lasciato al caso, nulla lasciato al caso, nulla fuori posto, nulla da lamentare,
      nulla da criticare, nulla da contestare, nulla da appuntare, nulla da cambiare,
      niente è lasciato al caso, niente lasciato al caso, niente fuori posto, niente da lamentare,
      niente da criticare, niente da contestare, niente da appuntare, niente da cambiare,
      calzare a pennello, cadere a pennello, cadere a fagiolo, colpire nel segno, cogliere nel segno,
      fare bingo, fare faville, fare furore, fare un figurone, fare sognare, fare la sua figura,
      fare invidia, vincere a mani basse, vincere su tutto, lasciare a bocca aperta,
      restare a bocca aperta, rimanere a bocca aperta, rifare gli occhi, riempire gli occhi,
      riempire il cuore, toccare il cielo con un dito, brodo di giuggiole, valere da solo, valere da sola,
      valere la vacanza, valere il soggiorno, valere la visita, valere la sosta, valere oro,
      valere la deviazione, valere le stelle, valere tutte le stelle, valere le sue stelle,
      meritare una stella in più, meritare il viaggio, cosa volere di più, cosa chiedere di più,
      cosa desiderare di più, che chiedere di più, cos'altro chiedere di più, cosa si vuole di più,
      che vuoi di più, che si vuole di più, quello che cercavamo, quello che cercavo, quello che ci voleva,
      quello che ci serviva, ciò che cercavamo, ciò che cercavo, ad avercene, avercene, dieci su dieci,
      10 su 10, in un batter d'occhio, in un baleno, in quattro e quattr'otto, in men che non si dica,
      in tempo record, a tempo di record, detto fatto, senza intoppi, senza pensieri, nei minimi dettagli,
      nei minimi particolari, con amore, una scheggia, non trovare di meglio, difficile trovare di meglio,
      una scoperta, una vera scoperta, una gran scoperta, sembrare di essere in un film,
      sembrare di essere in una fiaba, sembrare di essere in una favola, sembrare di essere in un sogno,
      sembrare di essere in una cartolina, sembrare di essere in un quadro, come in una fiaba,
      come in una favola, come in un sogno, come in una cartolina, come in un quadro, uscito da una fiaba,
      uscito da una favola, uscito da un film, uscito da una rivista, non avere potuto chiedere di più,
      non avere potuto chiedere di meglio, non avere potuto desiderare di più,
      non avere potuto desiderare di meglio, non avere potuto scegliere di meglio,
      non avere potuto trovare di meglio, meglio del previsto, meglio delle foto, meglio che in foto,
      meglio di quanto pensassi, meglio di quanto pensassimo, meglio di ogni aspettativa,
      meglio delle aspettative, meglio che a casa, oltre le attese, oltre le mie attese,
      oltre le nostre attese, oltre ogni attesa, scelta azzeccata, scelta vincente,
      non rinunciare per nulla al mondo, non cambiare per nulla al mondo, non scambiare per nulla al mondo,
      rifare sicuramente, rifare di sicuro, rifare volentieri, rifare al più presto, rifare mille volte,
      ripetere sicuramente, mi manca già, ci manca già, già ci manca, già mi manca, chi ci va ci torna,
      chi ci va ci ritorna, assolutamente da vedere, da andare assolutamente, un motivo ci sarà,
      parlare da sé, fare battere il cuore, fare brillare gli occhi, fare stare bene, regalare emozioni,
      regalare un bel ricordo, regalare bei ricordi, lasciare un bel ricordo, lasciare bei ricordi,
      tornare col sorriso, tornare rigenerato, ripartire col sorriso, ripartire rigenerato,
      a prova di bomba, reggere il confronto, uscire a testa alta, dare soddisfazione,
      tutto secondo i piani, tutto come previsto, tutto come da programma, avere tutte le carte in regola,
      avere il suo perché, avere un suo perché, carte in regola, mettere d'accordo tutti,
      mettere di buon umore, mettere allegria, ce n'è per tutti]

  # Things that stand for the best.
  - polarity: positive
    pos: noun
    strength: 3
    words: [una bomba, un vero spettacolo, cannonata, sballo, spasso, libidine, sciccheria, chiccheria,
      gioiellino, idillio, apoteosi, tripudio, sogno a occhi aperti, un sogno, vero sogno, una garanzia,
      spettacolo della natura, una rivelazione, una benedizione, una manna, una salvezza, mosca bianca,
      perla rara, merce rara, tesoro nascosto, pezzo di paradiso, isola felice, paese dei balocchi,
      paese della cuccagna, cuccagna, colpo di fortuna, boccata d'aria, boccata d'ossigeno,
      balsamo per l'anima, festa per gli occhi, macchina perfetta, figurone, successone, vacanzona,
      fuoriclasse, rarità, beatitudine, estasi, delizia per gli occhi, magnificenza, sontuosità, maestria,
      quid in più, vera bomba, una pacchia]

  # Good people.
  - polarity: positive
    pos: noun
    aspect: staff
    class: [decisive]
    words: [un angelo, angelo custode, un mito, un fenomeno, forza della natura, pezzo di pane,
      pasta d'uomo, cuore d'oro, persona d'oro, ragazzo d'oro, ragazza d'oro, gente d'oro, vero signore,
      gran signora, gentiluomo, galantuomo, vero professionista, grande professionista,
      perfetto padrone di casa, anfitrione, pazienza di giobbe, pazienza infinita, pazienza certosina,
      santa pazienza, miniera di informazioni, miniera di consigli, pozzo di informazioni,
      pozzo di consigli, calore umano, savoir faire, bon ton, buone maniere, olio di gomito,
      spirito di squadra]

  # Rarer virtues of staff.
  - polarity: positive
    pos: noun
    aspect: staff
    open: true
    class: [virtue]
    words: [signorilità, affettuosità, amorevolezza, bonarietà, giovialità, solarità, premurosità, garbatezza,
      diligenza, zelo, abnegazione, operosità, intraprendenza, lealtà, schiettezza, sincerità, galanteria,
      convivialità, spontaneità, carisma, verve, brio, grinta, buonumore, altruismo, meticolosità]

  # Rarer words for good manners.
  - polarity: positive
    pos: adjective
    aspect: staff
    open: true
    words: [bonario, cordialone, riguardoso, benevolo, magnanimo, caritatevole, coscienzioso, alacre,
      indefesso, inesauribile, spumeggiante, esuberante, brioso, estroverso, espansivo, spigliato, disinvolto,
      schietto, scattante, reattivo, pimpante, grintoso, conviviale, compagnone, simpaticone, giocherellone,
      conciliante, bendisposto, ben educato, ben preparato, ben informato, ben addestrato, sul pezzo,
      di buon cuore, di buonumore, di buon umore, dal cuore grande, col cuore in mano, con il cuore in mano,
      pieno di energia]

  # Treats.
  - polarity: positive
    pos: noun
    aspect: amenities
    open: true
    words: [manicaretto, ghiottoneria, golosità, sfiziosità, scorpacciata, abbuffata, bendidio,
      paradiso dei golosi, trionfo di sapori, esplosione di sapori, festa per il palato,
      piacere per il palato, delizia per il palato, coccola per il palato]

  # Rarer words for good food.
  - polarity: positive
    pos: adjective
    aspect: amenities
    open: true
    words: [succoso, polposo, cremoso, friabile, fumante, saporoso, sapido, pantagruelico, opulento,
      sovrabbondante, imbandito, strabordante, digeribile, dissetante, verace, ruspante, cotto a puntino,
      al dente, da gourmet, da ristorante stellato, da bis, da acquolina, da leccarsi i baffi, ben condito,
      ben impiattato, ben rifornito]

  # Gleaming clean.
  - polarity: positive
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    words: [specchiato, splendido splendente, da sala operatoria, come una sala operatoria, senza una macchia,
      odoroso di pulito, lavato di fresco, bianco candido, inamidato, spotless]

  # Colloquial strong blame.
  - polarity: negative
    pos: adjective
    strength: 3
    words: [da piangere, da mani nei capelli, da voltastomaco, da ricovero, da manicomio, da arresto,
      da codice penale, da querela, da bocciare, da cancellare, da censura, da quarto mondo,
      da campo profughi, da carcere, da lager, da barzelletta, da spavento, da latte alle ginocchia,
      da fare paura, da fare spavento, da mettersi a piangere, da rottamare, da discarica, da pezzenti,
      da bollino nero, da bollino rosso, da cartellino rosso, da striscia la notizia, da fantozzi,
      ai limiti della decenza, ai limiti dell'assurdo, ai limiti della legalità,
      ai limiti della sopportazione, ai limiti dell'umano, al limite dell'assurdo, al limite della legalità,
      al limite dell'umano, al limite della truffa, al limite dell'indecenza, oltre ogni limite,
      senza vergogna, senza ritegno, senza pudore, senza speranza, fuori di testa, fuori da ogni logica,
      fuori dalla grazia di dio, del cavolo, del cazzo, di cacca, di infima categoria, di infimo ordine,
      di quinta categoria, di ultima categoria, di serie c, di serie z, disumano, inumano, abietto,
      spregevole, esecrabile, deprecabile, detestabile, obbrobrioso, schifido, stomacante, nefasto, funesto,
      sciagurato, rovinoso, apocalittico, infausto, insostenibile, impensabile, indicibile, innominabile,
      indifendibile, inescusabile, irricevibile, inascoltabile, infrequentabile, ingestibile, demenziale,
      delirante, kafkiano, tragicomico, farsesco, scioccante, traumatizzante, angosciante, straziante,
      massacrante, micidiale, criminale, vessatorio, degradante, disgraziato, miserevole, pidocchioso,
      sordido, laido, fetente, disgusting, worst]

  # Rarer blame.
  - polarity: negative
    pos: adjective
    words: [bruttarello, raccogliticcio, abborracciato, posticcio, pasticciato, arronzato, dilettantesco,
      dilettantistico, pressappochista, pressapochista, sconclusionato, strampalato, scriteriato,
      sconsiderato, irresponsabile, inconcludente, infruttuoso, controproducente, farraginoso, cervellotico,
      burocratico, arzigogolato, contorto, astruso, ambiguo, equivoco, contraddittorio, pretestuoso,
      arbitrario, iniquo, indebito, illecito, inattendibile, inverosimile, taroccato, farlocco, fittizio,
      contraffatto, pompato, sovrastimato, decantato, sbandierato, manchevole, difettato, fallato, fallace,
      disfunzionale, disagiato, malagevole, arduo, gravoso, sfiancante, spossante, logorante, stancante,
      tedioso, barboso, palloso, soporifero, urtante, scocciante, sconveniente, scoraggiato, disarmante,
      sconsolante, allarmante, disturbante, punitivo, insulso, sciapito, inadempiente, disatteso, malfatto,
      malgestito, malpensato, mal pensato, mal progettato, mal concepito, mal riuscito, mal strutturato,
      mal distribuito, mal curato, mal funzionante, mal posizionato, fatto coi piedi, fatto con i piedi,
      fatto alla buona, buttato lì, di ripiego, di risulta, di bassa qualità, di scarso valore,
      di basso profilo, di serie d, da rigattiere, da dilettanti, cheap, trash, cafonal, tamarro, coatto,
      burino, sfigato, scrauso, moscio, smorto, incessante, crudele, stupido, brutale, improprio, incongruo,
      irrazionale, ingiudicabile, malvagio, meschino, ignominioso, immorale, scellerato, insano, malaugurato,
      stridente, stonato, sballato, sfasato, sbilanciato, squilibrato, disomogeneo, incostante, saltuario,
      sporadico, tardivo, intempestivo, ritardatario, irrisolto, inevaso, inascoltato, incompiuto,
      irrimediabile, irreparabile, irrecuperabile, illeggibile, invalicabile, impercorribile, intransitabile,
      infattibile, irrealizzabile, semidistrutto, ossessivo, occulto]

  # Rarer words for age and gloom.
  - polarity: negative
    pos: adjective
    aspect: other
    open: true
    words: [scalcinato, scalcagnato, sgarrupato, sbrecciato, sbrindellato, malconservato, malcurato, dismesso,
      disastrato, decaduto, sfiorito, appannato, antidiluviano, giurassico, anacronistico, attempato,
      vecchio come il cucco, stravecchio, superato dai tempi, retrogrado, carcerario, cimiteriale, funereo,
      sepolcrale, macabro, tristanzuolo, mesto, malinconico, inestetico, antiestetico, sgraziato, spaiato,
      spelacchiato, da ospizio, da pensioncina, da rottamazione, in disuso, in sfacelo, in decadenza,
      in disarmo, in malora, in stato pietoso, in condizioni pietose, allo sfascio, alla deriva,
      in là con gli anni, lasciato a se stesso]

  # Rarer words for wear and discomfort.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    words: [lacero, lacerato, squarciato, sforacchiato, bucherellato, tarmato, infeltrito, rammendato,
      slabbrato, smollato, sfibrato, sfatto, afflosciato, floscio, avvallato, incurvato, affossato, spigoloso,
      legnoso, cartonato, ispido, incrinato, lesionato, sbeccucciato, scorticato, rugginoso, malfermo,
      ballonzolante, pencolante, sconquassato, disassato, sghembo, malchiuso, smagnetizzato, fradicio, madido,
      umidiccio, bagnaticcio, infreddolito, intirizzito, assiderato, accaldato, infuocato, arroventato,
      canicolare, asfittico, tenebroso, semibuio, cavernoso, inscatolato, accatastato, accalcato, ammucchiato,
      ammonticchiato, indolenzito, dolorante, anchilosato, acciaccato, rintronato, stordito, assonnato,
      come carta vetrata, come la carta vetrata, come un'amaca, come una tavola, come un mattone,
      come il cemento, come un macigno, come una sottiletta, come un'ostia, come un trattore,
      come un elicottero, come un frullatore, di carta vetrata, duro come un mattone, duro come il cemento,
      duro come il legno, duro come una tavola, duro come una pietra, duro come un macigno, a forma di amaca,
      a forma di conca, a forma di banana]

  # Rarer discomforts.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    class: [nuisance]
    words: [carta vetrata, cartavetro, tavolaccio, pagliericcio, avvallamento, squarcio, bruciatura,
      scrostatura, sbeccatura, scalfittura, ammaccatura, rattoppo, calcinaccio, sgocciolio, stillicidio,
      ristagno, rigurgito, intasamento, otturazione, pozzanghera, pantano, acquitrino, fanghiglia, polverone,
      calura, canicola, arsura, sbalzo di temperatura, sbalzo termico, claustrofobia, lombalgia, sciatica,
      emicrania, prurito, puntura, ponfo, livido, bernoccolo, ustione, scottatura, levataccia, nottataccia,
      cortocircuito, corto circuito, black out, avaria, rottura, tafano, calabrone, moscone, nugolo]

  # Rarer noises.
  - polarity: negative
    pos: noun
    aspect: comfort
    class: [decisive, nuisance]
    words: [gazzarra, bailamme, putiferio, pandemonio, strepito, fragore, clamore, boato, tonfo,
      sferragliamento, stridio, gorgoglio, ticchettio, calpestio, scalpiccio, tacchettio, brusio,
      chiacchiericcio, strillo, urlo, latrato, scampanio, martellamento, andirivieni, rumoraccio, tunz tunz]

  # Rarer words for a wretched room.
  - polarity: negative
    pos: noun
    strength: 3
    aspect: comfort
    open: true
    words: [bicocca, spelonca, bunker, sottoscala, sgabuzzino, stambugio, cubicolo, conigliera, baraccopoli,
      favela, tendopoli, campo profughi, trappola per topi, casermone, ecomostro, catorcio, rottame,
      ferrovecchio, trabiccolo, carcassa, residuato bellico, pezzo da museo, sarcofago, prigione, galera,
      casupola, buco di stanza, buchetto]

  # Rarer words for dirt.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    class: [decisive, nuisance]
    words: [lordura, sozzura, zozzume, sozzume, lerciaio, merdaio, mondezza, monnezza, marciume, putridume,
      morchia, unticcio, sbaffo, ditata, colatura, fuliggine, forfora, sputo, cacca, pipì, sterco, guano,
      deiezione, preservativo, profilattico, cerotto usato, assorbente usato, mucillagine, viscidume,
      puzzetta, fetenzia, afrore, effluvio, zaffata, esalazione, odoraccio, bacarozzo, bagarozzo, scarafone,
      pantegana, sorcio, millepiedi, centopiedi, scolopendra, forbicina, pesciolino d'argento, tarma, tarlo,
      bestiaccia, bestiolina, formicaio, ricettacolo]

  # Rarer words for dirty.
  - polarity: negative
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    words: [sozzato, insozzato, inzaccherato, impataccato, impiastricciato, impiastrato, appiccicaticcio,
      attaccaticcio, untuoso, sporchiccio, ingrigito, grigiastro, giallastro, giallognolo, nerastro,
      verdastro, verdognolo, muffito, ammorbante, mefitico, putrescente, putrefatto, pulcioso, verminoso,
      limaccioso, calcificato, impregnato di fumo]

  # Rarer words for bad manners.
  - polarity: negative
    pos: adjective
    aspect: staff
    class: [decisive]
    words: [acidello, inacidito, arcigno, bisbetico, immusonito, ingrugnito, accigliato, corrucciato, torvo,
      truce, stizzoso, irascibile, collerico, iracondo, irritabile, suscettibile, litigioso, attaccabrighe,
      rissoso, manesco, sguaiato, sboccato, scurrile, triviale, becero, buzzurro, cafonesco, borioso, tronfio,
      sdegnoso, sussiegoso, saputello, sbruffone, spaccone, sfrontato, impudente, beffardo, sarcastico,
      derisorio, canzonatorio, dispotico, autoritario, tirannico, dittatoriale, despota, pedante, petulante,
      cavilloso, impiccione, ficcanaso, pettegolo, subdolo, ipocrita, opportunista, venale, avido, spilorcio,
      micragnoso, indolente, sfaticato, scansafatiche, fannullone, lavativo, pelandrone, abulico, demotivato,
      disamorato, noncurante, incurante, smemorato, svampito, stralunato, spaesato, sprovveduto, maldestro,
      goffo, pasticcione, cialtrone, cialtronesco, ottuso, tonto, rimbambito, rincoglionito, idiota,
      imbecille, cretino, stronzo, spazientito, intrattabile, inavvicinabile, algido, omofobo, sessista,
      maschilista, irrintracciabile, simpatico come un calcio, simpatico come una multa,
      simpatico come un mal di denti, pieno di sé, con la luna di traverso]

  # Rarer faults of staff.
  - polarity: negative
    pos: noun
    aspect: staff
    class: [decisive, nuisance]
    words: [sgarberia, cafonata, cafoneria, villanata, scontrosità, boria, spocchia, alterigia, altezzosità,
      saccenza, sfacciataggine, sfrontatezza, impertinenza, faccia tosta, faccia di bronzo, malagrazia,
      malavoglia, malafede, noncuranza, indolenza, pigrizia, lassismo, apatia, inettitudine, dilettantismo,
      cialtroneria, pressappochismo, inesperienza, sbadataggine, dimenticanza, svista, tirchieria, avarizia,
      avidità, taccagneria, aggressività, insofferenza, disprezzo, razzismo, discriminazione, sopruso,
      angheria, offesa, parolaccia, rispostaccia, occhiataccia, battutaccia, modacci, sfuriata, scenata,
      ramanzina, battibecco, diverbio, rimpallo, figuraccia, brutti modi, brutte maniere, cattive maniere,
      mancanza di rispetto, cane rabbioso, sergente di ferro, cerbero, arpia, megera,
      dilettanti allo sbaraglio, armata brancaleone]

  # Rarer words for bad food and dull fun.
  - polarity: negative
    pos: noun
    aspect: amenities
    open: true
    words: [sciacquatura, risciacquatura, acqua sporca, broda, beverone, intruglio, pappone, pastone,
      poltiglia, pappetta, mappazzone, rancio, avanzi, rimasugli, cibaccio, vinaccio, surrogato, sottomarca,
      indigestione, dissenteria, diarrea, nausea, bruciore di stomaco, mortorio, carnaio, bolgia, marasma,
      pigia pigia, parapiglia, assembramento, arrembaggio, tinozza, bagnarola, che barba, che palle]

  # Rarer words for poor food.
  - polarity: negative
    pos: adjective
    aspect: amenities
    open: true
    words: [rancidito, irrancidito, ammosciato, avvizzito, vizzo, rammollito, spappolato, carbonizzato,
      semicrudo, malcotto, mezzo crudo, mezzo congelato, ancora congelato, decongelato, stoppaccioso,
      coriaceo, filaccioso, cartonoso, farinoso, grumoso, slavato, allungato con acqua, diluito, dolciastro,
      immasticabile, indigeribile, miserrimo, misurato col bilancino, saccheggiato, razziato, spazzolato via,
      da autogrill, da refettorio, da mensa aziendale, da mensa scolastica]

  # Rarer words for a swindle.
  - polarity: negative
    pos: noun
    strength: 3
    aspect: value
    class: [decisive]
    words: [ladrata, ladreria, ruberia, latrocinio, strozzinaggio, strozzino, usuraio, sanguisuga, spennata,
      spennatura, mazzata, legnata, sproposito, sperpero, balzello, gabella, speculazione, furbata, furberia,
      furbetto, furfante, lestofante, turlupinatura, bidonata, ladrone, acchiappaturisti, spennapolli]

  # Rarer words for dear.
  - polarity: negative
    pos: adjective
    aspect: value
    class: [decisive]
    words: [stracaro, inabbordabile, sovraprezzato, rincarato, ladresco, piratesco, da rapina, da ladri,
      da usura, da salasso, da gioielleria, da sceicchi, da milionari, da strozzinaggio, fuori budget,
      overpriced]

  # Rarer words for cheap.
  - polarity: positive
    pos: adjective
    aspect: value
    class: [decisive]
    words: [scontatissimo, calmierato, a prezzi stracciati, a basso costo, a basso prezzo, a poco prezzo,
      a prezzo ridotto, a prezzo scontato, lowcost, low-cost]

  # Things that stand for the worst.
  - polarity: negative
    pos: noun
    strength: 3
    words: [boiata, cagata, cazzata, stronzata, vaccata, puttanata, porcata, pagliacciata, buffonata,
      baracconata, barzelletta, carnevalata, pacchianata, accozzaglia, guazzabuglio, pastrocchio, papocchio,
      fiasco, débâcle, debacle, disfatta, caporetto, sciagura, disgrazia, iattura, flagello, piaga, punizione,
      castigo, penitenza, tormento, agonia, via crucis, girone dantesco, girone infernale, manicomio,
      gabbia di matti, delirio, trauma, shock, abominio, aberrazione, nefandezza, sconcio, sconcezza,
      oltraggio, beffa, presa per il culo, presa per il naso, sfascio, macello, bordello, anarchia, miraggio,
      utopia, chimera, vera impresa, impresa titanica, impresa impossibile, impresa ardua, roulette russa,
      faticaccia, sfacchinata, scarpinata, sgobbata, giornataccia, postaccio, alberguccio, robaccia, ciarpame,
      paccottiglia, cianfrusaglia, tortura cinese, pugno nello stomaco, buco nell'acqua, spina nel fianco,
      palla al piede, anello debole, pecora nera, goccia che ha fatto traboccare il vaso, fumo negli occhi,
      promesse da marinaio, cattedrale nel deserto, occasione persa, occasione mancata, occasione sprecata,
      passo falso, scivolone, brutto ricordo, brutto scherzo, brutto colpo]

  # Going badly.
  - polarity: negative
    pos: phrase
    words: [andare come una lumaca, andare come una tartaruga, lento come una lumaca,
      lento come una tartaruga, veloce come una lumaca, veloce come una tartaruga, andare a rotoli,
      andare a rilento, andare a farsi benedire, andare a quel paese, andare a picco, andare a pedali,
      andare a carbone, andare a intermittenza, andare a tratti, mandare all'aria, mandare a monte,
      mandare in bestia, mandare in fumo, mandare su tutte le furie, andare in bestia, andare di traverso,
      andare in fumo, andare in escandescenze, fare ridere i polli, fare piangere, fare paura, fare spavento,
      fare orrore, fare vomitare, fare rabbrividire, fare rabbia, fare tristezza, fare disperare,
      fare passare la voglia, fare passare l'appetito, fare venire il nervoso, fare venire l'ansia,
      fare venire la nausea, fare venire il vomito, fare venire da piangere, fare perdere le staffe,
      fare girare le scatole, fare saltare i nervi, fare a pugni con, fare buon viso a cattivo gioco,
      fare di necessità virtù, fare una fatica, fare fatica, venire da piangere, cadere le braccia,
      cascare le braccia, latte alle ginocchia, perdere le staffe, perdere la calma, perdere punti,
      rompere le scatole, rompere le palle, rottura di scatole, averne abbastanza, averne le tasche piene,
      averne fin sopra i capelli, sudare sette camicie, vedere i sorci verdi, pene dell'inferno,
      passarne di tutti i colori, mangiare le mani, mangiare il fegato, restare interdetto,
      restare con un palmo di naso, restare a mani vuote, restare scottato, rimanere interdetto,
      rimanere con un palmo di naso, rimanere a mani vuote, rimanere scottato, lasciare con un palmo di naso,
      lasciare a mani vuote, non stare né in cielo né in terra, non avere né capo né coda,
      non valere una cicca, non valere un fico, non valere niente, non valere nulla, non servire a niente,
      non servire a nulla, non ci siamo proprio, non andarne bene una, non azzeccarne una, non c'è verso,
      non c'è stato verso, non c'era verso, non c'è stato modo, non essere ammissibile,
      non essere concepibile, non salvare niente, non salvare nulla, non augurare a nessuno, non avere senso,
      non fare per me, non fare per noi, non brillare per, niente da salvare, nulla da salvare,
      neanche a parlarne, neanche a pagarlo, neanche a pagarla, nemmeno a parlarne, nemmeno a pagarlo,
      nemmeno a pagarla, questo sconosciuto, questa sconosciuta, per modo di dire, si fa per dire,
      se così si può chiamare, se così si può definire, è un eufemismo, era un eufemismo, è un parolone,
      è una parola grossa, è dire poco, è un optional, era un optional, chi l'ha visto, piovere sul bagnato,
      come se non bastasse, il colmo, roba da matti, roba da pazzi, roba da non credere, roba da chiodi,
      cose da pazzi, ma per favore, ma scherziamo, stiamo scherzando, vergognatevi, che peccato, voto zero,
      voto 0, zero stelle, acqua da tutte le parti, buchi da tutte le parti, alla rinfusa, a proprio rischio,
      a vostro rischio, rischiare la vita, rischiare di cadere, rischiare di scivolare,
      rischiare di farsi male, rischiare l'osso del collo, finire al pronto soccorso, finire in ospedale,
      finire all'ospedale, lontano anni luce, anni luce da, tirare a campare, tirare al risparmio,
      tirare la cinghia, predicare bene e razzolare male, vendere fumo, tirare un pacco, tirare un bidone,
      ogni morte di papa, una volta su tre, una volta su quattro, una volta su dieci, un giorno sì e uno no,
      un giorno sì e l'altro no, mettere ansia, mettere angoscia, mettere tristezza, mettere paura,
      mettere i brividi, mettere a disagio, mettere a dura prova, mettere di cattivo umore, mettere a rischio,
      mettere in pericolo, non pervenuto, dare buca, colpo di grazia, cadere in basso, cadere di livello,
      cadere di qualità, cadere di tono, scendere di qualità, scendere di tono, andare peggiorando,
      andare scemando, non essere più quello di una volta, non essere più lo stesso,
      non essere più come una volta, non essere più come prima, è quello che è, era quello che è,
      avere molta strada da fare, avere tanta strada da fare, avere ancora strada da fare,
      c'è molta strada da fare, c'è tanta strada da fare, c'è ancora strada da fare, margini di miglioramento,
      perdere un cliente, perdere dei clienti, con noi hanno chiuso, con noi ha chiuso, con noi avete chiuso,
      con me hanno chiuso, con me ha chiuso, con me avete chiuso, proprio non ci siamo,
      non ci siamo per niente, non ci siamo affatto, siamo cascati, sono cascato, sono cascata,
      cadere nella trappola, cadere nel tranello, meglio restare a casa, meglio stare a casa,
      meglio rimanere a casa, meglio dormire in macchina, ad averlo saputo, a saperlo, l'avessi saputo,
      l'avessimo saputo, mai l'avessi fatto, mai l'avessimo fatto, passate oltre, tirate dritto,
      uomo avvisato, siete avvisati, non ripetere l'errore, non sono tutte rose, non è tutto oro,
      apparenza inganna, altro che relax, altro che quattro stelle, altro che 4 stelle, altro che lusso,
      altro che vacanza, altro che riposo, alla faccia del relax, alla faccia del quattro stelle,
      alla faccia del 4 stelle, alla faccia del lusso, non capire le recensioni,
      ne ho viste di tutti i colori, ne abbiamo viste di tutti i colori, non è giusto, non è normale,
      non è possibile che, non è il modo, non era giusto, non era il modo, non si fa così,
      dove si è mai visto, mai successo niente di simile, mai capitato niente di simile, nemmeno nei film,
      nemmeno nel terzo mondo, nemmeno in caserma, nemmeno in ospedale, nemmeno in galera,
      nemmeno in un ostello, neanche nei film, neanche nel terzo mondo, neanche in caserma,
      neanche in ospedale, neanche in galera, neanche in un ostello, vi lascio immaginare,
      lascio a voi immaginare, lascio a voi giudicare, lascio a voi ogni commento, si commenta da solo,
      si commenta da sola, si commenta da sé, meglio non parlarne, meglio non commentare, meglio non pensarci,
      per finta, all'acqua di rose, tanto per fare, ridotto male, ridotto uno straccio, un colabrodo,
      lasciare al caso, lasciare al degrado, lasciare a metà, in balia di, a nostro discapito,
      a mio discapito, a nostre spese, sulla nostra pelle, sulla mia pelle, fare le spese, ingoiare il rospo,
      stringere i denti, tappare le orecchie, armarsi di pazienza, serve pazienza, serve coraggio,
      serve stomaco, serve fegato, ci vuole pazienza, ci vuole coraggio, ci vuole stomaco, ci vuole fegato,
      armatevi di pazienza, stomaci forti, chi me l'ha fatto fare, chi ce l'ha fatto fare, ogni due per tre,
      a passo d'uomo, rovinare le ferie, rovinare la vacanza, rovinare il soggiorno, rovinare la serata,
      rovinare la giornata, rovinare il weekend, lasciare l'amaro, fare acqua ovunque, fare flop, fare fiasco,
      fare una figuraccia, fare una magra figura, magra figura, magra consolazione, un mezzo disastro,
      non reggere il paragone, non stare in piedi, non passare l'esame, non raggiungere la sufficienza,
      non arrivare alla sufficienza, sotto la sufficienza, rimandato a settembre, cartellino giallo,
      cartellino rosso, maglia nera, tirata d'orecchie, nota di demerito, nota di biasimo, punto in meno,
      stella in meno, togliere una stella, togliere un punto, togliere un pallino, vacanza buttata,
      vacanza sprecata, giornata buttata, giornata sprecata, serata buttata, serata sprecata, ferie buttate,
      ferie sprecate, è un'impresa, era un'impresa, roba da cani]

  # Rarer words for an unhappy guest.
  - polarity: negative
    pos: adjective
    class: [feeling]
    words: [sconfortato, avvilito, demoralizzato, sconsolato, affranto, mortificato, rattristato, intristito,
      depresso, angosciato, terrorizzato, traumatizzato, sbigottito, sgomento, attonito, scandalizzato,
      sdegnato, indispettito, innervosito, infuriato, inviperito, inferocito, incavolato, imbufalito,
      stremato, sfinito, esausto, stomacato, beffato, gabbato, turlupinato, bidonato, disilluso, a disagio,
      fuori dai gangheri, con un diavolo per capello]

  # Rarer words for a happy guest.
  - polarity: positive
    pos: adjective
    class: [feeling]
    words: [strafelice, arcicontento, euforico, elettrizzato, gasato, esultante, stregato, folgorato,
      meravigliato, commosso, emozionato, ritemprato, rinfrancato, ristorato, rinato, compiaciuto,
      felice come una pasqua, contento come una pasqua]

  # Rarer words for a bad spot.
  - polarity: negative
    pos: adjective
    aspect: location
    class: [decisive]
    words: [fuorimano, defilato, imboscato, scollegato dal centro, malcollegato, malfrequentato, spopolato,
      da bronx, ai margini della città, in periferia]

  # Bad neighbourhoods.
  - polarity: negative
    pos: noun
    aspect: location
    open: true
    class: [nuisance]
    words: [bronx, bassifondi, postribolo, scippo, borseggio, scippatore, borseggiatore, malvivente,
      delinquente, teppista, balordo, malintenzionato, vandalismo, microcriminalità, malavita, rissa, ingorgo,
      gas di scarico, mulattiera, landa desolata, quartiere dormitorio]

  # Food like something else.
  - polarity: negative
    pos: phrase
    aspect: amenities
    open: true
    words: [essere una suola, essere un sasso, essere un mattone, sembrare una suola, sembrare un sasso,
      sembrare un mattone, sembrare gomma, sembrare cartone, sembrare colla, come una suola, come un sasso]

  # Rarer troubles.
  - polarity: negative
    pos: noun
    class: [nuisance]
    words: [ingiustizia, cattiveria, ipocrisia, falsità, egoismo, incomprensione, malinteso, fraintendimento,
      insufficienza, inefficacia, inaffidabilità, instabilità, precarietà, pericolosità, insicurezza,
      inutilità, incoerenza, incongruenza, irregolarità, inadempienza, disfunzione, peggioramento,
      deterioramento, logorio, sofferenza, malessere, disperazione, esasperazione, nervosismo, malumore,
      grattacapo, rogna, intralcio, impiccio, trafila, lungaggine, tiritera, peripezia, tribolazione, patema,
      finimondo, overbooking, manchevolezza, stortura, stonatura, bruttura, miseria]

  # Rarer virtues.
  - polarity: positive
    pos: noun
    class: [virtue]
    words: [sobrietà, franchezza, trasparenza, concretezza, inventiva, unicità, autenticità, salubrità,
      versatilità, solidità, finezza, leggiadria, amenità, impeccabilità, ottimismo, ilarità]
