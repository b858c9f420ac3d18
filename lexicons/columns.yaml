# The names by which a table's columns are recognised. Case, accents, spaces and punctuation do not count.
# A name is looked up whole, and then without the fillers: "Titolo della recensione" is "titolo".
# A fallback name is used only where no column has a first-choice name.
names:
  - role: column_filler
    words: [review, reviews, recensione, recensioni, guest, user, customer, ospite, ospiti, utente, cliente,
            clienti, the, of, di, del, della, dell, dello, delle, dei, degli, il, la]

  - role: text_column
    words: [text, testo, review, reviews, recensione, recensioni, comment, comments, commento, commenti,
            sentence, sentences, frase, frasi, body, content, contenuto, corpo, full text, full review,
            testo completo, recensione completa, comment text, testo commento, texts, testi]
  - role: text_fallback_column
    words: [feedback, opinion, opinions, opinione, opinioni, parere, message, messaggio, description,
            descrizione, osservazioni, original text, testo originale]

  - role: title_column
    words: [title, titolo, headline, heading, intestazione]

  - role: liked_column
    words: [liked, positive, positives, positiva, positivo, positivi, pro, pros, pregi, piaciuto, liked text,
            text liked, positive text, text positive, positive comment, positive comments, what you liked,
            what did you like, commento positivo, commenti positivi, testo positivo, aspetti positivi,
            lati positivi, punti di forza, cosa è piaciuto, cosa ti è piaciuto, cosa mi è piaciuto,
            mi è piaciuto]
  - role: disliked_column
    words: [disliked, negative, negatives, negativa, negativo, negativi, contro, cons, difetti, non piaciuto,
            disliked text, text disliked, negative text, text negative, negative comment, negative comments,
            what you disliked, what didn't you like, commento negativo, commenti negativi, testo negativo,
            aspetti negativi, lati negativi, punti deboli, punti di debolezza, cosa non è piaciuto,
            cosa non ti è piaciuto, cosa non mi è piaciuto, non mi è piaciuto]

  - role: id_column
    words: [id, review id, id recensione, sentence id, id frase, comment id, id commento]
  - role: id_fallback_column
    words: [reservation number, booking number, numero di prenotazione, numero prenotazione,
            numero della prenotazione, codice prenotazione, codice, identificativo, uuid,
            user id, guest id, customer id, id utente, id cliente, id ospite]

  - role: date_column
    words: [date, data, published, published date, published at, publish date, date published,
            data pubblicazione, created at, created, posted at, timestamp, datetime]
  - role: date_fallback_column
    words: [stay date, date stay, data soggiorno, travel date, trip date, data viaggio, check out,
            checkout date, data partenza, month, mese, year, anno, periodo, giorno]

  - role: rating_column
    words: [rating, score, vote, voto, punteggio, valutazione, stars, stelle, overall rating, overall score,
            reviewer score, punteggio complessivo, voto complessivo, valutazione complessiva]

  - role: property_column
    words: [property, hotel, struttura, albergo, property name, hotel name, nome hotel, nome struttura,
            nome albergo, listing, listing name, accommodation, alloggio, campeggio, place name]
  - role: property_fallback_column
    words: [property id, hotel id, listing id, place id, id hotel, id struttura, codice struttura]

  # A column with one of these words in its name holds the hotel's answers, and is refused even if asked for.
  - role: reply_column
    words: [reply, replies, replica]
