# The eight ABSITA aspects, in the order of their slots, with their names in reports.
aspects:
  - {name: cleanliness, it: Pulizia, en: Cleanliness}
  - {name: comfort, it: Comfort, en: Comfort}
  - {name: amenities, it: Servizi, en: Amenities}
  - {name: staff, it: Personale, en: Staff}
  - {name: value, it: Qualità/prezzo, en: Value for money}
  - {name: wifi, it: Wi-Fi, en: Wi-Fi}
  - {name: location, it: Posizione, en: Location}
  - {name: other, it: Altro, en: Other}
