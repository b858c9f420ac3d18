# The property as a whole, its building and the stay.
targets:
  # Kinds of accommodation
  - aspect: other
    open: true
    class: [venue]
    words: [hotel, struttura, b&b, campeggio, villaggio, villaggio turistico, resort, residence, ostello,
      agriturismo, pensione, locanda, motel, affittacamere, casa vacanze, villa, masseria, baita, rifugio,
      relais, dimora, residenza, foresteria, glamping, aparthotel, tenuta, casale, cascina, posto, luogo,
      sistemazione, pernottamento, catena, centro vacanze, village, eco resort, casa per ferie,
      country house, maso, albergo diffuso, agricampeggio, boutique hotel]
  # The stay
  - aspect: other
    open: true
    class: [stay]
    words: [soggiorno, vacanza, esperienza, permanenza, weekend, ferie, villeggiatura, pernotto, impressione,
      ricordo]
  # Staying
  - aspect: other
    open: true
    class: [stay]
    pos: verb
    words: [soggiornare, alloggiare, pernottare]
  # The building and its common parts
  - aspect: other
    open: true
    class: [building, common_part]
    words: [edificio, palazzo, palazzina, facciata, ingresso, portone, androne, hall, atrio, salone,
      salotto, salottino, area comune, spazio comune, parte comune, zona comune, ambiente comune,
      sala comune, esterni, dependance, padiglione, chiostro, porticato, portico, cancello, recinzione,
      insegna, tetto, cornicione, controsoffitto, trave, intonaco, tinteggiatura, vernice, terrazza,
      roof garden, solaio, scantinato, condominio, ala, costruzione, vestibolo, grondaia, staccionata,
      siepe, tettoia, pensilina, colonna, torretta, luogo comune, zona in comune, locale comune,
      "l'interno", "l'esterno"]
  # Style and upkeep
  - aspect: other
    open: true
    class: [quality]
    words: [stile, design, architettura, estetica, atmosfera, manutenzione, ristrutturazione, restauro,
      decoro, decorazione, dettaglio, rifinitura, affresco, scultura, opera d'arte, allestimento,
      ambientazione, arazzo, mosaico]

  # The stars, which stand for what was promised.
  - aspect: other
    open: true
    class: [venue]
    words: [stella, 4 stelle, quattro stelle, 3 stelle, tre stelle, 5 stelle, cinque stelle]
