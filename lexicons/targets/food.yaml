# Meals, food and drink.
targets:
  # Meals
  - aspect: amenities
    class: [meal]
    words: [colazione, colazione a buffet, colazione in camera, pranzo, cena, pasto, buffet, brunch,
      merenda, aperitivo, apericena, happy hour, spuntino, menu, cucina, ristorazione, mezza pensione,
      pensione completa, all inclusive, cenone, banchetto, rinfresco, degustazione, grigliata,
      pranzo al sacco, self service, gastronomia, carta dei vini, colazione continentale, menu bambini,
      cena di gala, asporto, take away, spaghettata, picnic, offerta della colazione, offerta di cibo]
  # Eating
  - aspect: amenities
    open: true
    class: [meal]
    pos: verb
    words: [mangiare, cenare, pranzare]
  # Food in general
  - aspect: amenities
    class: [food]
    words: [cibo, piatto, pietanza, portata, porzione, prodotto, ingrediente, materia prima, specialità,
      ricetta, sapore, cottura, condimento, antipasto, contorno, primi piatti, secondi piatti, dessert,
      dolci, snack, stuzzichino, prodotti locali, parte salata, angolo salato, qualcosa di salato]
  # Foods
  - aspect: amenities
    class: [food]
    words: [frutta, verdura, insalata, ortaggio, legume, pomodoro, oliva, mela, pera, banana, arancia, kiwi,
      ananas, melone, anguria, fragola, uva, agrume, salume, affettato, prosciutto, salame, mortadella, speck,
      formaggio, mozzarella, ricotta, parmigiano, latticino, burro, marmellata, miele, nutella, cioccolato,
      cioccolatino, caramella, crema, panna, cereali, muesli, corn flakes, zucchero, olio, aceto, salsa, sugo,
      salmone, tonno, sushi, tagliere, budino, tiramisù, panna cotta, mousse, albicocca, prugna, ciliegia,
      pompelmo, mandarino, limone, frutto, frutta secca, mandorla, nocciola, carota, zucchina, melanzana,
      peperone, funghi, tartufo, bresaola, pecorino, provola, burrata, stracchino, margarina, maionese,
      ketchup, dolcificante, dolciumi, confetto, pralina, riso, couscous, farro]
  # Served hot
  - aspect: amenities
    class: [food, hot_food]
    words: [caffè, cappuccino, espresso, caffellatte, tè, tisana, camomilla, cioccolata, orzo, ginseng, uovo,
      uova, uova strapazzate, omelette, frittata, bacon, pancetta, wurstel, salsiccia, pasta, spaghetti,
      lasagna, gnocchi, ravioli, tortellini, tagliatelle, risotto, zuppa, minestra, minestrone, brodo,
      polenta, ragù, carne, bistecca, arrosto, pollo, cotoletta, hamburger, polpetta, pesce, frittura,
      frutti di mare, cozze, vongole, gambero, patata, patatine, pizza, toast, pancake, crepe, waffle,
      caffè americano, latte macchiato, uova sode, cannelloni, carbonara, amatriciana, parmigiana, vellutata,
      tagliata, filetto, costata, spezzatino, agnello, tacchino, porchetta, arrosticini, spiedino, calamari,
      polpo, orata, branzino, crostacei, arancino, crocchetta, panzerotto, hot dog, kebab, frittella,
      canederli]
  # Served cold
  - aspect: amenities
    class: [food, cold_food]
    words: [gelato, sorbetto, granita, semifreddo, yogurt, macedonia, succo, spremuta, frullato, bibita,
      birra, prosecco, spumante, champagne, cocktail, spritz, ghiaccio, acqua minerale, bottiglia d'acqua,
      bottiglietta d'acqua, aranciata, limonata, coca cola, centrifuga, smoothie, ghiacciolo, mojito]
  # Other drinks
  - aspect: amenities
    class: [food]
    words: [bevanda, latte, vino, liquore, limoncello, grappa, alcolici, drink, bottiglia, bottiglietta,
      caffetteria, bustina, cialda, digestivo, analcolico, superalcolico, capsula, latte di soia]
  # Bread and pastry
  - aspect: amenities
    class: [food, baked]
    words: [pane, panino, focaccia, piadina, grissino, cracker, fetta biscottata, biscotto, cornetto, torta,
      crostata, ciambella, plumcake, muffin, merendina, pasticcino, pasticceria, sfogliatella, babà, pastiera,
      cannolo, strudel, bombolone, krapfen, bruschetta, tarallo, tramezzino, prodotti da forno, lievitati,
      baguette, pagnotta, pancarrè, crostino, pizzetta, torta salata, saccottino, fagottino, pasticciotto,
      maritozzo, cassata, bignè, zeppola, brownie, cheesecake, donut, wafer, sandwich, panettone]
