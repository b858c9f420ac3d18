# Rooms and what they hold.
targets:
  # Rooms and other units
  - aspect: comfort
    open: true
    class: [room]
    words: [camera, camera da letto, appartamento, alloggio, suite, junior suite, monolocale, bilocale,
      trilocale, mansarda, attico, loft, bungalow, casa mobile, chalet, cottage, villetta, casetta, lodge,
      tukul, trullo, dammuso, roulotte, piazzola, camerata, dormitorio, soppalco, zona giorno, zona notte,
      anticamera, disimpegno, ripostiglio, ambiente, interni, unità abitativa, villino, maxi caravan,
      tenda safari, tenda lodge, abitazione, quadrilocale, capanna, yurta, angolo soggiorno, casa]
  # Rooms named by their beds
  - aspect: comfort
    open: true
    class: [room]
    words: [camera matrimoniale, camera doppia, camera singola, camera tripla, camera quadrupla,
      camera familiare, tripla, quadrupla, camera comunicante, camera superior, camera deluxe,
      camera standard, family room, matrimoniale]
  # Comfort itself
  - aspect: comfort
    open: true
    class: [quality]
    words: [comfort, insonorizzazione, isolamento, isolamento acustico, isolamento termico, acustica, spazio,
      sonno, riposo, vivibilità, oscuramento, sicurezza, ricambio d'aria]
  # Beds
  - aspect: comfort
    class: [bed]
    words: [letto, materasso, cuscino, letto matrimoniale, letto singolo, letto a castello,
      letto aggiunto, letto alla francese, terzo letto, posto letto, divano letto, poltrona letto, branda,
      brandina, culla, doga, molla, testiera, baldacchino, topper, sommier, futon, giaciglio,
      letto a scomparsa, letto king size, letto supplementare, lettino da campeggio, sponda, materassino,
      sacco a pelo, rete del letto, rete del materasso, rete dei letti, una piazza e mezza,
      una piazza e mezzo, letto a due piazze]
  # Sleeping and washing
  - aspect: comfort
    open: true
    pos: verb
    words: [dormire, riposare]
  # Linen
  - aspect: comfort
    open: true
    class: [linen]
    words: [biancheria, lenzuolo, lenzuola, federa, coperta, piumone, copriletto, coprimaterasso,
      copripiumino, trapunta, plaid, telo, telo doccia, telo da bagno, tappetino, scendiletto, tovaglia,
      tovagliolo, strofinaccio, coprifedera, copricuscino, copridivano, spugna, corredo]
  # Furniture
  - aspect: comfort
    open: true
    class: [furniture]
    words: [arredamento, mobile, armadio, cabina armadio, comodino, comò, cassettiera, cassetto, anta,
      scrivania, sedia, poltrona, divano, pouf, sgabello, panca, tavolino, mensola, ripiano, scaffale,
      appendiabiti, gruccia, gancio, portavaligie, scarpiera, specchio, tenda, tendaggio, tappeto,
      tappezzeria, quadro, soprammobile, suppellettile, cestino, pattumiera, posacenere, piano d'appoggio,
      credenza, dispensa, libreria, vetrina, baule, cassapanca, pensile, scansia, consolle, divanetto,
      seggiola, sedile, schienale, paravento, mantovana, zerbino, portaombrelli, portabiti]
  # Doors, windows and floors
  - aspect: comfort
    open: true
    class: [building]
    words: [porta, finestra, portafinestra, porta finestra, infisso, vetro, doppi vetri, vetrata,
      lucernario, tapparella, persiana, veneziana, zanzariera, davanzale, maniglia, serratura,
      chiavistello, stipite, pavimento, parquet, piastrella, battiscopa, corridoio, pianerottolo, scala,
      gradino, ringhiera, corrimano, balcone, terrazzo, veranda, patio, loggia, ballatoio, cortile,
      cavedio, porta scorrevole, porta blindata, scuretto, cardine, spioncino, soglia, guarnizione,
      parapetto, balaustra, scalinata, scala a chiocciola, linoleum, laminato, balconcino]
  # Surfaces mostly judged on dirt
  - aspect: cleanliness
    open: true
    class: [building]
    words: [moquette, fughe, silicone]
  # Walls
  - aspect: comfort
    open: true
    class: [wall]
    words: [parete, muro, divisorio, tramezzo, cartongesso, carta da parati, soffitto]
  # Heating and cooling
  - aspect: comfort
    open: true
    class: [climate]
    words: [aria condizionata, aria, climatizzazione, riscaldamento, temperatura, termosifone, termostato,
      termoconvettore, ventilatore, ventola, ventilazione, aerazione, aspiratore, pompa di calore, stufa,
      caminetto, camino, caldaia, boiler, deumidificatore, scaldasalviette, bocchetta, split, raffreddamento,
      clima, termoventilatore, convettore, deumidificazione]
  # Lighting
  - aspect: comfort
    open: true
    class: [light]
    words: [luce, illuminazione, lampada, lampadina, lampadario, abat-jour, applique, plafoniera, faretto,
      neon, lampione, luce di lettura, luce notturna, lanterna, piantana, abat jour]
  # Sockets and keys
  - aspect: comfort
    open: true
    class: [equipment]
    words: [presa elettrica, presa di corrente, presa usb, presa, interruttore, impianto, impianto elettrico,
      corrente, elettricità, chiave, chiave magnetica, tessera, badge, scheda magnetica, citofono, campanello,
      allarme, presa multipla, quadro elettrico, contatore, salvavita, chiave elettronica, videocitofono,
      estintore, rilevatore di fumo]
  # Appliances
  - aspect: amenities
    open: true
    class: [equipment]
    words: [tv, canale tv, canali, telecomando, decoder, sky, netflix, pay tv, schermo, antenna, radio,
      stereo, telefono, frigobar, frigorifero, congelatore, cassaforte, bollitore, phon, macchina del caffè,
      macchinetta, macchinetta del caffè, moka, tostapane, microonde, forno, fornello, piano cottura,
      angolo cottura, cucinino, cappa, lavello, lavastoviglie, lavatrice, asciugatrice, ferro da stiro,
      asse da stiro, stendino, elettrodomestico, adattatore, prolunga, caricabatterie, computer, stampante,
      tablet, proiettore, armadietto, lucchetto, scopa, aspirapolvere, dotazione, attrezzatura, accessorio,
      lettore dvd, tv satellitare, parabola, filodiffusione, radiosveglia, spremiagrumi, frullatore, tostiera,
      fornetto, piastra, bombola, griglia, stirapantaloni, pesapersone, secchio, mocio, paletta]
  # Kitchenware and things for babies
  - aspect: amenities
    open: true
    class: [equipment]
    words: [stoviglie, pentola, padella, posate, forchetta, coltello, cucchiaio, cucchiaino, bicchiere,
      tazza, tazzina, caraffa, vassoio, utensile, cavatappi, scolapasta, seggiolone, fasciatoio,
      scaldabiberon, pentolame, tegame, coperchio, mestolo, scodella, ciotola, piattino, brocca, teiera,
      thermos, calice, apribottiglie, apriscatole, scolapiatti]
  # Bathrooms
  - aspect: comfort
    open: true
    class: [bathroom]
    words: [bagno, servizi igienici, antibagno, bagno in camera, blocco sanitario, spogliatoio,
      bagno comune, bagno privato, bagno condiviso, zona bagno]
  # Bathroom fittings
  - aspect: comfort
    class: [fixture]
    words: [doccia, box doccia, piatto doccia, tenda della doccia, soffione, doccino, flessibile della doccia,
      vasca, lavandino, bidet, wc, sanitari, rubinetto, rubinetteria, miscelatore, scarico, sciacquone,
      tavoletta, scopino, sifone, tubo, tubatura, tappo, portasapone, portasciugamani, lavatoio, lavapiedi,
      porta della doccia, asse del water, cassetta del water, piletta, portarotolo, orinatoio, cromoterapia,
      doccetta]
  # Water
  - aspect: comfort
    open: true
    class: [water]
    words: [acqua, acqua calda, pressione, getto, flusso]
  # Toiletries
  - aspect: amenities
    open: true
    class: [toiletry]
    words: [set di cortesia, prodotti da bagno, prodotti per il bagno, sapone, shampoo, bagnoschiuma, balsamo,
      detergente, detersivo, dentifricio, spazzolino, cuffia, pettine, rasoio, dispenser, accappatoio,
      ciabatta, fazzoletto, salvietta, cosmetico, crema corpo, lozione, cotton fioc, sali da bagno,
      profumatore, deodorante, igienizzante]
  # Cleaning
  - aspect: cleanliness
    class: [hygiene]
    words: [pulizia, igiene, igienizzazione, sanificazione, disinfezione, disinfestazione, riassetto,
      servizio di pulizia, cambio biancheria, cambio asciugamani, cambio lenzuola, lavaggio, pulitura,
      rifacimento della camera, cambio della biancheria, condizioni igieniche, condizione igienica,
      norme igieniche, stato igienico]

  # Supplies
  - aspect: amenities
    open: true
    class: [linen]
    words: [asciugamano, carta igienica]
