# Emoji, each a single code point.
opinions:
  # Smiles, hearts and applause.
  - polarity: positive
    pos: phrase
    words: ["😀", "😃", "😄", "😁", "😊", "☺", "🙂", "😉", "😋", "😎", "🤗", "😘", "😚", "😙", "😇", "😌", "😻", "😺", "👍",
      "👌", "👏", "🙌", "💪", "❤", "♥", "❣", "🧡", "💛", "💚", "💙", "💜", "🤍", "💕", "💖", "💗", "💓", "💞", "💘", "💝", "🫶",
      "🎉", "🥳", "✨", "🌟", "🤤"]

  # Delight.
  - polarity: positive
    pos: phrase
    strength: 3
    words: ["😍", "🥰", "🤩", "🔝", "💯", "🏆", "🥇"]

  # Frowns and tears.
  - polarity: negative
    pos: phrase
    words: ["👎", "☹", "🙁", "😞", "😔", "😟", "😕", "😒", "🙄", "😑", "😣", "😖", "😫", "😩", "😢", "😤", "😓", "😰", "😨",
      "😬", "🤦", "💔", "⛔", "🚫"]

  # Anger and disgust.
  - polarity: negative
    pos: phrase
    strength: 3
    words: ["😠", "😡", "🤬", "👿", "🤢", "🤮", "💩", "🖕"]
