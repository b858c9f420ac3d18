# What tells another language from Italian. Words in another alphabet need no entry.
names:
  - role: foreign_word
    words: [
      # English
      the, and, was, were, is, are, very, with, for, but, not, we, our, you, your, they, this, that, it, of, to, at, from, have,
      had, has, would, will, there, great, nice, clean, friendly, helpful, place, stay, everything, nothing, lovely, amazing,
      really, close, small, dirty, excellent, perfect, beautiful, comfortable, recommend, my, be, too, bad, terrible, awesome,
      rude, noisy, wonderful, people, thank, thanks, expensive,
      # German
      und, der, die, das, ist, war, sehr, nicht, mit, ein, eine, wir, ich, auch, aber, alles, gut, gute, zimmer, lage, sauber,
      freundlich, zu, es, im, sind, waren, nichts, tolle, keine,
      # French
      et, est, les, très, nous, avec, pour, pas, une, dans, sont, était, chambre, bien, vous, du, au, tout, rien, propre, accueil,
      séjour, petit, je, emplacement,
      # Spanish and Portuguese
      el, los, las, muy, y, que, para, por, todo, nada, habitación, ubicación, limpio, bueno, buena, desayuno, excelente,
      muito, não, uma, com, bom, boa, quarto, tudo, estaba, fue,
      # Dutch, Polish and Romanian
      het, een, en, van, niet, zeer, erg, mooi, goed, voor, jest, nie, bardzo, na, foarte, este, totul]
  # Italian too, so they count for neither side.
  - role: shared_word
    words: [a, i, in, no, la, le, un, me, so, ok, come, con, una, se, al, del, il, hotel, top, super, camera, area, pizza, pasta]
