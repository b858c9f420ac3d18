# Facts, verbs and verb phrases that praise or complain with no opinion word. One that guests mostly deny is
# listed bare, with the polarity it has then, and the rules reverse it.
opinions:
  # Noise from next door and outside.
  - polarity: negative
    pos: phrase
    aspect: comfort
    class: [decisive]
    words: [sentire russare, sentire tossire, sentire camminare, sentire litigare, sentire gridare,
      sentire sbattere, sentire starnutire, sentire i passi, sentire i tacchi, sentire le voci,
      sentire i discorsi, sentire le conversazioni, sentire le chiacchiere, sentire ogni parola,
      sentire ogni passo, sentire ogni movimento, sentire qualunque cosa, sentire lo sciacquone,
      sentire gli scarichi, sentire i treni, sentire il tram, sentire le macchine, sentire le auto,
      sentire gli aerei, sentire le campane, sentire i motorini, sentire gli altri ospiti,
      sentire la tv dei vicini, sentire la tv del vicino, sentire le altre camere, sentire le altre stanze,
      sentire la camera accanto, sentire la stanza accanto, sbattere le porte, porte che sbattono,
      porte sbattute, trascinare le sedie, trascinare i mobili, spostare i mobili, tremare i vetri,
      tremare i muri, tremare le pareti, rompere i timpani, spaccare i timpani, tappi per le orecchie,
      tappi nelle orecchie, tappi alle orecchie, dormire con i tappi, dormire coi tappi, portare i tappi,
      musica fino a tardi, musica fino a notte, musica fino all'alba, musica fino alle due,
      musica fino alle tre, musica fino alle quattro, musica alta, musica sparata, volume alto,
      volume al massimo, fare baldoria, martello pneumatico, treno in camera, dormire in strada,
      dormire in mezzo alla strada, dormire in autostrada, dormire in discoteca, tremare tutto, vibrare tutto,
      avere i vicini in camera, avere i vicini nel letto, sembrare una mandria, sembrare un terremoto,
      sembrare un cantiere, sembrare una discoteca, sembrare di essere in discoteca,
      sembrare di essere in stazione, sembrare di essere in autostrada, sembrare un aereo in decollo,
      sembrare un trattore, sembrare un elicottero, mandria di bufali, mandria di elefanti,
      passaggio dei treni, passaggio del treno, passaggio degli aerei, passaggio dei camion, treni notturni,
      treni merci, gallo che canta, galli che cantano, canto del gallo, a tutte le ore della notte,
      fino a notte fonda, fino a notte inoltrata, fino alle due di notte, fino alle due del mattino,
      fino alle tre di notte, fino alle tre del mattino, fino alle quattro di notte,
      fino alle quattro del mattino, svegliare tutto il piano, svegliare tutto il campeggio,
      svegliare tutto il villaggio, svegliare tutto il palazzo]

  # Making a din.
  - polarity: negative
    pos: verb
    aspect: comfort
    open: true
    words: [strillare, starnazzare, sferragliare, strombazzare, sibilare, fischiare, gorgogliare, gracchiare,
      rintronare, rumoreggiare, latrare, sbatacchiare, tremolare, sfarfallare, russava, russavano]

  # Lost sleep.
  - polarity: negative
    pos: phrase
    aspect: comfort
    class: [decisive]
    words: [svegliato da, svegliato più volte, svegliare all'alba, svegliare di soprassalto,
      svegliare di continuo, svegliare in continuazione, svegliare nel cuore della notte,
      svegliare in piena notte, svegliare ogni ora, svegliare a pezzi, restare sveglio, rimanere sveglio,
      stare sveglio, sveglio tutta la notte, contare le pecore, rigirare nel letto, buttare giù dal letto,
      dormire poco, dormire pochissimo, dormire a tratti, dormire per terra, dormire in macchina,
      dormire vestito, dormire col cappotto, dormire con il cappotto, dormire col giubbotto,
      dormire con il giubbotto, dormire con la giacca, dormire rannicchiato, dormire sulle molle,
      dormire su una tavola, impedire di dormire, impossibile dormire, difficile dormire,
      impedire di riposare, impossibile riposare, difficile riposare, togliere il sonno, addio sonno,
      addio riposo, addio relax, sentire le molle, sentire le doghe, molle nella schiena,
      spezzare la schiena, spaccare la schiena, distruggere la schiena, massacrare la schiena,
      schiena a pezzi, schiena rotta, schiena spezzata, schiena distrutta, schiena bloccata,
      schiena dolorante, piedi fuori dal letto, letti uniti, letti accostati, letti affiancati,
      singoli uniti, singoli accostati, singoli affiancati, lettini uniti, lettini accostati,
      rotolare al centro, sembrare di dormire in, camion della spazzatura, camion dei rifiuti,
      camion dell'immondizia, occhi sbarrati, più stanco di prima, più stanco di quando,
      fissare il soffitto, girare e rigirare, finire al centro del letto, scivolare al centro del letto,
      dormire un paio d'ore, dormire due ore, dormire tre ore, dormire a singhiozzo, dormire a fatica,
      dormire seduto, sveglia forzata, perdere il sonno, ore di sonno perse, luce negli occhi,
      luce in faccia, sole negli occhi, sole in faccia, ci hanno svegliato, ci ha svegliato,
      mi hanno svegliato, mi ha svegliato, fossa al centro, fossa nel materasso, fossa nel letto,
      buca al centro, buca nel materasso, buca nel letto, conca al centro, conca nel materasso,
      conca nel letto, passare tutta la luce, entrare tutta la luce, filtrare tutta la luce, non oscurare,
      tenere sveglio]

  # Sound sleep.
  - polarity: positive
    pos: phrase
    aspect: comfort
    class: [decisive]
    words: [dormire come ghiri, dormire come sassi, dormire come bambini, dormire come angeli,
      dormire come un angelo, dormire come un pascià, dormire come un papa, dormire come un re,
      dormire come un bebè, dormire come un neonato, dormire come un tronco, dormire come un pupo,
      dormire come a casa, dormire da re, dormire da papa, dormire da dio, dormire su una nuvola,
      dormire sulle nuvole, dormire sodo, dormire profondamente, dormire beatamente, dormire beato,
      dormire saporitamente, dormire di filato, dormire della grossa, dormire senza interruzioni,
      braccia di morfeo, sonni d'oro, sonni beati, sonni profondi, conciliare il sonno, cullato dalle onde,
      cullato dal mare, rumore delle onde, rumore del mare, suono delle onde, suono del mare,
      canto degli uccelli, canto degli uccellini, cinguettio degli uccelli, non sentire volare una mosca,
      non sentire un fiato, non sentire anima viva, silenzio di tomba, nido d'amore, essere una nuvola,
      come una nuvola, sembrare una nuvola, sonno garantito, sonno assicurato, riposo garantito,
      riposo assicurato, addormentare subito, addormentare in un attimo, sentire solo gli uccellini,
      sentire solo le cicale, sentire solo i grilli, sentire solo il mare, sentire solo le onde,
      svegliato dagli uccellini, svegliato dal canto, svegliato dal cinguettio, svegliato dal profumo,
      gran dormita, grandi dormite, bella dormita, ottima dormita, lunghe dormite, dormire dieci ore,
      svegliare riposato, svegliare fresco come una rosa, fresco come una rosa, non volere uscire dal letto,
      non volere uscire dalla doccia, non volere uscire dalla vasca, non avere voglia di uscire dal letto,
      sprofondare nel sonno, volere portare a casa il letto, volere portare a casa il materasso,
      volere portare a casa il cuscino, recuperare il sonno, invitare al sonno, invitare al riposo,
      riposare alla grande, riposare da dio, riposare come non mai, riposare a meraviglia,
      dormire alla grande, dormire di gusto, dormire a meraviglia, dormire d'incanto, dormire una meraviglia,
      dormire da favola, dormire da signori]

  # Cold and heat.
  - polarity: negative
    pos: phrase
    aspect: comfort
    class: [decisive]
    words: [si gela, si gelava, crepare di caldo, crepare dal caldo, scoppiare di caldo, scoppiare dal caldo,
      impazzire di caldo, impazzire dal caldo, crepare di freddo, crepare dal freddo, tremare di freddo,
      tremare dal freddo, sciogliere dal caldo, prendere freddo, sembrare un frigorifero, sembrare un freezer,
      sembrare un congelatore, sembrare un igloo, sembrare una serra, sembrare un fornetto, essere un igloo,
      sembrare una sauna, diventare una sauna, camera era una sauna, stanza era una sauna,
      bungalow era una sauna, tenda era una sauna, diventare un forno, diventare una serra, bagno di sudore,
      mancare l'aria, non passare un filo d'aria, neanche un filo d'aria, nemmeno un filo d'aria,
      senza un filo d'aria, non si respira, non si respirava, non riuscire a respirare, sole a picco,
      sole cocente, sole battente, cuocere al sole, caldo boia, caldo torrido, caldo atroce, caldo tropicale,
      caldo africano, caldo micidiale, caldo bestiale, caldo pazzesco, caldo assurdo, freddo boia,
      freddo polare, freddo glaciale, freddo pungente, freddo siberiano, freddo bestiale, freddo pazzesco,
      freddo assurdo, temperatura polare, temperatura tropicale, temperatura siberiana, temperatura artica,
      prendere il raffreddore, prendere un raffreddore, prendere un accidente, prendere un malanno,
      prendere la bronchite, corrente d'aria, riscaldamento spento, termosifone spento, calorifero spento,
      condizionatore spento, aria condizionata spenta, aria in faccia, sparare aria, cuocere dentro,
      cuocere in camera, cuocere in tenda, cuocere vivo, senza un filo d'ombra, senza un albero,
      neanche un filo d'ombra, neanche un albero, nemmeno un filo d'ombra, nemmeno un albero,
      non c'era un filo d'ombra, sotto il sole cocente, sotto il sole tutto il giorno, trenta gradi in camera,
      trenta gradi dentro, quaranta gradi in camera, quaranta gradi dentro, 30 gradi in camera,
      30 gradi dentro, 30 gradi all'interno, 35 gradi in camera, 35 gradi dentro, 40 gradi in camera,
      40 gradi dentro, 40 gradi all'interno, 45 gradi in camera, 45 gradi dentro, non scaldare mai,
      non scaldare abbastanza, non riscaldare mai, non riscaldare abbastanza, non raffreddare mai,
      non raffreddare abbastanza, non rinfrescare mai, non rinfrescare abbastanza, vedere il fiato,
      vedere il proprio fiato, sotto tre coperte, sotto quattro coperte, entrare il freddo, entrare il vento,
      entrare aria fredda, entrare aria gelida, freddo nelle ossa, umido nelle ossa, sudare l'anima,
      grondare di sudore, camera era un freezer, camera era un frigorifero, camera è un freezer,
      camera è un frigorifero, stanza era un freezer, stanza era un frigorifero, stanza è un freezer,
      stanza è un frigorifero, soffrire per il caldo, soffrire per il freddo, lasciare al freddo,
      lasciare al gelo, restare al freddo, restare al gelo, rimanere al freddo, rimanere al gelo,
      acqua gelata, doccia gelata, si cuoce, si cuoceva, si bolliva]

  # Freezing and roasting.
  - polarity: negative
    pos: verb
    aspect: comfort
    open: true
    words: [rabbrividire, assiderare, asfissiare, schiattare, intirizzire, surriscaldare, infradiciare,
      gelavamo, gelavo, gelavano]

  # Water that fails or strays.
  - polarity: negative
    pos: phrase
    aspect: comfort
    class: [decisive]
    words: [uscire a gocce, uscire a filo, uscire a spruzzi, uscire a sprazzi, uscire col contagocce,
      scendere a gocce, scendere a filo, scendere a spruzzi, scendere a sprazzi, scendere col contagocce,
      goccia a goccia, rivolo d'acqua, finire l'acqua calda, terminare l'acqua calda, esaurire l'acqua calda,
      acqua calda finire, acqua calda sparire, restare insaponato, rimanere insaponato, doccia scozzese,
      lavare a pezzi, lavare con l'acqua fredda, lavare con acqua fredda, acqua dappertutto, acqua ovunque,
      acqua per terra, acqua sul pavimento, acqua alle caviglie, acqua marrone, acqua gialla,
      acqua giallastra, acqua rossastra, bagnare tutto, bagnare il pavimento, bagnare dappertutto,
      bagnare ovunque, diventare un lago, fare un lago, diventare un laghetto, diventare una palude,
      diventare un pantano, diventare un acquitrino, era un laghetto, era una palude, piovere dentro,
      piovere in camera, piovere in stanza, piovere in bagno, piovere dal soffitto, piovere in casa,
      entrare acqua, doccia sul water, doccia sopra il water, doccia sul wc, doccia sopra il wc,
      doccia a gettoni, docce a gettone, doccia a tempo, tenda che si attacca, tenda che si appiccica,
      attaccare addosso, appiccicare addosso, incollare addosso, diventare una piscina, non andare giù,
      non defluire, non scolare]

  # Leaking and giving way.
  - polarity: negative
    pos: verb
    aspect: comfort
    open: true
    words: [ristagnare, straripare, esondare, trasudare, rigurgitare, fuoriuscire, sprofondare, penzolare,
      sgretolare, sbriciolare, sfaldare, scardinare, barcollare, vacillare, incastrare, sfasciare, scassare,
      spifferare, appannare]

  # Cutting out.
  - polarity: none
    pos: verb
    with: {fixture: negative, water: negative, climate: negative, connection: negative, equipment: negative}
    words: [saltare, cadere, sparire, scomparire, interrompere, staccare, singhiozzare, oscillare, si blocca,
      si bloccava, si bloccavano, si impalla, si impallava, si pianta, si piantava]

  # Leaking, of a fitting.
  - polarity: none
    pos: verb
    with: {fixture: negative, building: negative, climate: negative}
    words: [perdere, schizzare]

  # Wobbling, of furniture.
  - polarity: none
    pos: verb
    with: {bed: negative, furniture: negative, building: negative}
    words: [cedere, affondare, ondeggiare, ballava, ballavano, dondolava, dondolavano, tremava, tremavano]

  # Things that come apart.
  - polarity: negative
    pos: phrase
    aspect: comfort
    open: true
    words: [restare in mano, rimanere in mano, cadere addosso, cadere in testa, perdere pezzi,
      perdere i pezzi, tenere con lo scotch, tenere con il nastro adesivo, tenere col nastro adesivo,
      tenere con il fil di ferro, tenere con lo sputo, attaccato con lo scotch,
      attaccato con il nastro adesivo, riparato con lo scotch, riparato con il nastro adesivo,
      fissato con lo scotch, fissato con il nastro adesivo, fili scoperti, fili a vista, fili volanti,
      cavi scoperti, cavi a vista, cavi volanti, prendere la scossa, dare la scossa, saltare la luce,
      andare via la luce, mancare la luce, andare via la corrente, restare al buio, rimanere al buio,
      lasciare al buio, fuga di gas, perdita di gas, restare chiuso dentro, restare chiuso fuori,
      restare chiuso in ascensore, rimanere chiuso dentro, rimanere chiuso fuori,
      rimanere chiuso in ascensore, non dare segni di vita, dare forfait, tirare le cuoia, fare le bizze,
      andare in tilt, quando gli pare, quando ne ha voglia]

  # No room to move.
  - polarity: negative
    pos: phrase
    aspect: comfort
    class: [decisive]
    words: [non riuscire a rigirare, non potere rigirare, muovere a fatica, muovere a stento,
      muovere a malapena, passare a fatica, passare a stento, passare a malapena, entrare a fatica,
      entrare a stento, entrare a malapena, girare a fatica, girare a stento, girare a malapena,
      passare di traverso, passare di sbieco, entrare di traverso, entrare di sbieco, sbattere la testa,
      sbattere le ginocchia, sbattere i gomiti, sbattere contro, sbattere dappertutto, sbattere ovunque,
      battere la testa, battere le ginocchia, picchiare la testa, picchiare le ginocchia, scavalcare il letto,
      scavalcare le valigie, scavalcare il water, scavalcare il bidet, non sapere dove mettere,
      non sapere dove appoggiare, non sapere dove appendere, fare lo slalom, giocare a tetris, fare tetris,
      pestare i piedi, stare stretto, uno addosso all'altro, uno attaccato all'altro, una addosso all'altra,
      una attaccata all'altra, gomito a gomito, per puffi, per contorsionisti, da contorsionisti,
      casa delle bambole, casa dei puffi, grande come un francobollo, grande come un fazzoletto,
      grande come un armadio, grande come uno sgabuzzino, grande come una scatola, scatola di scarpe,
      scatola di fiammiferi, cabina telefonica, sembrare un ripostiglio, sembrare una cella,
      sembrare una prigione, sembrare una caverna, sembrare un bunker, sembrare uno scantinato,
      essere una cella, essere una prigione, non ci si gira, non ci si girava, non ci si muove,
      non ci si muoveva, non ci si sta, non ci si stava, non ci si entra, non ci si entrava, non ci si passa,
      non ci si passava, per i sette nani, toccare il soffitto, sfiorare il soffitto, ginocchia in bocca,
      ginocchia contro, ginocchia in gola, entrare solo il letto, entrare giusto il letto,
      entrare appena il letto, fare i turni per, attaccato tra loro, attaccato tra di loro,
      attaccato l'uno all'altro, attaccato l'una all'altra, zero privacy, niente privacy, nessuna privacy,
      addio privacy]

  # Stairs and bad outlooks.
  - polarity: negative
    pos: phrase
    aspect: comfort
    open: true
    words: [dare su un muro, dare su un cavedio, dare sul cavedio, dare sul parcheggio, dare su un parcheggio,
      dare sui cassonetti, dare sui bidoni, dare su un cantiere, dare sui binari, dare sulla ferrovia,
      dare sulla tangenziale, affacciare su un muro, affacciare su un cavedio, affacciare sul cavedio,
      affacciare sul parcheggio, affacciare su un parcheggio, affacciare sui cassonetti,
      affacciare sui bidoni, affacciare su un cantiere, affacciare sui binari, affacciare sulla ferrovia,
      affacciare sulla tangenziale, vista su un muro, vista su un cavedio, vista sul cavedio,
      vista sul parcheggio, vista su un parcheggio, vista sui cassonetti, vista sui bidoni,
      vista su un cantiere, vista sui binari, vista sulla ferrovia, vista sulla tangenziale, vista muro,
      vista parcheggio, vista cassonetti, vista cantiere, trascinare le valigie per le scale,
      trascinare le valigie a mano, trascinare le valigie a braccia, portare le valigie per le scale,
      portare le valigie a mano, portare le valigie a braccia, piani a piedi, scale a piedi]

  # Room and comforts.
  - polarity: positive
    pos: phrase
    aspect: comfort
    open: true
    words: [tutto il necessario, tutto l'occorrente, tutto l'indispensabile, tutto ciò che serve,
      tutto quello che serve, tutto quel che serve, tutto ciò che occorre, tutto quello che occorre,
      piazza d'armi, spazio da vendere, spazio a volontà, inondato di luce, pieno di luce,
      acqua calda a volontà, stare larghi, stare da re, stare da papa, stare come un pascià,
      stare come pascià, stare da pascià, stare una favola, stare d'incanto, stare da signori,
      sentire un re, sentire una regina, sentire una principessa, sentire un principe, sentire un pascià,
      sentire in paradiso, rimettere al mondo, fare pace col mondo, dimenticare lo stress, fuori dal tempo,
      tornare rinato, sentire rinato, casa lontano da casa, come a casa propria, come a casa nostra,
      come a casa mia, spazio a non finire, spazio in abbondanza, spazio per tutti, tutto all'ombra,
      all'ombra dei pini, all'ombra degli alberi, all'ombra degli ulivi, al calduccio, calduccio, tepore,
      brezza, venticello, tutto quello che ti serve, tutto ciò che ti serve,
      tutto quello di cui si ha bisogno, tutto quello di cui hai bisogno, tutto ciò di cui si ha bisogno,
      tutto ciò di cui hai bisogno]

  # Dirt left behind.
  - polarity: negative
    pos: phrase
    aspect: cleanliness
    class: [decisive]
    words: [lasciato da ospiti precedenti, lasciato da clienti precedenti, lasciato da chi ci ha preceduto,
      dimenticato da ospiti precedenti, dimenticato da clienti precedenti, dimenticato da chi ci ha preceduto,
      del cliente precedente, dell'ospite precedente, dell'inquilino precedente, dovere pulire,
      dovere ripulire, dovere disinfettare, dovere spazzare, toccare pulire, pulire tutto da soli,
      ripulire tutto da soli, non vedere uno straccio, non vedere una scopa, non vedere un aspirapolvere,
      non vedere una spugna, non vedere la candeggina, non vedere il detersivo, cestino pieno,
      cestino stracolmo, posacenere pieno, posacenere stracolmo, bidone pieno, bidone stracolmo,
      cassonetto pieno, cassonetto stracolmo, piedi neri, calzini neri, appiccicare i piedi,
      appiccicare al pavimento, appiccicare le scarpe, fughe nere, acqua verde, acqua verdastra,
      acqua verdognola, piscina verde, tappare il naso, turare il naso, sapere di muffa, sapere di chiuso,
      sapere di fumo, sapere di fogna, sapere di stantio, sapere di umido, sapere di vecchio,
      sapere di cane bagnato, odore di pipì, odore di urina, odore di sudore, odore di piedi, odore di marcio,
      odore di stantio, odore di cane bagnato, odore di scarico, odore di umido, odore di vecchio,
      odore di sigaretta, gomitoli di polvere, batuffoli di polvere, palle di polvere, strati di polvere,
      dita di polvere, nuvole di polvere, riccioli di polvere, gatti di polvere, ospiti indesiderati,
      ospiti sgraditi, chiamare i nas, chiamare l'asl, chiamare la asl, chiamare l'ufficio d'igiene, da nas,
      da ufficio d'igiene, schifo a toccare, paura di toccare, prendere le verruche, prendere un'infezione,
      non cambiare le lenzuola, non cambiare gli asciugamani, non cambiare la biancheria,
      non rifare la camera, non rifare la stanza, non rifare il letto, nessuno rifare, nessuno pulire,
      nessuno riordinare, stesse lenzuola per, stessi asciugamani per, letto sfatto,
      non avere mai cambiato le lenzuola, non avere mai cambiato gli asciugamani,
      non avere mai cambiato la biancheria, non avere mai rifatto la camera, non avere mai rifatto la stanza,
      non avere mai rifatto il letto, non cambiare mai le lenzuola, non cambiare mai gli asciugamani,
      non cambiare mai la biancheria, fughe annerite, resti di cibo, resti di sporco, resti di sapone,
      resti di dentifricio, resti di rossetto, resti di unto, residui di cibo, residui di sporco,
      residui di sapone, residui di dentifricio, residui di rossetto, residui di unto, tracce di cibo,
      tracce di sporco, tracce di sapone, tracce di dentifricio, tracce di rossetto, tracce di unto,
      avanzi di cibo, roba di altri, roba altrui, roba di altre persone, oggetti di altri, calzini di altri,
      mutande di altri, spazzatura ovunque, spazzatura dappertutto, spazzatura per terra, spazzatura in giro,
      rifiuti ovunque, rifiuti dappertutto, rifiuti per terra, rifiuti in giro, rifiuti abbandonati,
      rifiuti accumulati, montagna di rifiuti, montagna di spazzatura, cumuli di rifiuti,
      cumuli di spazzatura, mucchi di rifiuti, mucchi di spazzatura, pieno di foglie, pieno di alghe,
      pieno di rifiuti, pieno di aghi di pino, doccia con le ciabatte, doccia con le infradito,
      non camminare scalzo, non camminare a piedi nudi, non potere camminare scalzo,
      non potere camminare a piedi nudi, non osare toccare, non osare usare, non osare entrare,
      passata veloce, passata di straccio, passata alla buona, pulire per finta, pulire alla buona,
      pulire all'acqua di rose, pulizie per finta, pulizie alla buona, pulizie all'acqua di rose,
      colpo di straccio, prendere alla gola, trattenere il fiato, trattenere il respiro, in apnea,
      bomba batteriologica, bomba biologica, colonia di batteri, allevamento di batteri, nido di batteri,
      invasione di batteri, tempo immemore, servire l'antitetanica, volere l'antitetanica,
      fare l'antitetanica, condizioni indescrivibili, condizioni disumane, non vedere la lavatrice,
      non vedere una lavatrice, non vedere acqua e sapone, non vedere il sapone, non vedere una pulizia,
      non vedere una ramazza, segni di chi c'era prima, tracce di chi c'era prima, tracce degli altri ospiti,
      segni di rossetto, da disinfestare, da derattizzare, da bonificare, da disinfettare, nido di polvere,
      nido di germi, degli ospiti precedenti, dei clienti precedenti]

  # Cleaning done.
  - polarity: positive
    pos: phrase
    aspect: cleanliness
    class: [decisive]
    words: [sapere di pulito, sapere di bucato, sapere di fresco, profumare di pulito,
      profumare di bucato, profumare di fresco, profumo di bucato, brillare come uno specchio,
      splendere come uno specchio, luccicare come uno specchio, non un granello di polvere,
      neanche un granello di polvere, nemmeno un granello di polvere, senza un granello di polvere,
      cambio giornaliero, cambio quotidiano, tirare a lucido, tirare a specchio, a prova di suocera,
      rifare ogni giorno, rifare tutti i giorni, rifare quotidianamente, rifare giornalmente,
      rifare ogni mattina, riassettare ogni giorno, riassettare tutti i giorni,
      riassettare quotidianamente, riassettare giornalmente, riassettare ogni mattina,
      riordinare ogni giorno, riordinare tutti i giorni, riordinare quotidianamente,
      riordinare giornalmente, riordinare ogni mattina, cambiare tutti i giorni, cambiare quotidianamente,
      cambiare giornalmente, cambiare ogni mattina, pulire ogni giorno, pulire tutti i giorni,
      pulire quotidianamente, pulire giornalmente, pulire ogni mattina, svuotare il cestino,
      svuotare la pattumiera, passare lo straccio, passare l'aspirapolvere, passare la scopa,
      potere mangiare per terra, potere mangiare sul pavimento, pulire in continuazione,
      pulire di continuo, pulire continuamente, pulire costantemente, pulire più volte, pulire spesso,
      pulire a fondo, pulire ogni ora, pulire a tutte le ore, pulito in continuazione, pulito di continuo,
      pulito continuamente, pulito costantemente, pulito più volte, pulito spesso, pulito a fondo,
      pulito ogni ora, pulito a tutte le ore, lavato a fondo, igienizzato a fondo,
      pulire i bagni in continuazione, pulire i bagni di continuo, pulire i bagni continuamente,
      pulire i bagni spesso, sempre a pulire, potere specchiare, nemmeno una carta per terra,
      nemmeno una cicca per terra, neanche una carta per terra, neanche una cicca per terra,
      tenere alla pulizia, "tenere all'igiene"]

  # Gleaming.
  - polarity: positive
    pos: verb
    aspect: cleanliness
    open: true
    words: [luccicare, risplendere, scintillare, brillare, splendere]

  # Soiling and crawling.
  - polarity: negative
    pos: verb
    aspect: cleanliness
    open: true
    words: [appestare, ammorbare, impestare, insozzare, imbrattare, zampettare, appiccicare]

  # Bitten.
  - polarity: negative
    pos: phrase
    aspect: comfort
    open: true
    words: [pieno di punture, pieno di morsi, pieno di pizzichi, coperto di punture, ricoperto di punture,
      mangiare vivo, divorare vivo, massacrato dalle zanzare, massacrato dagli insetti,
      assalito dalle zanzare, assalito dagli insetti, punto dalle zanzare, punto dagli insetti]

  # Going out of their way.
  - polarity: positive
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [fare di tutto per, fare il possibile per, fare l'impossibile, fare i salti mortali per,
      fare carte false per, fare sentire a casa, fare sentire come a casa, fare sentire importante,
      fare sentire speciale, fare sentire il benvenuto, fare uno strappo, fare un'eccezione,
      fare da cicerone, fare gli onori di casa, fare un upgrade, fare l'upgrade, trattare come figli,
      trattare come un figlio, trattare come una figlia, trattare come amici, trattare come un amico,
      trattare come vecchi amici, trattare come un re, trattare come una regina,
      trattare come una principessa, trattare come parenti, trattare come signori, accogliere come figli,
      accogliere come un figlio, accogliere come una figlia, accogliere come amici,
      accogliere come un amico, accogliere come vecchi amici, accogliere come un re,
      accogliere come principi, accogliere come una regina, accogliere come una principessa,
      accogliere come parenti, accogliere come signori, trattare da signori, trattare da principi,
      trattare da amici, trattare da vip, trattare da pascià, trattare da regina, uno di famiglia,
      parte della famiglia, guanti bianchi, servito e riverito, tappeto rosso, soddisfare ogni richiesta,
      soddisfare ogni desiderio, soddisfare ogni esigenza, soddisfare ogni necessità,
      soddisfare ogni bisogno, soddisfare ogni nostra richiesta, soddisfare ogni nostro desiderio,
      soddisfare ogni nostra esigenza, accogliere ogni richiesta, accogliere ogni desiderio,
      accogliere ogni esigenza, anticipare ogni richiesta, anticipare ogni desiderio,
      anticipare ogni esigenza, soddisfare le richieste, soddisfare le nostre richieste,
      soddisfare le mie richieste, soddisfare le esigenze, rispettare le richieste,
      rispettare le nostre richieste, rispettare le mie richieste, rispettare le esigenze,
      riempire di attenzioni, riempire di premure, riempire di coccole, riempire di consigli,
      colmare di attenzioni, circondare di attenzioni, ricoprire di attenzioni, mille attenzioni,
      mille premure, mille consigli, un occhio di riguardo, avere a cuore, pensare a tutto,
      trovare una soluzione, accompagnare in stazione, accompagnare alla stazione,
      accompagnare in aeroporto, accompagnare all'aeroporto, accompagnare al porto,
      accompagnare personalmente, accompagnare di persona, aspettare fino a tardi, aspettare sveglio,
      aspettare alzato, aspettare fino a notte, custodire i bagagli, custodire le valigie,
      portare le valigie in camera, portare i bagagli in camera, dare consigli, dare dritte,
      fornire consigli, fornire dritte, dispensare consigli, dispensare dritte, chiamare per nome,
      ricordare il nostro nome, amare il proprio lavoro, amare il proprio mestiere, amare il suo lavoro,
      amare il suo mestiere, amare il loro lavoro, amare il loro mestiere, sapere fare il proprio lavoro,
      sapere fare il proprio mestiere, sapere fare il suo lavoro, sapere fare il suo mestiere,
      sapere fare il loro lavoro, sapere fare il loro mestiere, conoscere il proprio mestiere,
      conoscere il suo mestiere, conoscere il loro mestiere, sapere il fatto loro, sapere il fatto proprio,
      non dire mai di no, non tirare mai indietro, non lasciare mai soli, non perdere mai la calma,
      senza fare storie, senza fare una piega, senza farlo pesare, senza chiedere nulla in cambio,
      una parola per tutti, sorriso per tutti, battuta pronta, porta sempre aperta, correre in aiuto,
      salvare la vacanza, salvare la serata, salvare il soggiorno, salvare la vita, togliere dai guai,
      intervenire subito, intervenire immediatamente, intervenire in pochi minuti, rispondere subito,
      provvedere subito, provvedere immediatamente, dare l'anima, dare il meglio, mettercela tutta,
      aspettare fino a mezzanotte, sacco di dritte, sacco di consigli, sacco di suggerimenti, uno di casa,
      lasciare la camera fino al pomeriggio, lasciare la camera fino a sera,
      lasciare la camera oltre l'orario, lasciare la stanza fino al pomeriggio,
      lasciare la stanza fino a sera, lasciare la stanza oltre l'orario,
      tenere la camera fino al pomeriggio, tenere la camera fino a sera, tenere la camera oltre l'orario,
      tenere la stanza fino al pomeriggio, tenere la stanza fino a sera, tenere la stanza oltre l'orario,
      sempre lì quando, sotto la loro ala, sotto la sua ala, sotto la propria ala, per filo e per segno,
      spiegare tutto, spiegare ogni cosa, spiegare nei dettagli, spiegare con calma, spiegare con pazienza,
      dare la camera in anticipo, dare la camera prima del previsto, dare la camera prima dell'orario,
      dare la camera subito, dare la stanza in anticipo, dare la stanza prima del previsto,
      dare la stanza prima dell'orario, dare la stanza subito, camera già pronta,
      camera pronta in anticipo, stanza già pronta, stanza pronta in anticipo, ricordare di noi,
      accogliere con un abbraccio, accogliere con un drink, accogliere con un caffè,
      accogliere con un aperitivo, accogliere con un bicchiere, accogliere con calore, prendere la briga,
      prendere il disturbo, prendere in simpatia, prendere a benvolere, capire al volo,
      seguire passo passo, seguire in tutto, seguire dall'inizio alla fine, seguire come un'ombra,
      offrire di accompagnare, offrire di aiutare, offrire di portare, offrire di chiamare,
      offrire di prenotare, stare dietro a tutto, ci ha prestato, ci ha regalato, ci ha assistito,
      ci hanno prestato, ci hanno regalato, ci hanno assistito, mi ha prestato, mi ha regalato,
      mi ha assistito, mi hanno prestato, mi hanno regalato, mi hanno assistito, regalare un pensiero,
      regalare un ricordino, regalare una bottiglia, regalare un omaggio, offrire un pensiero,
      offrire un ricordino, offrire una bottiglia, offrire un omaggio, pronti a tutto, spaccare in quattro,
      non fermare mai un attimo, non stare mai fermo, cuore che ci mettono, cuore che ci mette,
      idolo dei bambini, idolo dei bimbi, grazie davvero, grazie veramente, grazie per tutto,
      grazie per l'accoglienza, grazie per l'ospitalità, grazie per la pazienza, grazie di esistere,
      grazie grazie, un grazie particolare, un grazie enorme, un grazie grande, un grazie sincero,
      un grande grazie, un enorme grazie, un sentito grazie, un abbraccio a tutti, apposta per noi,
      apposta per me, appositamente per noi, cambiare immediatamente, cambiare all'istante,
      cambiare in un attimo, sostituire immediatamente, sostituire all'istante, sostituire in un attimo,
      riparare immediatamente, riparare all'istante, riparare in un attimo, sistemare immediatamente,
      sistemare all'istante, sistemare in un attimo, riparare subito, sistemare subito, risolvere subito,
      andare oltre il proprio dovere, andare oltre le proprie mansioni, fare più del dovuto,
      parlare più lingue, parlare diverse lingue, parlare tante lingue, sapere ascoltare,
      sapere consigliare, sapere accogliere, sapere trattare, sapere coinvolgere, in buone mani,
      ci sanno fare, fare carico di, rimediare subito, rimediare immediatamente, ce la mette tutta,
      ce la mettono tutta]

  # Courtesies that guests name when they are denied.
  - polarity: positive
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [degnare di uno sguardo, degnare di un saluto, degnare di una risposta, degnare di una parola,
      degnare di attenzione, degnare, alzare gli occhi da, alzare lo sguardo da, alzare un dito,
      muovere un dito, chiedere scusa, dare retta, dare ascolto, spiccicare, rivolgere la parola,
      guardare in faccia]

  # Ignored.
  - polarity: negative
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [nemmeno un saluto, nemmeno un buongiorno, nemmeno un buonasera, nemmeno un grazie,
      nemmeno un arrivederci, nemmeno una scusa, nemmeno una parola di scuse, nemmeno un cenno,
      neanche un saluto, neanche un buongiorno, neanche un buonasera, neanche un grazie,
      neanche un arrivederci, neanche una scusa, neanche una parola di scuse, neanche un cenno,
      senza un saluto, senza un buongiorno, senza un grazie, senza una scusa, senza salutare,
      mai un saluto, mai un buongiorno, mai un grazie, mai una scusa, non un saluto, non un buongiorno,
      non un grazie, non una scusa, non salutare, nessuno rispondere, nessuno salutare,
      nessuno intervenire, nessuno è venuto, nessuno alla reception, nessuno in reception,
      nessuno al banco, nessuno ad accogliere, nessuno avvisare, nessuna risposta, nessuna spiegazione,
      non rispondere al telefono, non rispondere alle mail, non rispondere alle email,
      non rispondere nessuno, non volere sentire ragioni, non sapere che pesci, non avere la minima idea,
      non avere la più pallida idea, non avvisare, reception deserta, reception vuota,
      reception incustodita, reception sguarnita, portineria deserta, squillare a vuoto, suonare a vuoto,
      parlare al muro, parlare col muro, parlare con un muro, parlare al vento, muro di gomma,
      lasciato a noi stessi, lasciato a me stesso, lasciato a se stessi, abbandonato a me stesso,
      abbandonato a se stessi, piantare in asso, lasciare sotto la pioggia, lasciare in mezzo alla strada,
      lasciare a piedi, cadere nel vuoto, lettera morta, stiamo ancora aspettando, sto ancora aspettando,
      stare al cellulare, stare al telefonino, attaccato al cellulare, attaccato al telefonino,
      incollato al cellulare, incollato al telefonino, sempre al telefonino, chiacchierare tra loro,
      chiacchierare tra di loro, fare i fatti propri, fare i fatti suoi, fare gli affari propri,
      fare gli affari suoi, fare gli gnorri, fare lo gnorri, fare finta di non, fare orecchie da campana,
      girare i pollici, voltare le spalle, girare le spalle, alzare le spalle, scrollare le spalle,
      alzata di spalle, se ne frega, se ne fregano, se ne fregava, se ne fregavano, nessuno si è scusato,
      nessuno si è presentato, nessuno si è interessato, nessuno si è preoccupato, nessuno si è fatto vivo,
      nessuno si è degnato, nessuno si è visto, facessero un favore, facesse un favore, facciano un favore,
      faccia un favore, non parlare una parola, non parlare italiano, non parlare inglese, liquidare in,
      non rispondere mai al telefono, non rispondere mai alle mail, non rispondere mai nessuno,
      non salutare mai, non avere mai salutato, non avere mai avvisato, nessuno ci ha spiegato,
      nessuno ci ha avvisato, nessuno ci ha avvertito, nessuno ci ha accolto, nessuno ci ha aiutato,
      nessuno ci ha considerato, nessuno ci ha risposto, nessuno ci ha salutato, nessuno ci ha informato,
      non sapere nulla della prenotazione, non sapere niente della prenotazione,
      non risultare la prenotazione, non trovare la prenotazione, non contare niente, non contare nulla,
      non ci ha considerato, non ci ha calcolato, non ci ha filato, non ci ha ascoltato, non ci ha creduto,
      non ci ha richiamato, non ci ha ricontattato, non ci hanno considerato, non ci hanno calcolato,
      non ci hanno filato, non ci hanno ascoltato, non ci hanno creduto, non ci hanno richiamato,
      non ci hanno ricontattato, essere un intruso, sentire invisibile, sentire trasparente,
      sentire di troppo, sentire un intruso, sentire un numero, come se non esistessimo,
      come se non esistessi, come se non ci fossimo, come se disturbassi, come se disturbassimo,
      come se niente fosse, come se nulla fosse, bisognare pregare, bisognare rincorrere,
      bisognare andare a cercare, dovere pregare, dovere andare a cercare, da un ufficio all'altro,
      da uno sportello all'altro, da un numero all'altro, da erode a pilato, solo promesse, tante promesse,
      belle promesse, promesse non mantenute, promesse a vuoto, promesse al vento, nulla è stato fatto,
      niente è stato fatto, senza risultato, senza esito, senza ottenere nulla, senza ottenere niente,
      senza ottenere risposta, senza alcun risultato, senza una spiegazione, senza spiegazioni,
      senza dirci nulla, senza avvisare, senza avvertire, senza chiedere il permesso,
      pensare agli affari loro, pensare ai fatti loro, pensare solo agli affari loro, pensare solo a sé,
      dormire in piedi, dormire al banco, dormire dietro il bancone, non essere compito suo,
      non essere compito loro, non essere affar loro, non essere un loro problema,
      non essere un problema loro, non potere farci niente, non potere farci nulla, sentire dei numeri,
      portiere addormentato, parlare al telefono mentre, stare al telefono mentre, restare senza risposta,
      rimanere senza risposta, lasciato senza risposta, lasciato ad aspettare, lasciato in attesa,
      non si è visto nessuno, non si è presentato nessuno, non si sono più visti, non si sono più sentiti,
      non si sono mai visti, non trovare anima viva, dimenticare di noi, dimenticare di avvisare,
      dimenticare di svegliare, scordare di noi, scordare di avvisare, scordare di svegliare,
      non è venuto nessuno, se ne sono fregati, se ne è fregato]

  # Rudeness.
  - polarity: negative
    pos: phrase
    aspect: staff
    class: [decisive]
    words: [trattare come un numero, trattare come numeri, trattare come cani, trattare come un cane,
      trattare come bestie, trattare come animali, trattare come ladri, trattare come un ladro,
      trattare come pezzenti, trattare come appestati, trattare come intrusi, trattare come delinquenti,
      trattare come spazzatura, trattare come stupidi, trattare da cani, trattare da pezzenti,
      trattare da ladri, trattare da stupidi, trattare da schifo, pezza da piedi, rispondere a monosillabi,
      rispondere per le rime, rispondere picche, rispondere a grugniti, rispondere con un grugnito,
      rispondere a mezza bocca, rispondere di traverso, guardare storto, guardare di traverso,
      guardare in cagnesco, guardare dalla testa ai piedi, alzare gli occhi al cielo,
      roteare gli occhi al cielo, ridere in faccia, chiudere il telefono in faccia,
      chiudere la porta in faccia, attaccare il telefono in faccia, riattaccare il telefono in faccia,
      buttare il telefono in faccia, sbattere fuori, cacciare fuori, cacciare via, mandare via,
      mettere alla porta, mandare a quel paese, mandare al diavolo, dare del bugiardo, dare della bugiarda,
      dare dei bugiardi, dare del ladro, dare la colpa, scaricare la colpa, fare la predica,
      fare la ramanzina, fare una scenata, fare il terzo grado, fare pesare, fare fretta, fare questioni,
      fare mille storie, fare un sacco di storie, fare il muso, fare la morale, mettere il muso,
      mettere il broncio, tenere il muso, tenere il broncio, mettere fretta, fiato sul collo,
      prendere a male parole, prendere a parolacce, prendere per il naso, prendere per scemo,
      prendere per stupido, prendere per il culo, male parole, luna storta, negare l'evidenza,
      accampare scuse, inventare scuse, trovare scuse, mille scuse, cambiare mestiere, sbagliare mestiere,
      lanciare i piatti, lanciare le chiavi, sbattere i piatti, sbattere le chiavi, togliere il piatto,
      entrare senza bussare, senza bussare, senza preavviso, perdere la prenotazione,
      perdere la nostra prenotazione, perdere la mia prenotazione, smarrire la prenotazione,
      smarrire la nostra prenotazione, smarrire la mia prenotazione, di malavoglia, controvoglia,
      per dispetto, a muso duro, dire di arrangiare, rispondere di arrangiare, arrangiatevi,
      prendere o lasciare, se non vi sta bene, se non vi va bene, passare per bugiardo, passare per stupido,
      passare per scemo, passare per matto, passare per ladro, fare sentire in colpa, fare sentire di troppo,
      fare sentire a disagio, fare sentire stupido, fare sentire un peso, fare sentire un ladro,
      urlare contro, urlare in faccia, urlare addosso, urlare dietro, gridare in faccia,
      mettere le mani addosso, fare la voce grossa, fare il gradasso, fare lo spiritoso, fare il furbo,
      fare battutine, guardare come un alieno, guardare come alieni, guardare come un marziano, squadrare,
      cambiate lavoro, non sapere trattare, non sapere stare al pubblico, non sapere cosa sia,
      non sapere cosa significhi, non sapere cosa voglia dire, non sapere dove stia di casa,
      clienti di serie b, ospiti di serie b, due pesi e due misure, figli e figliastri, stare in caserma,
      stare in collegio, chiuso il telefono in faccia]

  # Mistreating.
  - polarity: negative
    pos: verb
    aspect: staff
    open: true
    words: [bistrattare, strapazzare, inveire, sbeffeggiare, schernire, canzonare, sbottare, brontolare,
      borbottare, bofonchiare, grugnire, ringhiare, bestemmiare, imprecare, redarguire, apostrofare,
      importunare, molestare, discriminare, accusare, tergiversare, temporeggiare, spazientire, scocciare,
      sminuire, minimizzare, ricattare, intimidire, mortificare, strattonare, spintonare, rimpallare,
      trascurare, disinteressare, elemosinare, implorare, supplicare, sollecitare, sbolognare, rifilare,
      propinare, sballottare, sfottere, dileggiare, spadroneggiare, tiranneggiare, vessare]

  # Caring.
  - polarity: positive
    pos: verb
    aspect: staff
    open: true
    words: [accudire, vezzeggiare, esaudire, rassicurare, soccorrere, sdebitare]

  # Waiting.
  - polarity: negative
    pos: phrase
    aspect: staff
    open: true
    words: [aspettare un'ora, aspettare due ore, aspettare tre ore, aspettare ore, aspettare per ore,
      aspettare mezz'ora, aspettare mezzora, aspettare oltre, aspettare più di, aspettare ben,
      aspettare una vita, aspettare un'eternità, aspettare un secolo, aspettare a lungo, aspettare invano,
      aspettare inutilmente, aspettare in piedi, aspettare sotto il sole, aspettare parecchio,
      aspettare tantissimo, attendere un'ora, attendere ore, attendere mezz'ora, attendere oltre,
      attendere più di, attendere a lungo, attendere invano, dovere aspettare, dovere attendere,
      dovere insistere, dovere discutere, dovere litigare, dovere rincorrere, fare aspettare, fare attendere,
      fare anticamera, ore di attesa, ore di coda, ore di ritardo, un'ora di attesa, un'ora di coda,
      un'ora di ritardo, mezz'ora di attesa, mezz'ora di coda, mezz'ora di ritardo, fila chilometrica,
      coda chilometrica, tempi biblici, tempi geologici, tempi morti, impiegare una vita,
      impiegare un'eternità, volere una vita, volere un'eternità, alle calende greche, chiedere più volte,
      chiedere tre volte, chiedere mille volte, chiedere ripetutamente, chiamare più volte,
      chiamare tre volte, chiamare mille volte, segnalare più volte, segnalare tre volte,
      segnalare mille volte, segnalare ripetutamente, a passo di lumaca]

  # Overcharged.
  - polarity: negative
    pos: phrase
    aspect: value
    class: [decisive]
    words: [costare un occhio, costare un rene, costare una follia, costare uno sproposito,
      costare una cifra esagerata, costare un botto, costare un sacco, costare un mucchio,
      costare una barca di soldi, costare l'ira di dio, costare un'enormità, costare un'esagerazione,
      costare il doppio, costare il triplo, costare quanto un, costare come l'oro, costare in più,
      pagare un occhio, pagare un rene, pagare una follia, pagare uno sproposito,
      pagare una cifra esagerata, pagare un botto, pagare un sacco, pagare una barca di soldi,
      pagare il doppio, pagare il triplo, pagare quanto un, pagare salato, pagare profumatamente,
      pagare in più, pagare due volte, spendere un occhio, spendere un rene, spendere una follia,
      spendere uno sproposito, spendere una cifra esagerata, spendere un botto, spendere un sacco,
      spendere un mucchio, spendere una barca di soldi, spendere un'enormità, spendere un'esagerazione,
      spendere il doppio, spendere il triplo, pagare una fortuna, pagare un patrimonio, pagare un capitale,
      pagare fior di, spendere una fortuna, spendere un patrimonio, spendere un capitale, spendere fior di,
      fare pagare anche, fare pagare pure, fare pagare persino, fare pagare perfino, fare pagare tutto,
      fare pagare a parte, pagare anche l'aria, pagare pure l'aria, pagare persino l'aria,
      pagare perfino l'aria, si paga tutto, tutto si paga, tutto a pagamento, tutto extra,
      svuotare il portafoglio, svuotare le tasche, alleggerire il portafoglio, alleggerire le tasche,
      prosciugare il portafoglio, prosciugare le tasche, accendere un mutuo, volere un mutuo,
      servire un mutuo, lasciare lo stipendio, lasciare uno stipendio, lasciare un rene, fare la cresta,
      gonfiare il conto, gonfiare i prezzi, raddoppiare il conto, raddoppiare i prezzi,
      triplicare il conto, triplicare i prezzi, prezzi da gioielliere, prezzi per turisti,
      prezzi da turisti, prezzi fuori dal mondo, prezzi da boutique, addebitare due volte,
      addebitare anche, addebitare senza, doppio addebito, trattenere la caparra, trattenere la cauzione,
      trattenere i soldi, tenere la caparra, tenere la cauzione, spillare soldi, spillare denaro,
      spillare quattrini, scucire soldi, spremere soldi, estorcere soldi, sfilare soldi,
      spremere come limoni, spremere come un limone, pensare solo ai soldi, pensare solo al guadagno,
      pensare solo a incassare, pensare solo a fare cassa, fare cassa, attaccato ai soldi,
      macchina da soldi, furto legalizzato, rapina a mano armata, soldi al vento, soldi rubati,
      soldi mal spesi, soldi spesi male, soldi gettati, gettare soldi, regalare soldi, rimettere soldi,
      valere la metà, valere meno, valere un terzo, allo stesso prezzo si trova,
      con lo stesso prezzo si trova, per lo stesso prezzo si trova, spese nascoste, spese impreviste,
      sorpresa sul conto, spenna turisti, ci hanno pelato, ci hanno spellato, ci hanno spremuto,
      ci hanno stangato, mi hanno pelato, mi hanno spellato, mi hanno spremuto, mi hanno stangato,
      ti hanno pelato, ti hanno spellato, ti hanno spremuto, ti hanno stangato, ti pelano, ti spellano,
      ti spremono, ti stangano, portafoglio piange, portafoglio vuoto, portafoglio leggero,
      portafoglio alleggerito, botta al portafoglio, colpo al portafoglio, attentato al portafoglio,
      mazzata al portafoglio, bella botta, brutta botta, pesare sul portafoglio, pesare sulle tasche,
      pesare sul budget, pesare sul conto, se ne approfitta, se ne approfittano, se ne approfittavano,
      approfittare dei turisti, approfittare dei clienti, approfittare della situazione, marciare sopra,
      ci marciano, fare pagare bene, fare pagare caro, fare pagare salato, fare pagare a peso d'oro,
      levare la pelle, levare il sangue, levare le mutande, lasciare in mutande, restare in mutande,
      rimanere in mutande, restare al verde, rimanere al verde, mettere mano al portafoglio,
      mucca da mungere, vacca da mungere, bancomat ambulante, tassa occulta, non ci è stato rimborsato,
      non mi è stato rimborsato, mai rimborsato, non rimborsato, a pagamento pure, a pagamento persino,
      a pagamento perfino, con gli stessi soldi, con la stessa cifra, prezzi da grand hotel,
      prezzi da ristorante stellato, prezzi da costa smeralda, prezzi da montecarlo,
      costare più di quanto vale, costare più di quel che vale, costare più di quello che vale,
      costare più di quanto valga, pagare più di quanto vale, pagare più di quel che vale,
      pagare più di quello che vale, pagare più di quanto valga, si paga pure, si paga anche,
      si paga persino, si paga perfino, si paga a parte, prezzi da svizzera, prezzi svizzeri,
      neanche fosse d'oro, neanche fosse oro, neanche fosse un cinque stelle, nemmeno fosse d'oro,
      nemmeno fosse oro, nemmeno fosse un cinque stelle, tutto ha un prezzo, tutto ha un costo,
      chiedere la luna, chiedere una follia, chiedere una fortuna, chiedere uno sproposito]

  # Fleecing.
  - polarity: negative
    pos: verb
    aspect: value
    open: true
    words: [salassare, dissanguare, svenare, strapagare, spolpare, rapinare, estorcere, taglieggiare,
      turlupinare, gabbare, abbindolare, buggerare, infinocchiare, frodare, rincarare, lesinare, sperperare]

  # Bargains.
  - polarity: positive
    pos: phrase
    aspect: value
    class: [decisive]
    words: [costare poco, costare pochissimo, costare due lire, costare due soldi, costare quattro soldi,
      costare una sciocchezza, costare una miseria, costare un'inezia, costare una bazzecola,
      costare il giusto, costare pochi euro, pagare poco, pagare pochissimo, pagare due lire,
      pagare due soldi, pagare quattro soldi, pagare una sciocchezza, pagare una miseria, pagare il giusto,
      pagare pochi euro, spendere poco, spendere pochissimo, spendere due lire, spendere due soldi,
      spendere quattro soldi, spendere una sciocchezza, spendere una miseria, spendere il giusto,
      spendere pochi euro, con pochi euro, con due lire, con pochi spiccioli, con poca spesa,
      per pochi euro, per pochi soldi, per due lire, per pochi spiccioli, per poca spesa, senza svenarsi,
      senza spendere una fortuna, senza spendere troppo, senza spendere molto,
      senza spendere un patrimonio, senza spendere un capitale, senza dissanguarsi, senza pagare nulla,
      senza pagare niente, senza pagare un euro, senza alcun supplemento, fare un affare, fare lo sconto,
      fare uno sconto, fare un prezzo di favore, vero affare, ottimo affare, buon affare, grande affare,
      prezzo di favore, prezzo da amico, prezzo d'occasione, prezzo da ostello, prezzo di saldo,
      prezzo politico, quasi regalato, praticamente regalato, a metà prezzo, poca spesa tanta resa,
      poca spesa molta resa, valere ciò che costa, valere quello che si paga, valere il doppio,
      valere ogni soldo, valere i soldi spesi, valere la candela, valere il biglietto,
      valere il prezzo pagato, giustificare la spesa, giustificare la cifra, amico del portafoglio,
      portafoglio ringrazia, per ogni tasca, a portata di tasca, a portata di portafoglio,
      restituire i soldi, restituire la caparra, cavare con poco, cavare con pochi euro,
      cavare con pochi soldi, cavare con due soldi, pagare una stupidaggine, pagare quasi niente,
      pagare quasi nulla, pagare meno del previsto, pagare meno che altrove, costare una stupidaggine,
      costare una cavolata, costare niente, costare quasi niente, costare quasi nulla,
      costare meno del previsto, costare meno che altrove, spendere una stupidaggine,
      spendere quasi niente, spendere quasi nulla, spendere meno del previsto, spendere meno che altrove,
      occasione da prendere al volo, occasione da non perdere, occasione da cogliere,
      offerta da prendere al volo, offerta da non perdere, offerta da cogliere, un'occasione d'oro,
      occasionissima, offertona, nessuna sorpresa sul conto, nessuna sorpresa al check-out,
      senza sorprese sul conto, senza sorprese al check-out, niente sorprese sul conto,
      niente sorprese al check-out, tutto compreso nel prezzo, tutto incluso nel prezzo,
      non chiedere un euro, non volere un euro, salvare il portafoglio, rispettare il portafoglio,
      con due soldi, per due soldi, risparmiare un bel po', risparmiare parecchio, risparmiare un sacco,
      costa meno di un ostello, prezzi mini, prezzi di una volta, prezzi da trattoria, prezzi da outlet,
      un affare]

  # A line that drops.
  - polarity: negative
    pos: phrase
    aspect: wifi
    class: [decisive]
    words: [linea cadere, linea saltare, linea sparire, linea assente, linea lenta, linea debole,
      linea instabile, linea ballerina, cadere la linea, saltare la linea, perdere la linea,
      perdere il segnale, una tacca, mezza tacca, una sola tacca, zero campo, senza campo, non c'è campo,
      non c'è linea, non c'era campo, non c'era linea, non avere campo, non avere linea, non prendere campo,
      non prendere linea, cellulare non prendere, telefono non prendere, prendere solo vicino,
      non caricare le pagine, non caricare una pagina, non caricare la posta, non caricare le mail,
      non aprire le pagine, non aprire una pagina, non aprire le mail, usare i giga, usare i miei dati,
      usare i dati del telefono, usare i propri dati, usare i miei giga, usare i dati mobili,
      consumare i giga, consumare i dati mobili, finire i giga, finire i dati mobili, a manovella,
      mandare nemmeno una mail, mandare nemmeno un messaggio, mandare neanche una mail,
      mandare neanche un messaggio, non riuscire a mandare una mail, non riuscire a mandare un messaggio,
      non riuscire a mandare una foto, non riuscire a scaricare una foto, non riuscire a scaricare una pagina,
      non riuscire a scaricare un video, non riuscire a caricare una foto, non riuscire a caricare una pagina,
      non riuscire a caricare un video, rifare il login, rifare l'accesso, ripetere il login,
      ripetere l'accesso, reinserire la password, caccia al segnale, ricerca del segnale,
      piccioni viaggiatori, segnali di fumo, linea non prende, linea non prendeva, linea non regge,
      linea non reggeva]

  # A line that holds.
  - polarity: positive
    pos: phrase
    aspect: wifi
    class: [decisive]
    words: [prendere ovunque, prendere dappertutto, prendere perfettamente, segnale pieno, tutte le tacche,
      guardare film in streaming, vedere film in streaming, fare videochiamate, linea non cade mai]

  # Fast or steady, of a connection.
  - polarity: none
    pos: verb
    with: {connection: positive}
    words: [reggere, vola, volava, tiene, teneva, spacca, copre, copriva, aggancia, agganciava]

  # Within walking distance.
  - polarity: positive
    pos: phrase
    aspect: location
    class: [decisive]
    words: [raggiungere comodamente a piedi, raggiungere facilmente a piedi,
      raggiungere tranquillamente a piedi, raggiungere in un attimo, raggiungere in un baleno,
      raggiungere in un lampo, raggiungere con una passeggiata, raggiungere in due minuti,
      raggiungere in cinque minuti, raggiungere in pochi minuti, arrivare comodamente a piedi,
      arrivare facilmente a piedi, arrivare tranquillamente a piedi, arrivare in un attimo,
      arrivare in un baleno, arrivare in un lampo, arrivare con una passeggiata, arrivare in due minuti,
      arrivare in cinque minuti, arrivare in pochi minuti, ovunque a piedi, dappertutto a piedi,
      raggiungere a piedi, girare a piedi, visitare a piedi, tutto a piedi, a distanza di passeggiata,
      breve passeggiata, piccola passeggiata, basta attraversare, bastava attraversare,
      attraversare la strada e, uscire e sei, uscire e siete, scendere e sei, scendere e siete,
      dimenticare l'auto, dimenticare la macchina, scordare l'auto, scordare la macchina,
      senza prendere l'auto, senza prendere la macchina, senza usare l'auto, senza usare la macchina,
      senza toccare l'auto, senza toccare la macchina, senza spostare l'auto, senza spostare la macchina,
      a uno sputo, a un tiro di sasso, a un tiro di fionda, sotto l'albergo, alle porte del centro,
      in mezzo al verde, in mezzo alla natura, in mezzo ai boschi, in mezzo agli ulivi,
      in mezzo ai vigneti, in mezzo alle vigne, immerso nella pineta, immerso nel bosco, immerso tra,
      immerso nella campagna, immerso nella macchia, immerso in un parco, immerso in una pineta,
      incastonato tra, circondato dalla natura, circondato dai boschi, circondato dalle montagne,
      circondato da ulivi, circondato da vigneti, accesso diretto al mare, accesso diretto alla spiaggia,
      accesso diretto alle piste, piedi nell'acqua, piedi nella sabbia, piedi sulla sabbia,
      proprio sul mare, proprio sulla spiaggia, proprio sul lago, proprio sulle piste, proprio in centro,
      proprio sul lungomare, praticamente sul mare, praticamente sulla spiaggia, praticamente sul lago,
      praticamente sulle piste, praticamente in centro, praticamente sul lungomare, in riva al lago,
      fronte lago, fronte spiaggia, sci ai piedi, base per visitare, base per esplorare, base per girare,
      punto di appoggio per visitare, punto di appoggio per esplorare, punto di appoggio per girare,
      al centro di tutto, salotto buono, salotto della città, pieno di ristoranti, pieno di locali,
      pieno di negozi, pieno di localini, pieno di ristorantini, fermare proprio lì, fermare a pochi metri,
      mare davanti, mare di fronte, mare sotto casa, lago davanti, lago di fronte, lago sotto casa,
      spiaggia davanti, spiaggia di fronte, spiaggia sotto casa, non avere mai preso la macchina,
      non avere mai preso l'auto, non avere mai usato la macchina, non avere mai usato l'auto,
      non avere mai toccato la macchina, non avere mai toccato l'auto, non avere mai spostato la macchina,
      non avere mai spostato l'auto, tutto sotto mano, tutto sottomano, tutto sotto casa,
      tutto intorno a te, tutto lì vicino, sei ovunque, sei dappertutto, sei subito in, sei subito al,
      si è ovunque, si è dappertutto, si è subito in, si è subito al, a un niente da, a un attimo da,
      a un salto da, a un soffio, in un salto sei, in un salto siete, in un salto si è,
      in un salto si arriva, in un attimo sei, in un attimo siete, in un attimo si è,
      in un attimo si arriva, in spiaggia in ciabatte, in spiaggia in costume, in spiaggia in infradito,
      dal letto al mare, dal letto alla spiaggia, dal letto alle piste, svegliare con il mare,
      svegliare col mare, svegliare con il lago, svegliare davanti al mare, svegliare davanti al lago,
      dormire davanti al mare, dormire davanti al lago, non toccare più l'auto,
      non toccare più la macchina, non usare più l'auto, non usare più la macchina,
      non prendere più l'auto, non prendere più la macchina, non muovere più l'auto,
      non muovere più la macchina, non spostare più l'auto, non spostare più la macchina,
      fare a meno di mezzi, fare a meno di taxi, fare a meno della macchina, senza bisogno di macchina,
      senza bisogno di auto, senza bisogno di mezzi, senza bisogno di taxi, non servire la macchina,
      non servire l'auto, lasciare l'auto ferma, lasciare la macchina ferma, più centrale di così,
      in prima fila sul mare, tra gli ulivi, tra i vigneti, tra le vigne, cornice naturale, distare poco,
      distare pochissimo]

  # Outlooks.
  - polarity: positive
    pos: phrase
    aspect: location
    class: [decisive]
    words: [affacciare sul mare, affacciare sul lungomare, affacciare sul lago, affacciare sul lungolago,
      affacciare sul golfo, affacciare sulla baia, affacciare sul canal grande, affacciare sul duomo,
      affacciare sulla valle, affacciare sulla vallata, affacciare sulle colline, affacciare sulle montagne,
      affacciare sulle dolomiti, affacciare sulla laguna, affacciare sul porticciolo, affacciare sui vigneti,
      affaccio sui vigneti, dare sul mare, dare sul lungomare, dare sul lago, dare sul lungolago,
      dare sul golfo, dare sulla baia, dare sul canal grande, dare sul duomo, dare sulla valle,
      dare sulla vallata, dare sulle colline, dare sulle montagne, dare sulle dolomiti, dare sulla laguna,
      dare sul porticciolo, dare sui vigneti, dominare la valle, dominare il golfo, dominare la baia,
      dominare la città, dominare il lago, dominare il mare, a strapiombo sul mare, a perdita d'occhio,
      vista a 360, vedere il mare, bandiera blu]

  # Hard to get to.
  - polarity: negative
    pos: phrase
    aspect: location
    class: [decisive]
    words: [volere la macchina, volere l'auto, volere un mezzo, servire la macchina, servire l'auto,
      servire un mezzo, occorrere la macchina, occorrere l'auto, occorrere un taxi, occorrere il taxi,
      occorrere un mezzo, indispensabile la macchina, indispensabile l'auto, d'obbligo la macchina,
      d'obbligo l'auto, macchina indispensabile, macchina necessaria, macchina obbligatoria,
      macchina d'obbligo, macchina è indispensabile, macchina è necessaria, macchina è d'obbligo,
      auto indispensabile, auto necessaria, auto obbligatoria, auto d'obbligo, auto è indispensabile,
      auto è necessaria, auto è d'obbligo, dovere prendere la macchina, dovere prendere l'auto,
      dovere prendere due autobus, dovere prendere due mezzi, dovere usare la macchina, dovere usare l'auto,
      bisognare prendere la macchina, bisognare prendere l'auto, bisognare prendere due autobus,
      bisognare prendere due mezzi, bisognare usare la macchina, bisognare usare l'auto,
      toccare prendere la macchina, toccare prendere l'auto, costretto a prendere la macchina,
      costretto a prendere l'auto, costretto a prendere un taxi, costretto a prendere il taxi,
      costretto a prendere due autobus, costretto a prendere due mezzi, costretto a usare la macchina,
      costretto a usare l'auto, senza macchina non, senza macchina sei, senza macchina si è, senza auto non,
      senza auto sei, senza auto si è, raggiungibile solo in auto, raggiungibile solo in macchina,
      raggiungibile solo in taxi, raggiungibile solo con l'auto, raggiungibile solo con la macchina,
      arrivare solo in auto, arrivare solo in macchina, arrivare solo in taxi, arrivare solo con l'auto,
      arrivare solo con la macchina, raggiungere solo in auto, raggiungere solo in macchina,
      raggiungere solo in taxi, raggiungere solo con l'auto, raggiungere solo con la macchina,
      dovere camminare, dovere scarpinare, dovere arrampicare, bisognare camminare, toccare camminare,
      chilometri a piedi, km a piedi, mezz'ora a piedi, un'ora a piedi, quaranta minuti a piedi,
      niente intorno, niente attorno, niente nei dintorni, niente nei paraggi, niente nelle vicinanze,
      niente in zona, nulla intorno, nulla attorno, nulla nei dintorni, nulla nei paraggi,
      nulla nelle vicinanze, nulla in zona, il nulla intorno, il deserto intorno, intorno il nulla,
      intorno il deserto, intorno non c'è niente, intorno non c'è nulla, intorno non c'era niente,
      intorno non c'era nulla, intorno solo capannoni, nei dintorni non c'è niente,
      nei dintorni non c'è nulla, nei dintorni non c'era niente, nei dintorni non c'era nulla,
      in mezzo ai capannoni, tra i capannoni, zona industriale, estrema periferia, in mezzo al niente,
      a casa di dio, in tanta malora, dimenticato dal mondo, lontano da tutto, faticare a raggiungere,
      faticare per arrivare, faticare per raggiungere, fatica a raggiungere, girare a vuoto, strada sterrata,
      strada piena di buche, tutto in salita, salita ripida, salita spaccagambe, salita massacrante,
      servire due autobus, servire due mezzi, cambiare due autobus, cambiare due mezzi, in mezzo ai campi,
      in mezzo al deserto, in mezzo ai palazzoni, in mezzo al traffico, in mezzo al cemento,
      non girare un'anima, non girare anima viva, non girare un cane, non passare anima viva,
      non c'è un'anima, non c'è anima viva, non c'era un'anima, non c'era anima viva, non vedere anima viva,
      navigatore impazzisce, navigatore sbaglia, volere un fuoristrada, volere una jeep, volere la bussola,
      volere una bussola, volere buone gambe, servire un fuoristrada, servire una jeep, servire la bussola,
      servire una bussola, servire buone gambe, cento scalini, cento gradini, duecento scalini,
      duecento gradini, trecento scalini, trecento gradini, centinaia di scalini, centinaia di gradini,
      un'infinità di scalini, un'infinità di gradini, mille scalini, mille gradini,
      sbagliare strada più volte, nessun cartello, senza cartelli, neanche un cartello, nemmeno un cartello,
      ai confini del mondo, alla fine del mondo, dall'altra parte della città, ostaggio della navetta,
      ostaggio dei taxi, ostaggio dell'auto, dipendere dalla navetta, dipendere dall'auto, dipendere dai taxi,
      viaggio della speranza, non arrivare nessun mezzo, non passare nessun mezzo, non passare nessun autobus,
      non passare nessun bus, non fermare nessun mezzo, meglio non girare, meglio non avventurarsi,
      meglio non camminare, meglio non andare in giro, non girare da soli, faticare ad arrivare,
      faticare a trovarlo, fatica a trovarlo, è necessaria l'auto, è necessaria la macchina]

  # Unsafe surroundings.
  - polarity: negative
    pos: phrase
    aspect: location
    class: [decisive]
    words: [paura a uscire, paura a rientrare, paura a camminare, paura a girare, paura a tornare la sera,
      paura di uscire, paura di tornare la sera, brutta gente, strana gente, gente strana, brutte facce,
      brutti ceffi, brutti giri, facce poco raccomandabili, tipi sospetti, personaggi sospetti,
      individui sospetti, guardare le spalle, occhio al portafoglio, a luci rosse, terra di nessuno, far west,
      spaccio di droga, meglio non uscire]

  # Food that runs out or disappoints.
  - polarity: negative
    pos: phrase
    aspect: amenities
    open: true
    words: [non rimanere più niente, non rimanere più nulla, non restare più niente,
      non restare più nulla, non c'era più niente, non c'era più nulla, non trovare più niente,
      non trovare più nulla, finire subito, sparire subito, esaurire subito, rimanere le briciole,
      rimanere gli avanzi, rimanere con la fame, restare le briciole, restare gli avanzi,
      restare con la fame, alzare con la fame, alzare affamato, uscire con la fame, uscire affamato,
      andare via con la fame, andare via affamato, del giorno prima, sapere di cartone, sapere di frigo,
      sapere di bruciato, sapere di acqua, sapere di cloro, sapere di detersivo, sapere di poco,
      sapere di gomma, sapere di medicina, acqua colorata, acqua e zucchero, suola di scarpa,
      restare sullo stomaco, rimanere sullo stomaco, lasciare nel piatto, da uccellino,
      sempre la stessa cosa, sempre le solite cose, sempre lo stesso menu, sempre gli stessi piatti,
      sempre la stessa roba, sempre la stessa minestra, quattro cose in croce, quattro fette in croce,
      quattro biscotti in croce, due cose in croce, fare a gomitate, fare a botte, fare a pugni,
      fare a spintoni, assalto al buffet, assalto alla diligenza, mangiare in piedi,
      fare colazione in piedi, fare colazione altrove, caffè della macchinetta, caffè del distributore,
      caffè in polvere, cappuccino della macchinetta, cappuccino del distributore, cappuccino in polvere,
      uova in polvere, latte in polvere, succhi in polvere, grondare olio, annegare nell'olio,
      annegare nel burro, del discount, bicchieri di plastica, piatti di plastica, posate di plastica,
      spazzolato in dieci minuti, spazzolato in pochi minuti, di polistirolo, era colla, sembrava colla,
      pura colla, finire a mangiare fuori, dovere mangiare fuori, neanche al cane, neanche ai maiali,
      nemmeno al cane, nemmeno ai maiali, roba da supermercato, roba del supermercato, roba da discount,
      roba confezionata, sempre pasta al pomodoro, solo pasta al pomodoro, vassoi vuoti, contenitori vuoti,
      non rifornire, non reintegrare, non rabboccare, chi prima arriva, chi tardi arriva,
      più affamato di prima, restare senza colazione, restare senza cena, restare senza pranzo,
      restare senza mangiare, rimanere senza colazione, rimanere senza cena, rimanere senza pranzo,
      rimanere senza mangiare, cercare col lanternino, cercare con il lanternino, cercare col microscopio,
      cercare con la lente, vedere col microscopio, rompere i denti, rompere un dente, spaccare i denti,
      spaccare un dente, passare la notte in bagno, correre in bagno, stare male tutta la notte,
      finire nella spazzatura, sputare, da fame, fare la guerra, lotta per il cibo, porzioni da ospedale,
      porzioni da dieta, porzioni da mensa, porzioni da assaggio, tenere a dieta, mettere a dieta,
      a stecchetto, un buono per]

  # Eating one's fill.
  - polarity: positive
    pos: phrase
    aspect: amenities
    open: true
    words: [fare il bis, fare la scarpetta, fare una scorpacciata, fare gola, fare venire l'acquolina,
      chiedere il bis, prendere chili, prendere qualche chilo, prendere due chili, prendere tre chili,
      mettere su chili, mettere su qualche chilo, mettere su due chili, mettere su tre chili, addio dieta,
      bastare fino a cena, bastare fino a sera, mangiare da dio, mangiare da favola, mangiare da signori,
      mangiare come un re, mangiare come a casa, mangiare a quattro palmenti, cucinare da dio,
      cucinare da favola, cucinare come a casa, come dalla nonna, come dalla mamma, di produzione propria,
      di loro produzione, del loro orto, fatto dalla signora, fatto dalla proprietaria, fatto con amore,
      fatto con le sue mani, fatto con le loro mani, fatto espresso, fatto sul momento,
      preparato dalla signora, preparato dalla proprietaria, preparato con amore, preparato con le sue mani,
      preparato con le loro mani, preparato espresso, preparato sul momento, appena munto, appena colto,
      appena pescato, appena spremuto, dal dolce al salato, c'è di tutto, da fare invidia,
      da resuscitare i morti, da perderci la testa, prendere per la gola, iniziare bene la giornata,
      iniziare al meglio la giornata, iniziare alla grande la giornata, opzioni senza glutine,
      opzioni per celiaci, opzioni vegane, opzioni senza lattosio, alternative senza glutine,
      alternative per celiaci, alternative vegane, alternative senza lattosio, chili in più,
      fatte dalla signora, fatti dalla signora, fatta dalla signora, preparate dalla signora,
      mangiare fino a scoppiare, mangiare a crepapelle, mangiare come non mai, riempire la pancia,
      pancia piena, leccare il piatto, spazzolare il piatto, non lasciare niente nel piatto,
      non lasciare nulla nel piatto, non lasciare una briciola nel piatto, valere un pranzo, valere una cena,
      sfamare un esercito, sfamare un reggimento, per un esercito, per un reggimento, uno tira l'altro,
      una tira l'altra, chiedere la ricetta, profumo di torta, profumo di caffè, profumo di pane,
      profumo di dolci, profumo di cornetti, sempre diversi, sempre qualcosa di diverso,
      sempre qualcosa di nuovo, sempre qualcosa da fare, mai le stesse cose, cambiare ogni sera,
      diverso ogni sera, diverso ogni giorno, diverso ogni mattina, non sapere cosa scegliere]

  # Feasting and playing.
  - polarity: positive
    pos: verb
    aspect: amenities
    open: true
    words: [abbuffare, rimpinzare, saziare, sguazzare, sbizzarrire, allietare, rallegrare, coinvolgere]

  # Good times and easy parking.
  - polarity: positive
    pos: phrase
    aspect: amenities
    open: true
    words: [piangere dal ridere, piangere dalle risate, piegare dal ridere, piegare dalle risate,
      sbellicare dal ridere, sbellicare dalle risate, crepare dal ridere, crepare dalle risate,
      scompisciare dal ridere, scompisciare dalle risate, quattro risate, tante risate, grasse risate,
      un sacco di risate, risate a crepapelle, divertire da matti, divertire da morire,
      divertire come matti, divertire come pazzi, divertire un sacco, tutta per noi, posto assicurato,
      posto garantito, parcheggio assicurato, parcheggio garantito, parcheggio riservato,
      parcheggio coperto, parcheggiare davanti, parcheggiare di fronte, parcheggiare senza problemi,
      amico dei bambini, amico degli animali, animali ammessi, animali benvenuti, cani ammessi,
      cani benvenuti, fare tornare bambino, ci hanno fatto ridere, ci ha fatto ridere,
      tenere impegnati i bambini, tenere impegnati i bimbi, tenere impegnati i ragazzi,
      tenere occupati i bambini, tenere occupati i bimbi, tenere occupati i ragazzi, mille attività,
      mille giochi, mille cose da fare, mille proposte, mille iniziative, tante attività, tante proposte,
      tante cose da fare, tante iniziative, non volere uscire dalla piscina, non volere uscire dall'acqua,
      non volere più venire via, non volere venire via, non volere venire a casa, fare amicizia,
      fare tante amicizie, fare nuove amicizie, stringere amicizia, animali sono i benvenuti,
      animali sono benvenuti, cani sono i benvenuti, cani sono benvenuti, trovare sempre posto,
      trovare sempre parcheggio, trovare sempre un lettino, c'è sempre posto, c'è sempre parcheggio,
      c'è sempre un lettino, c'era sempre posto, c'era sempre parcheggio, c'era sempre un lettino]

  # No place to park, swim or sit.
  - polarity: negative
    pos: phrase
    aspect: amenities
    class: [decisive]
    words: [girare per parcheggiare, girare per trovare parcheggio, girare per trovare posto,
      girare per un parcheggio, impazzire per parcheggiare, impazzire per trovare parcheggio,
      impazzire per trovare posto, impazzire per un parcheggio, impazzire per un lettino,
      lottare per parcheggiare, penare per parcheggiare, caccia al parcheggio, caccia al lettino,
      caccia all'ombrellone, caccia al tavolo, corsa al parcheggio, corsa al lettino, corsa all'ombrellone,
      corsa al tavolo, parcheggiare lontano, parcheggiare in divieto, parcheggiare in doppia fila,
      prendere la multa, prendere una multa, strisce blu, mille manovre, rigare la macchina, rigare l'auto,
      graffiare la macchina, graffiare l'auto, ammaccare la macchina, ammaccare l'auto, macchina rigata,
      auto rigata, chiuso per lavori, chiuso per manutenzione, chiuso per ristrutturazione, chiuso per guasto,
      sembrare una vasca da bagno, sembrare un brodo, sembrare uno stagno, troppo cloro, bruciare gli occhi,
      morire di noia, morire dalla noia, crepare di noia, crepare dalla noia, niente da fare la sera,
      nulla da fare la sera, girare un'ora per, girare mezz'ora per, occupare i lettini con,
      occupare le sdraio con, momento morto, sempre le stesse canzoni, sempre gli stessi giochi,
      sempre gli stessi balli, sempre la stessa musica, recita scolastica, recita dell'asilo,
      recita parrocchiale, da oratorio, erba alta, giro dell'isolato, carro attrezzi]

  # Meaning to return.
  - polarity: positive
    pos: phrase
    class: [verdict]
    words: [sperare di potere tornare, sperare di potere ritornare, contare di potere tornare,
      contare di potere ritornare, contare di tornare, contare di ritornare,
      già prenotato per l'anno prossimo, già prenotato per il prossimo, già riprenotato,
      tornare l'anno prossimo, tornare il prossimo anno, tornare l'estate prossima,
      tornare la prossima estate, tornare ogni anno, tornare di corsa, tornare anche domani,
      ritornare l'anno prossimo, ritornare il prossimo anno, ritornare l'estate prossima,
      ritornare la prossima estate, ritornare ogni anno, ritornare di corsa, ritornare anche domani,
      rivedere l'anno prossimo, rivedere il prossimo anno, rivedere l'estate prossima,
      rivedere la prossima estate, venire l'anno prossimo, venire il prossimo anno, venire l'estate prossima,
      venire la prossima estate, venire ogni anno, non sarà l'ultima, ci rivedremo, ci rivediamo,
      al prossimo anno, non volere andare via, non volere ripartire, non volere partire,
      non volere tornare a casa, andare via a malincuore, andare via con le lacrime, andare via col magone,
      partire a malincuore, partire con le lacrime, partire col magone, ripartire a malincuore,
      ripartire con le lacrime, ripartire col magone, lasciare a malincuore, sentire nostalgia,
      avere nostalgia, segnare l'indirizzo, segnare in agenda, tra i preferiti, da riproporre, da segnare,
      da tenere a mente, da tenere presente, da andarci, andateci, provatelo, provatela, non ve ne pentirete,
      tappa fissa, tappa obbligata, vacanza è volata, vacanza volata, settimana è volata, settimana volata,
      tempo è volato, tempo volato, giorni sono volati, giorni volati, rifarei, rifaremmo, rifaremo, rifarò,
      sceglierei ancora, sceglierei di nuovo, sceglierei nuovamente, sceglierei sicuramente,
      sceglieremmo ancora, sceglieremmo di nuovo, sceglieremo ancora, sceglieremo di nuovo,
      sceglieremo nuovamente, sceglieremo sicuramente, prenoterei ancora, prenoterei di nuovo,
      prenoteremo ancora, prenoteremo di nuovo, verremo ancora, verremo di nuovo, verremo nuovamente,
      verremo sicuramente, verrò ancora, verrò di nuovo, verrò nuovamente, verrò sicuramente, verrei ancora,
      verrei di nuovo, tornare senza esitazione, tornare senza pensarci, ritornare senza esitazione,
      ritornare senza pensarci, terremo presente, terremo in considerazione, terrò presente,
      terrò in considerazione, ci vediamo presto, ci vediamo l'anno prossimo, ci vediamo la prossima estate,
      ci vedremo presto, ci vedremo l'anno prossimo, ci vedremo la prossima estate, clienti affezionati,
      clienti a vita, ha guadagnato un cliente, ha guadagnato dei clienti, hanno guadagnato un cliente,
      hanno guadagnato dei clienti, avete guadagnato un cliente, avete guadagnato dei clienti]

  # Leaving for good.
  - polarity: negative
    pos: phrase
    strength: 3
    class: [verdict]
    words: [non rimettere piede, andare via prima del previsto, andare via in anticipo,
      andare via dopo una notte, andare via dopo la prima notte, andare via di corsa,
      andare via un giorno prima, andare via due giorni prima, partire prima del previsto,
      partire dopo la prima notte, scappare dopo una notte, fuggire dopo una notte, cambiare albergo,
      cambiare hotel, cambiare campeggio, cercare un altro albergo, cercare un altro hotel,
      cercare un altro posto, alloggiare altrove, prenotare altrove, soggiornare altrove,
      scegliere altrove, dormire altrove, neanche morto, neanche dipinto, neanche se mi pagano,
      neanche se mi pagassero, neanche sotto tortura, neanche per sogno, nemmeno morto, nemmeno dipinto,
      nemmeno se mi pagano, nemmeno se mi pagassero, nemmeno sotto tortura, nemmeno per sogno,
      peggior nemico, una volta basta, una volta e basta, una volta e mai più, andrebbe chiuso,
      dovrebbe essere chiuso, da demolire, da radere al suolo, dovrebbero chiudere, state lontani,
      statene lontani, tenetevi lontani, non andateci, non veniteci, non fidatevi, non vi fidate,
      non fatevi ingannare, non fatevi fregare, chiamare i carabinieri, chiamare la polizia,
      chiamare i vigili, chiamare la finanza, sporgere denuncia, sporgere reclamo, fare denuncia,
      fare reclamo, chiedere il rimborso, chiedere i soldi indietro, chiedere i danni,
      chiedere di cambiare camera, chiedere di cambiare stanza, dovere cambiare camera,
      dovere cambiare stanza, fare cambiare camera, fare cambiare stanza, lista nera, non ci vedranno più,
      non ci vedrete più, non ci vedono più, non mi vedranno più, non mi vedrete più, non mi vedono più,
      consigliare di non andare, consigliare di non prenotare, consigliare di non venire,
      consigliare di non soggiornare, consigliare di non scegliere]

  # Not as promised.
  - polarity: negative
    pos: phrase
    aspect: other
    open: true
    words: [sembrare un altro posto, sembrare un altro albergo, sembrare un altro hotel, foto ingannare,
      foto mentire, foto di vent'anni fa, foto di repertorio, spacciare per, stelle rubate, stelle regalate,
      stelle di troppo, una stella di troppo, sì e no due stelle, sì e no tre stelle, sì e no 2 stelle,
      sì e no 3 stelle, al massimo due stelle, al massimo tre stelle, al massimo 2 stelle,
      al massimo 3 stelle, a malapena due stelle, a malapena tre stelle, a malapena 2 stelle,
      a malapena 3 stelle, neanche una stella, nemmeno una stella, fermo ai tempi, fermo al secolo scorso,
      fermo al dopoguerra, rimanere agli anni, rimanere ai tempi, rimanere al secolo scorso,
      rimanere al dopoguerra, fermare agli anni, dei tempi della nonna, dei tempi di mia nonna,
      dei tempi dei nonni, dei tempi della guerra, dei tempi di garibaldi, accusare gli anni, accusare l'età,
      sentire gli anni, portare male gli anni, vivere di rendita, vivere di ricordi, mano di vernice,
      mano di bianco, mano di pittura, cantiere aperto, dovere arrangiare, dovere adattare,
      bisognare arrangiare, bisognare adattare, toccare arrangiare]

  # Winning the guest over.
  - polarity: positive
    pos: verb
    class: [feeling]
    words: [ammaliare, conquistare, emozionare, appassionare, affezionare, commuovere, gratificare,
      convincere, strabiliare, ripagare, impreziosire, valorizzare, abbellire, primeggiare]

  # Wearing the guest down.
  - polarity: negative
    pos: verb
    class: [feeling]
    words: [scoraggiare, demoralizzare, avvilire, deprimere, intristire, rattristare, angosciare, spaventare,
      terrorizzare, traumatizzare, sconcertare, sconvolgere, indispettire, indisporre, infuriare,
      imbestialire, incavolare, incazzare, snervare, sfinire, estenuare, stremare, ripugnare, tribolare,
      maledire, compromettere, deturpare, vanificare, danneggiare, deteriorare, sfigurare, arrancare,
      zoppicare, annaspare, millantare, disattendere, ammalare]

  # Used by someone else.
  - polarity: none
    pos: adjective
    aspect: cleanliness
    class: [decisive]
    with: {linen: negative, toiletry: negative}
    words: [usato]

  # Swollen, of a bill.
  - polarity: none
    pos: adjective
    with: {price: negative}
    words: [lievitato, raddoppiato, triplicato, aumentato]

  # Embracing, of a bed.
  - polarity: none
    pos: verb
    with: {bed: positive}
    words: [abbraccia, abbracciava, avvolge, avvolgeva]

  # Dead, of a device.
  - polarity: none
    pos: adjective
    with: {connection: negative, equipment: negative, climate: negative}
    words: [morto, defunto, kaputt, fantasma, ko]

  # Spoiling.
  - polarity: negative
    pos: verb
    words: [inficiare, denigrare, screditare, disorientare, intralciare, ostacolare, scombussolare,
      scombinare, funestare, affliggere, assillare, perseguitare, ossessionare, opprimere, angustiare,
      tediare, accatastare, ammassare, relegare, dirottare]

  # A trickle.
  - polarity: negative
    pos: noun
    aspect: comfort
    open: true
    words: [rivolo, rigagnolo]
