# yaml-language-server: $schema=../../schemas/overlay.json
# Splits breakfast out of amenities. Try it with:
#   itvenses diff examples/reviews.csv --rules examples/breakfast
#   itvenses report examples/reviews.csv --rules examples/breakfast -o report.html
format: 1
