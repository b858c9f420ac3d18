# Words whose polarity depends on what they describe. The first key of `with` that fits the target decides,
# so the narrower classes come first; `polarity` holds when none fits.
opinions:
  # High: bad in a price, good in a standard. "Piano alto" and "alta stagione" judge nothing.
  - polarity: none
    pos: adjective
    with: {price: negative, wait: negative, bed: negative, fixture: negative, deal: positive,
      quality: positive, hygiene: positive, connection: positive, water: positive, service: positive,
      attribute: positive, person: positive}
    words: [alto, elevato]

  # Low.
  - polarity: none
    pos: adjective
    with: {price: positive, deal: negative, quality: negative, hygiene: negative, connection: negative,
      water: negative, climate: negative, light: negative, bed: negative, fixture: negative,
      service: negative, attribute: negative, building: negative, wall: negative, room: negative, pool: negative}
    words: [basso]

  # Lower, or below a standard.
  - polarity: none
    pos: adjective
    with: {price: positive, wait: positive, deal: negative, quality: negative, hygiene: negative,
      service: negative, attribute: negative}
    words: [inferiore]

  # Higher. "Camera superiore" and "piano superiore" only name a place.
  - polarity: none
    pos: adjective
    with: {price: negative, wait: negative, quality: positive, hygiene: positive, service: positive,
      deal: positive, meal: positive}
    words: [superiore]

  # Little of something: welcome only in a price or a wait.
  - polarity: negative
    pos: adjective
    with: {price: positive, wait: positive}
    words: [ridotto, modesto, limitato, esiguo]

  # Kept small.
  - polarity: none
    pos: adjective
    with: {price: positive, wait: positive, room: negative, bathroom: negative, attribute: negative,
      quality: negative}
    words: [contenuto]

  # Next to nothing.
  - polarity: none
    pos: adjective
    with: {price: positive, wait: positive, quality: negative, hygiene: negative, service: negative,
      meal: negative, connection: negative, water: negative}
    words: [minimo, irrisorio]

  # A ridiculous price is more often very low than very high.
  - polarity: negative
    pos: adjective
    strength: 3
    with: {price: positive}
    words: [stracciato]

  # Ridiculous: a price may be so in either direction.
  - polarity: negative
    pos: adjective
    with: {price: none}
    words: [ridicolo]

  # Cold. An air conditioner should blow cold and a radiator should not, so climate stays open.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    with: {cold_food: positive, climate: none}
    words: [freddo]

  # Ice cold.
  - polarity: negative
    pos: adjective
    strength: 3
    aspect: comfort
    open: true
    with: {cold_food: positive}
    words: [gelido, ghiacciato, congelato]

  # Warm: a warm room may be a comfort or a trial.
  - polarity: none
    pos: adjective
    aspect: comfort
    open: true
    with: {cold_food: negative, climate: negative, hot_food: positive,
      baked: positive, water: positive, person: positive, service: positive, food: positive, meal: positive,
      pool: positive, linen: positive, light: positive}
    words: [caldo]

  # Boiling.
  - polarity: none
    pos: adjective
    with: {hot_food: positive, baked: positive, cold_food: negative, water: negative, room: negative,
      bathroom: negative, climate: negative, pool: negative}
    words: [bollente, rovente]

  # Lukewarm.
  - polarity: negative
    pos: adjective
    strength: 1
    with: {pool: none}
    words: [tiepido]

  # Fresh, cool.
  - polarity: positive
    pos: adjective
    words: [fresco]

  # Dry.
  - polarity: none
    pos: adjective
    with: {baked: negative, food: negative, meal: negative, person: negative, service: negative,
      climate: negative}
    words: [secco]

  # Hard.
  - polarity: negative
    pos: adjective
    with: {site: none, landmark: none, stay: none}
    words: [duro]

  # Stiff, strict.
  - polarity: none
    pos: adjective
    with: {bed: negative, linen: negative, person: negative, service: negative, climate: negative,
      furniture: negative}
    words: [rigido]

  # Soft.
  - polarity: positive
    pos: adjective
    strength: 1
    with: {price: none}
    words: [morbido, soffice]

  # Too soft.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    with: {price: positive}
    words: [molle]

  # Thin.
  - polarity: none
    pos: adjective
    with: {wall: negative, bed: negative, linen: negative, building: negative, furniture: negative}
    words: [sottile]

  # Long.
  - polarity: none
    pos: adjective
    with: {wait: negative, service: negative}
    words: [lungo]

  # Short.
  - polarity: none
    pos: adjective
    with: {wait: positive, bed: negative, linen: negative, furniture: negative, fixture: negative}
    words: [corto]

  # Brief.
  - polarity: none
    pos: adjective
    with: {wait: positive, service: positive}
    words: [breve]

  # Small: a complaint about rooms and fittings, a description of a hotel or a village.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    with: {price: positive, wait: none, stay: none, site: none, landmark: none, person: none, transport: none,
      entertainment: none, service: none, venue: none}
    words: [piccolo, piccino, piccoletto]

  # Large.
  - polarity: positive
    pos: adjective
    aspect: comfort
    open: true
    with: {price: negative, wait: negative, landmark: none, transport: none}
    words: [grande, enorme, grandicello]

  # Huge.
  - polarity: none
    pos: adjective
    with: {room: positive, bathroom: positive, bed: positive, pool: positive, quality: positive,
      view: positive, meal: positive, fixture: positive, facility: positive, parking: positive,
      hygiene: positive, wait: negative, price: negative}
    words: [immenso, gigante, gigantesco]

  # Wide.
  - polarity: none
    pos: adjective
    with: {room: positive, bathroom: positive, bed: positive, fixture: positive, parking: positive,
      quality: positive}
    words: [largo]

  # Light.
  - polarity: none
    pos: adjective
    with: {price: positive, food: positive, meal: positive, wall: negative, connection: negative}
    words: [leggero]

  # Heavy.
  - polarity: none
    pos: adjective
    with: {food: negative, meal: negative, price: negative, person: negative, climate: negative,
      entertainment: negative, wait: negative}
    words: [pesante]

  # Strong.
  - polarity: none
    pos: adjective
    with: {connection: positive, water: positive, person: positive, entertainment: positive, light: negative,
      climate: negative}
    words: [forte]

  # Powerful.
  - polarity: positive
    pos: adjective
    with: {landmark: none}
    words: [potente]

  # Weak.
  - polarity: negative
    pos: adjective
    with: {landmark: none}
    words: [debole, fiacco]

  # Slow.
  - polarity: negative
    pos: adjective
    with: {stay: none}
    words: [lento]

  # Quick.
  - polarity: positive
    pos: adjective
    with: {stay: none, meal: none}
    words: [veloce, rapido]

  # Salty: a steep bill, but only a kind of food at breakfast.
  - polarity: none
    pos: adjective
    with: {price: negative, value: negative, hot_food: negative}
    words: [salato]

  # Sweet: praise of a person, only a kind of food at breakfast.
  - polarity: none
    pos: adjective
    with: {person: positive, service: positive}
    words: [dolce]

  # Bitter.
  - polarity: none
    pos: adjective
    with: {stay: negative, food: negative}
    words: [amaro]

  # Cheap: good value in a hotel, poor quality in its fittings.
  - polarity: positive
    pos: adjective
    aspect: value
    class: [decisive]
    with: {furniture: negative, linen: negative, toiletry: negative, equipment: negative, fixture: negative,
      food: negative}
    words: [economico]

  # Old: "città vecchia" is no complaint.
  - polarity: negative
    pos: adjective
    with: {landmark: none, site: none, person: none, transport: none}
    words: [vecchio]

  # New.
  - polarity: positive
    pos: adjective
    with: {landmark: none, site: none, person: none, transport: none, price: none, wait: none}
    words: [nuovo, recente]

  # Closed.
  - polarity: none
    pos: adjective
    with: {facility: negative, pool: negative, parking: negative, service: negative, entertainment: negative}
    words: [chiuso]

  # Full.
  - polarity: none
    pos: adjective
    with: {parking: negative, pool: negative, transport: negative}
    words: [pieno]

  # Empty.
  - polarity: none
    pos: adjective
    with: {meal: negative, equipment: negative, toiletry: negative, food: negative}
    words: [vuoto]

  # Factory food.
  - polarity: none
    pos: adjective
    with: {food: negative, meal: negative}
    words: [industriale, confezionato, preconfezionato, surgelato, precotto, imbustato, liofilizzato,
      scongelato, solubile, in scatola, in busta]

  # Heated: leftovers, or a warm pool.
  - polarity: none
    pos: adjective
    with: {food: negative, meal: negative, pool: positive, room: positive, bathroom: positive}
    words: [riscaldato]

  # Made on the spot, or from nearby.
  - polarity: none
    pos: adjective
    with: {food: positive, meal: positive}
    words: [artigianale, casalingo, casereccio, nostrano, biologico, tipico]

  # Crisp.
  - polarity: none
    pos: adjective
    with: {baked: positive, food: positive, meal: positive}
    words: [croccante]

  # Faults in food, plain description elsewhere.
  - polarity: none
    pos: adjective
    with: {food: negative, meal: negative}
    words: [crudo, acido, acerbo, grasso, molliccio]

  # Wet.
  - polarity: none
    pos: adjective
    with: {bed: negative, linen: negative, room: negative, bathroom: negative}
    words: [bagnato]

  # Dark.
  - polarity: none
    pos: adjective
    with: {room: negative, bathroom: negative, light: negative}
    words: [scuro]

  # Clear.
  - polarity: none
    pos: adjective
    with: {water: positive, pool: positive, landmark: positive, price: positive, person: positive}
    words: [trasparente]

  # Clear in what is said or charged.
  - polarity: none
    pos: adjective
    with: {person: positive, service: positive, price: positive}
    words: [chiaro]

  # Steady.
  - polarity: none
    pos: adjective
    with: {connection: positive, water: positive, hygiene: positive}
    words: [stabile, costante]

  # Complete.
  - polarity: none
    pos: adjective
    with: {meal: positive, quality: positive, service: positive, facility: positive, equipment: positive}
    words: [completo]

  # Varied: before a noun "vari" only means "several".
  - polarity: none
    pos: adjective
    with: {meal: positive, food: positive, quality: positive, entertainment: positive}
    words: [vario]

  # Always alike.
  - polarity: none
    pos: adjective
    with: {meal: negative, food: negative, quality: negative, entertainment: negative}
    words: [uguale]

  # Easy.
  - polarity: none
    pos: adjective
    with: {service: positive, wait: positive, connection: positive}
    words: [semplice, immediato]

  # Frequent.
  - polarity: none
    pos: adjective
    with: {transport: positive, hygiene: positive}
    words: [frequente]

  # Rare.
  - polarity: none
    pos: adjective
    with: {transport: negative, hygiene: negative, person: positive, service: positive, quality: positive}
    words: [raro]

  # One of a kind; elsewhere "unico" means "only".
  - polarity: none
    pos: adjective
    with: {view: positive, stay: positive, site: positive}
    words: [unico]

  # With a history.
  - polarity: none
    pos: adjective
    with: {site: positive, view: positive, venue: positive}
    words: [antico]

  # Praise of people and their work, neutral of things.
  - polarity: none
    pos: adjective
    with: {person: positive, service: positive}
    words: [corretto, serio, umano, alla mano]

  # Available: praise of staff, a plain fact about things.
  - polarity: none
    pos: adjective
    aspect: staff
    open: true
    with: {person: positive, service: positive}
    words: [reperibile]

  # Right.
  - polarity: none
    pos: adjective
    with: {price: positive, deal: positive, site: positive, bed: positive}
    words: [giusto]

  # Moderate.
  - polarity: none
    pos: adjective
    with: {price: positive}
    words: [popolare, moderato]

  # Endless.
  - polarity: none
    pos: adjective
    with: {price: negative, wait: negative, quality: positive, hygiene: positive, view: positive}
    words: [infinito, eterno]

  # Striking: bad only in a price or a wait.
  - polarity: positive
    pos: adjective
    with: {price: negative, wait: negative}
    words: [incredibile, pazzesco, strabiliante, notevole]

  # Striking in a way that only the target tells.
  - polarity: none
    pos: adjective
    with: {price: negative, wait: negative, view: positive, quality: positive, hygiene: positive,
      meal: positive}
    words: [impressionante]

  # Considerable.
  - polarity: none
    pos: adjective
    with: {price: negative, wait: negative}
    words: [consistente, considerevole, sostenuto]

  # Hefty.
  - polarity: none
    pos: adjective
    with: {meal: positive, food: positive, quality: positive, price: negative}
    words: [sostanzioso]

  # Nil.
  - polarity: none
    pos: adjective
    with: {connection: negative, water: negative, hygiene: negative, quality: negative, service: negative}
    words: [nullo]

  # Solid.
  - polarity: none
    pos: adjective
    with: {furniture: positive, building: positive, bed: positive, wall: positive}
    words: [solido, robusto, resistente]

  # Faults of manner.
  - polarity: none
    pos: adjective
    with: {person: negative, service: negative}
    words: [nervoso, teso]

  # Steep.
  - polarity: none
    pos: adjective
    with: {building: negative, site: negative, parking: negative, landmark: negative}
    words: [ripido, scosceso]

  # Below ground, or without a window.
  - polarity: none
    pos: adjective
    with: {room: negative, bathroom: negative}
    words: [cieco, interrato]

  # Central, except in a name such as "stazione centrale".
  - polarity: positive
    pos: adjective
    aspect: location
    class: [decisive]
    with: {transport: none, landmark: none, climate: none, building: none}
    words: [centrale]

  # Cut off, or insulated.
  - polarity: negative
    pos: adjective
    aspect: location
    open: true
    with: {wall: positive, building: positive, room: positive, bathroom: none, stay: none}
    words: [isolato]

  # Safe; elsewhere "sure".
  - polarity: none
    pos: adjective
    with: {site: positive, parking: positive, venue: positive, pool: positive, landmark: positive,
      facility: positive}
    words: [sicuro]

  # Praise of people, though a room may be "familiare" and a meal "preparato".
  - polarity: none
    pos: adjective
    aspect: staff
    open: true
    with: {person: positive, service: positive}
    words: [preparato, solare, familiare, famigliare, scatenato]

  # Tidy; of food it means "ordered".
  - polarity: none
    pos: adjective
    with: {room: positive, bathroom: positive, venue: positive, site: positive, facility: positive,
      pool: positive, landmark: positive, person: positive}
    words: [ordinato]

  # A pleasant mood.
  - polarity: none
    pos: adjective
    with: {venue: positive, stay: positive, site: positive, room: positive}
    words: [intimo, sereno, appartato, riservato]

  # Wobbly.
  - polarity: none
    pos: adjective
    with: {connection: negative, water: negative, furniture: negative, bed: negative}
    words: [ballerino]

  # Left to itself.
  - polarity: none
    pos: adjective
    with: {venue: negative, room: negative, bathroom: negative, pool: negative, facility: negative,
      site: negative, building: negative}
    words: [abbandonato]

  # Plain: a fault in food and rooms.
  - polarity: none
    pos: adjective
    strength: 1
    with: {food: negative, meal: negative, room: negative, furniture: negative}
    words: [essenziale]

  # Not running.
  - polarity: none
    pos: adjective
    with: {connection: negative, fixture: negative, equipment: negative, climate: negative}
    words: [inattivo, disattivato]

  # Come loose.
  - polarity: none
    pos: adjective
    with: {furniture: negative, fixture: negative, building: negative, wall: negative, linen: negative, equipment: negative}
    words: [staccato, scollato, svitato, consumato]

  # True to itself.
  - polarity: none
    pos: adjective
    with: {food: positive, meal: positive, person: positive, stay: positive, site: positive}
    words: [autentico]

  # Stocked.
  - polarity: none
    pos: adjective
    with: {facility: positive, equipment: positive, meal: positive, room: positive, venue: positive}
    words: [fornito]

  # Run out.
  - polarity: none
    pos: adjective
    with: {food: negative, toiletry: negative, meal: negative}
    words: [esaurito, finito, terminato]

  # Sky-high.
  - polarity: none
    pos: adjective
    with: {price: negative}
    words: [alle stelle, stellare]

  # Above the average.
  - polarity: positive
    pos: adjective
    with: {price: negative, wait: negative}
    words: [al di sopra della media, sopra la media, superiore alla media]

  # Below the average.
  - polarity: negative
    pos: adjective
    with: {price: positive, wait: positive}
    words: [al di sotto della media, sotto la media, inferiore alla media]

  # Flat, of a pillow. As a noun it is a dish.
  - polarity: none
    pos: adjective
    with: {bed: negative}
    words: [piatto]

  # Fanatical, which suits the cleaning.
  - polarity: none
    pos: adjective
    with: {hygiene: positive}
    words: [maniacale]

  # Thick.
  - polarity: none
    pos: adjective
    with: {wall: positive}
    words: [spesso]

  # Smooth.
  - polarity: none
    pos: adjective
    with: {connection: positive}
    words: [fluido]

  # Freezing. As a noun it is ice cream.
  - polarity: negative
    pos: adjective
    aspect: comfort
    open: true
    with: {cold_food: positive}
    words: [gelato]
