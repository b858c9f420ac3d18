# Idioms and set phrases. One that also occurs without its negator is listed bare, with the polarity it has
# then ("chiudere occhio", "all'altezza"), and the rules reverse it.
opinions:
  # The best.
  - polarity: positive
    pos: adjective
    strength: 3
    words: [al top, il massimo, da sogno, da favola, da urlo, da fiaba, da cartolina, da manuale, da oscar,
      da applausi, da incorniciare, da lode, coi fiocchi, con i fiocchi, di prim'ordine, di primo ordine,
      di prima qualità, di prima classe, di prima scelta, di primo livello, di gran classe, fuori dal comune,
      senza eguali, senza pari, senza paragoni, senza rivali, numero uno, dieci e lode, 10 e lode, 110 e lode,
      trenta e lode, a regola d'arte, allo stato dell'arte, da mille e una notte, da togliere il fiato,
      sopra ogni aspettativa, oltre ogni aspettativa, oltre le aspettative, sopra le aspettative,
      al di sopra delle aspettative, superiore alle aspettative, al di là delle aspettative]

  # Up to the mark.
  - polarity: positive
    pos: adjective
    words: [all'altezza, di qualità, di livello, di classe, di pregio, di gusto, di charme,
      di tutto rispetto, degno di nota, all'avanguardia, al passo coi tempi, al passo con i tempi,
      in buono stato, in ottimo stato, in perfetto stato, in buone condizioni, in ottime condizioni,
      in perfette condizioni, a misura di bambino, a misura di famiglia, a misura d'uomo,
      come da descrizione, come descritto, come in foto, come da foto, fedele alle foto,
      in linea con le aspettative, curato nei dettagli, curato nei minimi dettagli, curato nei particolari,
      di mio gradimento, di nostro gradimento, ben fatto, ben gestito, ben organizzato, ben pensato,
      ben strutturato, ben studiato]

  # Well kept, stylish.
  - polarity: positive
    pos: adjective
    aspect: other
    open: true
    words: [ben tenuto, tenuto bene, ben curato, ben mantenuto, ben conservato, nuovo di zecca,
      rimesso a nuovo, di design, alla moda, di recente costruzione, di nuova costruzione,
      di recente ristrutturazione]

  # Nothing to object to.
  - polarity: positive
    pos: phrase
    words: [niente da dire, nulla da dire, niente da ridire, nulla da ridire, niente da eccepire,
      nulla da eccepire, niente da obiettare, nulla da obiettare, niente da invidiare, nulla da invidiare,
      niente da rimproverare, nulla da rimproverare, niente da recriminare, nulla da recriminare,
      filare liscio, andare liscio, liscio come l'olio, a gonfie vele, fare il proprio dovere,
      fare il suo dovere, tutto a posto, niente da migliorare, nulla da migliorare]

  # Strong points.
  - polarity: positive
    pos: noun
    words: [fiore all'occhiello, punto di forza, punto forte, pezzo forte, valore aggiunto, marcia in più,
      tocco in più, tocco di classe, ciliegina sulla torta, asso nella manica, cavallo di battaglia,
      punta di diamante, nota di merito, menzione speciale, menzione d'onore, angolo di paradiso,
      paradiso terrestre, cura dei dettagli, cura dei particolari, cura del dettaglio,
      attenzione ai dettagli, attenzione ai particolari, manna dal cielo, gioia per gli occhi,
      piacere per gli occhi, bella sorpresa, piacevole sorpresa, bella scoperta]

  # Going beyond what was hoped.
  - polarity: positive
    pos: phrase
    strength: 3
    words: [superare le aspettative, superare ogni aspettativa, superare le nostre aspettative,
      superare le mie aspettative, togliere il fiato, lasciare senza fiato, la fine del mondo, a pieni voti,
      massimo dei voti, alla grande, alla perfezione, a meraviglia, da dio, al settimo cielo,
      tanto di cappello, tanta roba, il non plus ultra, top del top, meglio di così, non chiedere di meglio,
      non potere chiedere di meglio, non potere chiedere di più, non potere desiderare di meglio,
      non potere scegliere di meglio, non potere scegliere meglio, non potere trovare di meglio,
      non avere eguali, non avere prezzo, non avere rivali]

  # Doing well.
  - polarity: positive
    pos: phrase
    words: [fare la differenza, fare centro, fare colpo, fare bella figura, fare al caso nostro,
      fare al caso mio, andare sul sicuro, rispettare le aspettative, rispecchiare le aspettative,
      rispecchiare le foto, rispecchiare la descrizione, corrispondere alla descrizione,
      corrispondere alle foto, mantenere le promesse, valere la pena, valere il viaggio, meritare una visita,
      a puntino, come si deve, con cura, con gusto, per tutti i gusti, per tutte le esigenze,
      per tutte le età, di tutto e di più, continuare così, avanti così, pollice in su, colpire positivamente,
      colpire favorevolmente]

  # Fond memories.
  - polarity: positive
    pos: phrase
    class: [feeling]
    words: [lasciare il cuore, lasciare un pezzo di cuore, portare nel cuore, restare nel cuore,
      rimanere nel cuore, entrare nel cuore, rubare il cuore, scaldare il cuore, amore a prima vista,
      colpo di fulmine, trovare bene, trovare benissimo]

  # Coming back.
  - polarity: positive
    pos: phrase
    class: [verdict]
    words: [da provare, da consigliare, da ripetere, da ritornare, da tornare, da ritornarci, da tornarci,
      da non perdere, tornare sicuramente, tornare di sicuro, tornare volentieri, tornare presto,
      tornare certamente, tornare senz'altro, tornare senza dubbio, ritornare sicuramente,
      ritornare di sicuro, ritornare volentieri, ritornare presto, ritornare certamente,
      ritornare senz'altro, sicuramente tornare, sicuramente ritornare, di sicuro tornare,
      sperare di tornare, sperare di ritornare, voglia di tornare, non vedere l'ora di tornare,
      non vedere l'ora di ritornare, all'anno prossimo, arrivederci a presto, a occhi chiusi,
      provare per credere]

  # Staff who care.
  - polarity: positive
    pos: phrase
    aspect: staff
    open: true
    words: [fare in quattro, fare in mille, dare da fare, venire incontro, prendere cura,
      prendere a cuore, mettere il cuore, mettere l'anima, mettere a proprio agio, mettere a nostro agio,
      mettere a mio agio, a braccia aperte, col sorriso, con il sorriso, sorriso sulle labbra,
      sentire in famiglia, come in famiglia, come uno di famiglia, trattare da re, trattare con i guanti,
      trattare coi guanti, saperci fare, sapere il fatto suo, dare una mano, andare oltre il dovuto,
      senza battere ciglio, grazie di cuore, grazie di tutto, grazie mille, grazie a tutti, grazie ancora,
      grazie infinite, un grazie speciale, non fare mancare nulla, non fare mancare niente,
      venire a prendere, portare subito, trattare con rispetto, trattare bene, trattare benissimo]

  # Good at the job.
  - polarity: positive
    pos: adjective
    aspect: staff
    open: true
    words: [in gamba, a modo, di cuore, di aiuto, d'aiuto, di grande aiuto, pronto ad aiutare,
      pronto a soddisfare, pronto a risolvere, pronto a rispondere, sempre presente, sempre pronto,
      sempre a disposizione, a completa disposizione, ben disposto, ben accolto, prodigo di consigli,
      pieno di attenzioni]

  # At ease, sleeping well.
  - polarity: positive
    pos: phrase
    aspect: comfort
    open: true
    words: [sentire a casa, sentire come a casa, come a casa, come essere a casa, seconda casa,
      a proprio agio, a mio agio, a nostro agio, chiudere occhio, chiuso occhio, prendere sonno,
      riuscire a dormire, riuscire a riposare, dormire come un ghiro, dormire come un sasso,
      dormire come un bambino, dormire come un angioletto, dormire sonni tranquilli,
      dormire tra due guanciali, staccare la spina, ricaricare le batterie, ricaricare le pile, oasi di pace,
      in santa pace, non volare una mosca]

  # Well fitted out.
  - polarity: positive
    pos: adjective
    aspect: comfort
    open: true
    words: [ben arredato, arredato con gusto, ben illuminato, ben isolato, isolato acusticamente,
      ben riscaldato, ben distribuito, ben sfruttato, dotato di ogni comfort, dotato di tutti i comfort,
      con tutti i comfort, con ogni comfort, completo di tutto, dotato di tutto, fornito di tutto, di lusso]

  # Spotless.
  - polarity: positive
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    words: [tirato a lucido, tirato a specchio, pulito a specchio, come uno specchio, lindo e pinto,
      fresco di bucato, in ordine, in perfetto ordine, profumo di pulito, odore di pulito]

  # Plenty of good food and fun.
  - polarity: positive
    pos: phrase
    aspect: amenities
    open: true
    words: [leccare i baffi, leccare le dita, ben di dio, imbarazzo della scelta, acquolina in bocca,
      a volontà, a sazietà, in abbondanza, sciogliere in bocca, mangiare da re, per tutti i palati,
      gioia per il palato, divertire un mondo, morire dal ridere]

  # Home-made, well stocked.
  - polarity: positive
    pos: adjective
    aspect: amenities
    open: true
    words: [fatto in casa, fatto a mano, fatto al momento, preparato al momento, cucinato al momento,
      appena sfornato, a km zero, a km 0, a chilometro zero, ben cucinato, ben fornito, ben attrezzato,
      ben assortito, ben presentato, pet friendly, dog friendly]

  # At no charge.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [in omaggio, a costo zero, compreso nel prezzo, incluso nel prezzo, senza costi aggiuntivi,
      senza supplemento, senza sovrapprezzo]

  # Good value.
  - polarity: positive
    pos: phrase
    aspect: value
    class: [decisive]
    words: [a buon mercato, a buon prezzo, low cost, soldi ben spesi, soldi spesi bene,
      valere ogni centesimo, valere ogni euro]

  # Well placed.
  - polarity: positive
    pos: adjective
    aspect: location
    class: [decisive]
    words: [ben collegato, ben posizionato, ben situato, ben ubicato, ben collocato, in pieno centro,
      nel cuore della città, nel cuore del centro, immerso nel verde, immerso nella natura,
      circondato dal verde, a picco sul mare, fronte mare, in riva al mare, direttamente sul mare,
      direttamente sulla spiaggia, facile da raggiungere, facile da trovare]

  # Handy.
  - polarity: positive
    pos: adjective
    aspect: location
    open: true
    words: [ben servito, ben segnalato, a portata di mano]

  # Falling short.
  - polarity: negative
    pos: phrase
    words: [lasciare a desiderare, fare acqua da tutte le parti, lasciare il tempo che trova,
      lasciare perplesso, fare storcere il naso, storcere il naso, fare brutta figura, tutto fumo,
      tutto fumo e niente arrosto, solo sulla carta, solo di nome, solo apparenza,
      niente a che vedere con le foto, nulla a che vedere con le foto, diverso dalle foto,
      diverso dalla descrizione, andare storto, di male in peggio, dalla padella alla brace,
      oltre al danno la beffa, perdere colpi, perdere tempo, stendere un velo, stendere un velo pietoso,
      lasciamo perdere, lasciamo stare, non ne parliamo, avere da ridire, pollice verso, risparmiare su,
      bisognare accontentare, dovere accontentare, deludere le aspettative, tradire le aspettative,
      colpire negativamente]

  # Nothing special.
  - polarity: negative
    pos: adjective
    strength: 1
    words: [niente di che, nulla di che, niente di speciale, nulla di speciale, niente di eccezionale,
      nulla di eccezionale, senza infamia e senza lode, senza infamia né lode, senza lode e senza infamia,
      né carne né pesce, appena sufficiente, appena accettabile, appena passabile, al limite, sotto tono,
      sottotono, terra terra, ridotto all'osso, ridotto al minimo, minimo sindacale, in croce]

  # Worth something: met almost only under negation.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [granché, un gran che, dei migliori, delle migliori, a norma]

  # Below the mark.
  - polarity: negative
    pos: adjective
    words: [sotto le aspettative, al di sotto delle aspettative, inferiore alle aspettative,
      sotto gli standard, al di sotto degli standard, di serie b, di bassa lega, di terz'ordine,
      di quart'ordine, di seconda mano, da quattro soldi, da due soldi, di cattivo gusto, di dubbio gusto,
      di dubbia qualità, fuori luogo, fuori norma, mal gestito, mal organizzato, mal fatto, allo sbando,
      allo sbaraglio, campato in aria, di qualità scadente, di qualità scarsa, di qualità bassa,
      di qualità mediocre, di qualità pessima, di qualità inferiore, di qualità discutibile,
      di qualità infima, di qualità modesta, di livello basso, di livello inferiore, di livello mediocre,
      di livello scadente, di gusto discutibile, fuori misura]

  # The worst.
  - polarity: negative
    pos: adjective
    strength: 3
    words: [da incubo, da dimenticare, da denuncia, da terzo mondo, da film horror, da film dell'orrore,
      da vomito, da schifo, di merda, da buttare, da galera, da pazzi, da matti, al limite della decenza,
      al limite della sopportazione, al limite del ridicolo, ai minimi termini]

  # Disgust.
  - polarity: negative
    pos: phrase
    strength: 3
    words: [fare schifo, fare pena, fare pietà, fare ribrezzo, fare cagare, fare venire i brividi,
      fare accapponare la pelle, fare cadere le braccia, toccare il fondo, mettere le mani nei capelli,
      mani nei capelli, voltare lo stomaco, dare il voltastomaco, pugno nell'occhio, pugno in un occhio]

  # Weak points and nasty surprises.
  - polarity: negative
    pos: noun
    words: [punto debole, punto a sfavore, tallone d'achille, brutta sorpresa, amara sorpresa, presa in giro,
      presa per i fondelli, specchietto per le allodole, perdita di tempo, caduta di stile,
      pubblicità ingannevole, terno al lotto, percorso a ostacoli, barriera architettonica]

  # Displeasure.
  - polarity: negative
    pos: phrase
    class: [feeling]
    words: [amaro in bocca, restare male, rimanere male, trovare male, trovare malissimo,
      andare su tutte le furie, perdere la pazienza, dare sui nervi, dare fastidio,
      non vedere l'ora di andare via, non vedere l'ora di andarsene, non poterne più]

  # Never again.
  - polarity: negative
    pos: phrase
    strength: 3
    class: [verdict]
    words: [da evitare, mai più, stare alla larga, girare alla larga, girare al largo, tenere alla larga,
      alla larga, evitare come la peste, a gambe levate, prima e ultima volta, prima ed ultima volta,
      a mai più rivederci, mettere una croce sopra, andare altrove, cercare altrove, rivolgere altrove,
      lasciate perdere, lasciate stare, pensare due volte, neanche gratis, nemmeno gratis, neanche regalato,
      nemmeno regalato, scappare via]

  # Age and neglect.
  - polarity: negative
    pos: phrase
    aspect: other
    open: true
    words: [avere visto giorni migliori, avere visto tempi migliori, visto giorni migliori,
      visto tempi migliori, avere fatto il suo tempo, sentire il peso degli anni, dimostrare i suoi anni,
      mostrare i suoi anni, segni del tempo, segni dell'età, cadere a pezzi, andare in rovina,
      andare in malora, stare in piedi per miracolo]

  # Run down.
  - polarity: negative
    pos: adjective
    aspect: other
    open: true
    words: [mal tenuto, tenuto male, mal ridotto, mal messo, in cattivo stato, in pessimo stato,
      in cattive condizioni, in pessime condizioni, in stato di abbandono, in abbandono, in rovina,
      in declino, lasciato andare, abbandonato a se stesso, fuori moda, passato di moda, d'anteguerra,
      dell'anteguerra, fermo agli anni]

  # Out of order.
  - polarity: negative
    pos: adjective
    words: [fuori servizio, fuori uso, in panne, in tilt, a pezzi, a singhiozzo, a intermittenza,
      a rilento, a scatti]

  # Breaking down.
  - polarity: negative
    pos: phrase
    words: [fare i capricci, fare cilecca, dare problemi, va e viene, andava e veniva]

  # Bad nights and cramped rooms.
  - polarity: negative
    pos: phrase
    aspect: comfort
    open: true
    words: [non chiudere occhio, notte in bianco, nottata in bianco, sentire tutto, sentire ogni cosa,
      sentire qualsiasi cosa, sentire i vicini, morire di caldo, morire dal caldo, morire di freddo,
      morire dal freddo, battere i denti, fare freddo, fare caldo, freddo cane, caldo infernale,
      soffrire il caldo, soffrire il freddo, patire il freddo, patire il caldo, come sardine,
      come le sardine, uno sopra l'altro, uno sull'altro, perdere acqua, saltare la corrente,
      a tutto volume, ad alto volume, a palla, mangiato dalle zanzare, divorato dalle zanzare,
      essere un forno, sembrare un forno, come un forno, fare le acrobazie, fare i contorsionisti]

  # Aches and nuisances.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    class: [nuisance]
    words: [mal di schiena, mal di testa, mal di collo, torcicollo, ossa rotte, filo d'acqua,
      perdita di acqua, aria viziata, via vai, viavai, inquinamento acustico, scatola di sardine,
      aria era viziata]

  # Flimsy or hard.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    words: [di carta velina, di cartapesta, di cartone, duro come il marmo, duro come un sasso,
      duro come la pietra, mal insonorizzato, mal isolato, mal illuminato, mal arredato]

  # Smells of dirt.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    open: true
    class: [nuisance]
    words: [cattivo odore, odore di fogna, odore di muffa, odore di chiuso, odore di fumo, puzza di fumo,
      puzza di chiuso, puzza di fogna, dito di polvere]

  # Staff who do not care.
  - polarity: negative
    pos: phrase
    aspect: staff
    open: true
    words: [prendere in giro, prendere per i fondelli, trattare male, a pesci in faccia, rispondere male,
      in malo modo, alzare la voce, fare finta di niente, fare finta di nulla, fare orecchie da mercante,
      lavare le mani, fare spallucce, cadere dalle nuvole, arrampicare sugli specchi,
      guardare dall'alto in basso, puzza sotto il naso, muso lungo, fare storie, con sufficienza,
      aria di sufficienza, sbattere la porta in faccia, sbattere il telefono in faccia, scaricabarile,
      non muovere un dito, non degnare di uno sguardo, abbandonati a noi stessi, trattare malissimo]

  # Poor food.
  - polarity: negative
    pos: phrase
    aspect: amenities
    open: true
    words: [da mensa, da ospedale, da caserma, da discount, sapere di plastica, non sapere di niente,
      non sapere di nulla, fare la fame, morire di fame, restare a digiuno, rimanere a digiuno,
      a bocca asciutta, andato a male, mal cotto, col contagocce, con il contagocce, solita minestra,
      sempre le stesse cose, mal di pancia, mal di stomaco, preso d'assalto]

  # Charged for.
  - polarity: negative
    pos: adjective
    strength: 1
    words: [a pagamento, da pagare a parte, pagare a parte, pagare extra]

  # Dear.
  - polarity: negative
    pos: phrase
    aspect: value
    class: [decisive]
    words: [occhio della testa, costare una fortuna, costare un patrimonio, costare un capitale,
      costare caro, pagare caro, a caro prezzo, a peso d'oro, fior di quattrini, fuori mercato,
      da capogiro, da strozzini, soldi buttati, buttare i soldi, buttare via i soldi, spreco di soldi,
      spreco di denaro, trappola per turisti, polli da spennare, caro come il fuoco, costi nascosti,
      euro buttati, denaro buttato, soldi sprecati]

  # Out of the way.
  - polarity: negative
    pos: phrase
    aspect: location
    class: [decisive]
    words: [fuori mano, in mezzo al nulla, nel mezzo del nulla, a casa del diavolo, in capo al mondo,
      dimenticato da dio, tagliato fuori, mal collegato, mal servito, mal segnalato, mal frequentato,
      difficile da raggiungere, difficile da trovare]

  # A wish, put as an understatement.
  - polarity: negative
    pos: phrase
    words: [non guastare, non sarebbe male, non dispiacerebbe, si può fare meglio, si può fare di meglio,
      si può fare di più, si poteva fare di più, andate altrove, "c'è di meglio", non avrebbe fatto male,
      non farebbe male, ci starebbe bene, non avrebbe guastato]

  # The place is what it claims to be. Guests mostly deny these.
  - polarity: positive
    pos: verb
    strength: 1
    words: [corrispondere, rispecchiare, addire]

  # Nothing is better.
  - polarity: positive
    pos: phrase
    strength: 3
    class: [emphatic]
    words: [niente di meglio, nulla di meglio]

  # Not up to its stars.
  - polarity: negative
    pos: adjective
    words: [non da 4 stelle, non da quattro stelle, non da 5 stelle, non da hotel, non da un 4 stelle,
      non 4 stelle, non quattro stelle, margine di miglioramento, ampi margini di miglioramento]

  # Worth the money. Guests mostly deny these.
  - polarity: positive
    pos: phrase
    aspect: value
    class: [decisive]
    words: [valere il costo, valere la cifra, valere i soldi, valere la spesa, valere il prezzo,
      giustificare il prezzo, giustificare il costo, valere quello che costa, valere quanto costa,
      alla portata di tutti, alla portata di tutte le tasche, per tutte le tasche]

  # Looking forward, and the one good thing.
  - polarity: positive
    pos: phrase
    words: ["non vedere l'ora", si salva, si salvano, salvo solo]

  # Costing much.
  - polarity: negative
    pos: phrase
    aspect: value
    class: [decisive]
    words: [costare parecchio, costare molto, costare tanto, costare troppo, pagare parecchio,
      pagare tanto, pagare così tanto, pagare troppo, spendere parecchio, spendere tanto, spendere troppo,
      non conviene]

  # Worth doing again.
  - polarity: positive
    pos: phrase
    class: [verdict]
    words: [esperienza da rifare, esperienza da ripetere, vacanza da rifare, vacanza da ripetere]

  # With a pronoun that looks like an article.
  - polarity: positive
    pos: verb
    class: [verdict]
    words: [lo consiglio, la consiglio, lo raccomando, la raccomando]

  # The same, against.
  - polarity: negative
    pos: verb
    strength: 3
    class: [verdict]
    words: [lo sconsiglio, la sconsiglio]

  # Praise announced.
  - polarity: positive
    pos: noun
    words: [nota positiva, punto positivo, lato positivo, aspetto positivo, cosa positiva, punto a favore]

  # Rest.
  - polarity: positive
    pos: adjective
    aspect: comfort
    words: [riposato]

  # Nothing to change, and a dear.
  - polarity: positive
    pos: phrase
    words: [un amore, un tesoro, non cambierei nulla, non cambierei niente, è uno spettacolo,
      era uno spettacolo, è un piacere, è stato un piacere, è un sogno]

  # What it could do with.
  - polarity: negative
    pos: noun
    aspect: cleanliness
    class: [decisive, emphatic]
    words: [una lavata, una pulita, una bella lavata, una bella pulita, una bella ripulita,
      una bella spolverata]

  # Like royalty.
  - polarity: positive
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [trattare come dei re, trattare come re, trattare come persone di famiglia,
      trattare come principi]

  # No apology.
  - polarity: negative
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [senza una parola di scuse, senza scuse, nessuna scusa]

  # An outrage.
  - polarity: negative
    pos: phrase
    strength: 3
    words: [gridare vendetta]

  # Said of the people who run the place.
  - polarity: positive
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [persona squisita, persona deliziosa, persona meravigliosa, persona splendida,
      persona stupenda, persona fantastica, persona eccezionale, persone squisite, persone deliziose,
      persone meravigliose, persone splendide, persone stupende, persone fantastiche, persone eccezionali]

  # Top marks.
  - polarity: positive
    pos: phrase
    strength: 3
    class: [verdict]
    words: [dare dieci, dare 10, darei dieci, darei 10, darei undici, voto 10, voto dieci, voto 9]

  # Asking too much.
  - polarity: negative
    pos: phrase
    aspect: value
    class: [decisive]
    words: [chiedere troppo]

  # Far from everything, and just across the road.
  - polarity: negative
    pos: adjective
    aspect: location
    class: [decisive]
    words: [fuori dal mondo, fuori da tutto]


  # Safe in the streets, and easily reached.
  - polarity: positive
    pos: verb
    aspect: location
    open: true
    words: [sentire sicuro, sentire al sicuro]



  # Of help. Guests mostly deny it.
  - polarity: positive
    pos: adjective
    aspect: staff
    open: true
    words: [di alcun aiuto]

  # No apology, again.
  - polarity: negative
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [senza scusarsi]

  # Open at all hours.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [24 ore su 24, h 24, 24 h, 24 24, sempre aperto, 24 / 24]

  # No worse than elsewhere.
  - polarity: positive
    pos: adjective
    strength: 1
    words: [nella norma, nella media]
