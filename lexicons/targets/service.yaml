# People, service and money.
targets:
  # Those who run the place
  - aspect: staff
    class: [person]
    words: [personale, proprietario, gestore, direttore, direzione, responsabile, host, padrone di casa,
      padrona di casa, albergatore]
  # Those who work there
  - aspect: staff
    class: [person]
    words: [receptionist, portiere, portiere di notte, concierge, addetto, impiegato, dipendente,
      collaboratore, operatore, inserviente, assistente, ragazzo, ragazza, signora, signore, signorina,
      cameriere, cameriera, barista, cuoco, maître, sommelier, pizzaiolo, pasticcere, facchino, governante,
      donna delle pulizie, signora delle pulizie, addetto alle pulizie, personale delle pulizie,
      personale di sala, animatore, bagnino, istruttore, massaggiatore, estetista, autista, parcheggiatore,
      custode, guardiano, manutentore, giardiniere, hostess, cassiere, stagista, baby sitter, animatrice,
      istruttrice, massaggiatrice, capo animatore, capovillaggio, cantante, coreografo, dj,
      guida turistica, tecnico, operaio, idraulico, elettricista, vigilante, usciere, maggiordomo,
      valletto, centralinista, segretaria, commesso, banconista, personale di cucina, proprietaria,
      addetta, impiegata, bagnina, cuoca, gestrice, padrona, portiera, portinaio, portinaia, locandiere,
      oste, albergatrice, collaboratrice, operatrice, commessa, cassiera]
  # Dealing with guests
  - aspect: staff
    open: true
    class: [service]
    words: [reception, portineria, accoglienza, check-in, check-out, assistenza, servizio clienti,
      trattamento, atteggiamento, comportamento, informazione, indicazione, spiegazione, suggerimento,
      risposta, comunicazione, organizzazione, registrazione, fattura, ricevuta, scontrino, centralino,
      facchinaggio, sorveglianza, servizio al tavolo, benvenuto, approccio, supporto, fatturazione,
      consegna delle chiavi, self check-in, late check-out, ricevuta fiscale, consigli, dritta,
      servizio alla reception, servizio in reception]
  # Management
  - aspect: staff
    open: true
    class: [service, attribute]
    words: [gestione, conduzione]
  # Receiving guests
  - aspect: staff
    open: true
    class: [service]
    pos: verb
    words: [accogliere]
  # Service in general
  - aspect: amenities
    open: true
    class: [service]
    words: [servizio, prenotazione, orario, upgrade, servizio cortesia]
  # Waiting
  - aspect: staff
    class: [wait]
    words: [attesa, coda, fila, tempo di attesa]
  # What things cost
  - aspect: value
    class: [price]
    words: [prezzo, costo, tariffa, conto, spesa, cifra, importo, supplemento, sovrapprezzo, tassa,
      tassa di soggiorno, cauzione, caparra, acconto, penale, addebito, commissione, listino, quota,
      tessera club, ricarico, tariffario, pedaggio, rincaro, esborso, mancia, forfait, costo aggiuntivo]
  # Paying
  - aspect: value
    open: true
    class: [price]
    pos: verb
    words: [pagare, spendere, costare]
  # What one gets for the money
  - aspect: value
    class: [deal]
    words: [rapporto qualità prezzo, sconto, offerta, promozione, pacchetto, rimborso, coupon, voucher,
      cofanetto]
  # Measures that stand for the thing after "di"
  - aspect: amenities
    open: true
    class: [quality, attribute]
    words: [qualità, livello, scelta, varietà, quantità, assortimento, selezione, gamma]
  # Measures of the property
  - aspect: other
    open: true
    class: [quality, attribute]
    words: [standard, categoria]
  # Size and layout
  - aspect: comfort
    open: true
    class: [attribute]
    words: [dimensione, grandezza, metratura, larghezza, lunghezza, altezza, velocità, potenza, durata,
      metri quadri, metri quadrati, mq]
  # State
  - aspect: other
    open: true
    class: [attribute]
    words: [stato, condizione, funzionamento]

  # A sum of money stands for the price.
  - aspect: value
    open: true
    class: [price]
    words: [euro, soldi]

  # Cleaning
  - aspect: cleanliness
    open: true
    class: [hygiene]
    pos: verb
    words: [pulire, lavare, spazzare, spolverare, igienizzare, sanificare, disinfettare, rassettare,
      riassettare]
