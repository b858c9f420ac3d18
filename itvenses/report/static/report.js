// Swaps the views that page.py rendered, and lists the sentences behind a number. It computes no statistic.
// Guests' text only ever reaches the document as text nodes.

const ALL = "*";
const PAGE_SIZE = 40;
const byId = (id) => document.getElementById(id);
const { words, months, aspects, properties, general, sampled } = JSON.parse(byId("settings").textContent);
const language = document.documentElement.lang;
const filters = byId("filters");
const quoteFilters = byId("quote-filters");
const dialog = byId("quotes");

const unpacked = new Map();
function unpack(holder) {
  if (!unpacked.has(holder)) {
    const binary = atob(holder.textContent);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(holder, new Response(stream).json());
  }
  return unpacked.get(holder);
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const chosen = (form) => Object.fromEntries(new FormData(form));
const fill = (phrase, fields) => phrase.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
const number = (value) => value.toLocaleString(language, { maximumFractionDigits: 1, useGrouping: true });
const counted = (forms, n) => fill(forms[n === 1 ? 0 : 1], { n: number(n) });
const monthName = (month) => `${months[month.slice(5) - 1]} ${month.slice(0, 4)}`;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

// The views

async function showView() {
  const choice = JSON.stringify(chosen(filters));
  const { property = ALL, year = ALL, aspect } = chosen(filters);
  const views = await unpack(document.querySelectorAll(".views")[properties.indexOf(property)]);
  if (choice !== JSON.stringify(chosen(filters))) return; // a later choice overtook this one
  byId("view").innerHTML = views.years[year];
  byId("timeline").innerHTML = views.timeline;
  for (const part of document.querySelectorAll("[data-only]")) part.hidden = part.dataset.only !== aspect;
  for (const part of document.querySelectorAll("[data-about]")) {
    part.hidden = aspect !== ALL && part.dataset.about !== aspect;
  }
  document.body.dataset.shown = [property, year, aspect].join("|");
}

// The sentences

let quotes; // as quotes.py packed them
let narrowing = {}; // what a number filters on and the form has no field for
let matches = []; // [sentence, its matching opinions]
let searchable;

function matching({ property = ALL, year = ALL, aspect, polarity, search, topic, first, last, rated }) {
  const { opinions, reviews, sentences } = quotes;
  const terms = plain(search).split(/\s+/).filter(Boolean);
  if (terms.length) searchable ??= sentences.text.map(plain);
  const is = (wanted, value) => wanted === ALL || wanted === value;
  const found = new Map();
  opinions.review.forEach((review, opinion) => {
    const month = reviews.month[review];
    const sentence = opinions.sentence[opinion];
    const fits =
      is(aspect, opinions.aspect[opinion]) &&
      is(polarity, opinions.polarity[opinion]) &&
      is(topic ?? ALL, opinions.topic[opinion]) &&
      !(topic && aspect === ALL && opinions.aspect[opinion] === general) && // as in Summary.topics
      is(property, reviews.property[review]) &&
      is(year, month?.slice(0, 4)) &&
      (!first || (month !== null && first <= month && month <= last)) &&
      (!rated || reviews.rating[review] !== null) &&
      terms.every((term) => searchable[sentence].includes(term));
    if (fits) (found.get(sentence) ?? found.set(sentence, []).get(sentence)).push(opinion);
  });
  const monthOf = ([, [opinion]]) => reviews.month[opinions.review[opinion]] ?? "";
  const newest = (a, b) => (monthOf(a) < monthOf(b)) - (monthOf(a) > monthOf(b));
  const shortest = ([a], [b]) => sentences.text[a].length - sentences.text[b].length;
  return [...found].sort((a, b) => newest(a, b) || shortest(a, b));
}

function highlighted(text, found) {
  const { opinions } = quotes;
  const characters = Array.from(text); // the offsets count code points, as Python does
  const kinds = characters.map(() => "");
  for (const part of ["cue", "target"]) {
    for (const opinion of found) {
      const [start, end] = ["start", "end"].map((edge) => Math.max(0, opinions[`${part}_${edge}`][opinion]));
      kinds.fill(part === "cue" ? `cue ${opinions.polarity[opinion]}` : part, start, end);
    }
  }
  const quote = Object.assign(element("blockquote", ""), { lang: "it" });
  for (let start = 0, end = 1; start < characters.length; end++) {
    if (kinds[end] === kinds[start]) continue;
    const run = characters.slice(start, end).join("");
    quote.append(kinds[start] ? element("mark", kinds[start], run) : run);
    start = end;
  }
  return quote;
}

function reason(opinion) {
  const { opinions, rules, why } = quotes;
  const polarity = opinions.polarity[opinion];
  const label = element("span", `trend ${polarity}`, `${aspects[opinions.aspect[opinion]]}: ${words[polarity]}`);
  const trail = rules[opinions.rules[opinion]];
  const summary = [label, " ", element("span", "rules", `${words.rules}: ${trail.join(", ")}`)];
  const explained = trail.filter((rule) => Object.hasOwn(why, rule));
  if (!explained.length) return element("div", "reason", ...summary);
  const lines = explained.map((rule) => element("p", "", element("b", "", rule), ` ${why[rule]}`));
  return element("details", "reason", element("summary", "", ...summary), ...lines);
}

function sentenceItem([sentence, found]) {
  const { opinions, reviews, sentences } = quotes;
  const review = opinions.review[found[0]];
  const [property, month, rating] = ["property", "month", "rating"].map((fact) => reviews[fact][review]);
  const facts = [
    properties.length > 1 && (quoteFilters.elements.property.options[properties.indexOf(property)]?.text ?? property),
    month && monthName(month),
    rating && fill(words.rating, { rating: number(rating) }),
    words.roles[sentences.role[sentence]],
  ];
  const source = element("p", "note", facts.filter(Boolean).join(" · "));
  return element("li", "", highlighted(sentences.text[sentence], found), source, ...found.map(reason));
}

function showMore() {
  const list = byId("sentences");
  list.append(...matches.slice(list.children.length, list.children.length + PAGE_SIZE).map(sentenceItem));
  byId("more").hidden = list.children.length === matches.length;
}

function chip(label, ...names) {
  const button = element("button", "chip", `${label} ×`);
  button.setAttribute("aria-label", `${words.remove}: ${label}`);
  button.addEventListener("click", () => {
    for (const name of names) delete narrowing[name];
    showSentences();
    byId("close").focus();
  });
  return button;
}

// `exact` is the number that was clicked, which a sample may fall short of.
function showSentences(exact) {
  matches = matching({ ...narrowing, ...chosen(quoteFilters) });
  const reviews = new Set(matches.map(([, [opinion]]) => quotes.opinions.review[opinion])).size;
  let found = fill(words.found, {
    sentences: counted(words.sentences, matches.length),
    reviews: counted(words.reviews, reviews),
  });
  if (sampled && reviews !== exact) {
    found = exact ? fill(words.sample_of, { found, reviews: counted(words.reviews, exact) }) : fill(words.sample, { found });
  }
  byId("found").textContent = found;
  const { topic, first, last, rated } = narrowing;
  const chips = [
    topic && chip(topic, "topic"),
    first && chip([...new Set([first, last])].map(monthName).join(" – "), "first", "last"),
    rated && chip(words.rated, "rated"),
  ];
  byId("chips").replaceChildren(...chips.filter(Boolean));
  byId("sentences").replaceChildren();
  showMore();
}

async function openSentences({ n, ...query }) {
  quotes = await unpack(byId("packed-quotes"));
  quoteFilters.reset();
  narrowing = {};
  for (const [name, value] of Object.entries(query)) {
    if (quoteFilters.elements[name]) quoteFilters.elements[name].value = value;
    else narrowing[name] = value;
  }
  showSentences(n && Number(n));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

// Wiring

document.querySelector("main").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const property = event.target.closest("[data-property]")?.dataset.property;
  if (link) {
    event.preventDefault();
    const address = link.getAttribute("href") ?? link.getAttribute("xlink:href"); // the latter in charts
    openSentences(Object.fromEntries(new URLSearchParams(address.slice(1))));
  } else if (property) {
    filters.elements.property.value = property;
    filters.elements.property.focus();
    showView();
  }
});
filters.addEventListener("change", showView);
byId("open-quotes").addEventListener("click", async () => {
  await openSentences(chosen(filters));
  quoteFilters.elements.search.focus();
});
quoteFilters.addEventListener("input", () => showSentences());
quoteFilters.addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
byId("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
filters.hidden = byId("hint").hidden = false;
