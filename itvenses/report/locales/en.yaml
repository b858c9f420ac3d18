# The report's wording. {n} is a count; a pair is the singular and the plural.
thousands: ","
decimal: "."
months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
tick_M: "{month} {yy}"
tick_Q: "Q{quarter} {yy}"
tick_Y: "{year}"

title: What guests say
kicker: Review analysis
hint: Every number opens the sentences behind it.
no_script: To use the filters and read the sentences, open this file in a browser.
property: Property
all_properties: All properties
year: Period
all_years: All years
aspect: Aspect
all_aspects: All aspects
polarity: Opinion
all_polarities: Complaints and praise
negative: Complaints
positive: Praise

reviews: ["{n} review", "{n} reviews"]
reviews_of: "{n} reviews of {total}"
mean_rating: mean rating {rating} out of {scale}
no_reviews: No review was read for this choice.
interval:
  - "{n} review of {total}: {share}, with a margin from {low} to {high}"
  - "{n} reviews of {total}: {share}, with a margin from {low} to {high}"

fix_first: The commonest complaint
no_pattern: No complaint recurs in {n} reviews or more.
top_negative: What to fix
top_positive: What guests like
none_negative: No complaints.
none_positive: No praise.
complaints_in_a_year: complaints, year on year
few: few cases
more: ["One more", "{n} more"]
aspects: The aspects
bars_note: >-
  Percentages are shares of the reviews read. The line on each bar is its margin of uncertainty;
  striped bars count fewer than {n} reviews.

losses: Complaints that go with lower ratings
losses_note: >-
  The mean rating of guests who make a complaint and of those who do not, for the surest gaps. It is an association:
  unhappy guests often complain of several things, and fixing one does not promise those points.
no_losses: No complaint goes with a clearly lower rating, or there are too few reviews to tell.
loss: "−{loss} points"
loss_margin: With a margin from {low} to {high} points
with_and_without: "{rating} in {n} reviews, {others} in the rest"

changes: Against the year before
changes_note: "Before: {before} ({reviews_before}). After: {now} ({reviews_now}). Only changes beyond the margin of uncertainty are marked."
no_changes: No clear change.
rose: rising
fell: falling

comparison: Properties side by side
comparison_note: >-
  The share of reviews that criticise and that praise each aspect. ▲ and ▼ mark a share clearly
  above or below that of the other properties; shading marks the worse ones.
above: more than the others
below: less than the others
few_of: "{n}/{total}"
rating_heading: Rating

timeline: Over time
timeline_note: >-
  The share of reviews with its margin, over all years. Periods with fewer than {n} reviews are left out.

method: How to read this page
method_counts: >-
  Reviews are counted, not mentions: a guest who repeats a complaint counts once. The margin is the 95% confidence
  interval. General verdicts (“vacanza pessima”) stay out of the rankings: they are under the aspect Other.
  The sentences are read by a rule-based program, which can be wrong: read them before you decide.
read: Reviews read, of {rows} in the file
status_empty: With no text
status_other_language: In another language
status_too_long: Too long
status_error: Not read because of an error
missing_property: With no property
missing_date: With a missing or unreadable date
missing_rating: With a missing or unreadable rating
some_properties: The comparison and the filter show the {n} properties with most reviews, of {all}. The totals count them all.
sampled: "The counts are exact, but the sentences are a sample: {n} opinions of {all}."
made_with: Made with ItVENSES.

open_quotes: Search the sentences
quotes: The sentences
close: Close
search: Search the text
target: what it is about
cue: what is said of it
show_more: Show more sentences

# What the script says.
script:
  sentences: ["{n} sentence", "{n} sentences"]
  reviews: ["{n} review", "{n} reviews"]
  found: "{sentences} in {reviews}"
  sample_of: "{found}, a sample from {reviews}"
  sample: "{found}, in the sample"
  remove: Remove the filter
  rated: with a rating
  rating: rating {rating}
  rules: Rules
  negative: complaint
  positive: praise
  roles: {title: title, liked: liked, disliked: disliked}
