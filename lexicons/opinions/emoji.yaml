# Emoji, each a single code point.
opinions:
  # Smiles, hearts and applause.
  - polarity: positive
    pos: phrase
    class: [emoji]
    words: ["😀", "😃", "😄", "😁", "😊", "☺", "🙂", "😉", "😋", "😎", "🤗", "😘", "😚", "😙", "😇", "😌", "😻", "😺", "👍",
      "👌", "👏", "🙌", "💪", "❤", "♥", "❣", "🧡", "💛", "💚", "💙", "💜", "🤍", "💕", "💖", "💗", "💓", "💞", "💘", "💝", "🫶",
      "🎉", "🥳", "✨", "🌟", "🤤"]

  # Delight.
  - polarity: positive
    pos: phrase
    class: [emoji]
    strength: 3
    words: ["😍", "🥰", "🤩", "🔝", "💯", "🏆", "🥇"]

  # Frowns and tears.
  - polarity: negative
    pos: phrase
    class: [emoji]
    words: ["👎", "☹", "🙁", "😞", "😔", "😟", "😕", "😒", "🙄", "😑", "😣", "😖", "😫", "😩", "😢", "😤", "😓", "😰", "😨",
      "😬", "🤦", "💔", "⛔", "🚫"]

  # Anger and disgust.
  - polarity: negative
    pos: phrase
    class: [emoji]
    strength: 3
    words: ["😠", "😡", "🤬", "👿", "🤢", "🤮", "💩", "🖕"]
