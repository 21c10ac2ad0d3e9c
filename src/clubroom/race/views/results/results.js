// The search and the filters of the results page, which `web_page.py` writes into that page.

// A phone can't lay out tens of thousands of rows, so each list shows only its first matches.
const STEP = 200;
// Letters that have no accent to strip, as the rows' `data-words` spell them.
/** @type {Record<string, string>} */
const PLAIN = { "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "’": "'", "æ": "ae", "œ": "oe", "þ": "th", "ß": "ss", "ς": "σ" };
const RELOAD_MILLISECONDS = 30000;

const words = /** @type {HTMLInputElement} */ (document.getElementById("words"));
const kind = /** @type {HTMLSelectElement} */ (document.getElementById("kind"));
const sex = /** @type {HTMLSelectElement} */ (document.getElementById("sex"));
const band = /** @type {HTMLSelectElement} */ (document.getElementById("band"));
const count = /** @type {HTMLElement} */ (document.getElementById("count"));
const more = /** @type {HTMLElement} */ (document.getElementById("more"));
const searchBar = /** @type {HTMLElement} */ (document.getElementById("search"));
// A race of one event has no such filter.
const eventFilter = /** @type {HTMLSelectElement | null} */ (document.getElementById("event")) ?? { value: "" };
let limit = STEP;

/** @param {string} text */
function searchable(text) {
  const withoutAccents = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return withoutAccents.toLowerCase().replace(/./g, letter => PLAIN[letter] || letter);
}

/**
 * @param {{value: string}} filter
 * @param {string | undefined} value
 */
function allows(filter, value) {
  return filter.value === "" || filter.value === value;
}

/**
 * @param {number} number
 * @param {string} one
 * @param {string} several
 */
function counted(number, one, several) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : several}`;
}

// Events have their own categories, so only the chosen event's are on offer.
function offerBands() {
  const bands = new Set([""]);
  for (const section of document.querySelectorAll("section")) {
    if (!allows(eventFilter, section.dataset.event)) continue;
    for (const row of section.querySelectorAll("li")) bands.add(row.dataset.band ?? "");
  }
  if (!bands.has(band.value)) band.value = "";
  for (const option of band.options) option.hidden = option.disabled = !bands.has(option.value);
}

/**
 * @param {number} finishers
 * @param {number} others
 */
function summary(finishers, others) {
  if (others) return `${counted(finishers, "finisher", "finishers")}, and ${others.toLocaleString("en")} not finished`;
  if (finishers) return counted(finishers, "finisher", "finishers");
  return isSearching() ? "Nobody matches. Try just a surname or a number, or widen the choices." : "";
}

function isSearching() {
  return [words, eventFilter, kind, sex, band].some(filter => filter.value);
}

function show() {
  const wanted = searchable(words.value).split(/\s+/);
  let finishers = 0;
  let others = 0;
  more.hidden = true;
  for (const section of document.querySelectorAll("section")) {
    const isEventWanted = allows(eventFilter, section.dataset.event);
    let found = 0;
    for (const row of section.querySelectorAll("li")) {
      const data = row.dataset;
      const fits = isEventWanted && allows(kind, data.kind) && allows(sex, data.sex)
        && allows(band, data.band) && wanted.every(word => data.words?.includes(word));
      let state = "";
      if (fits) {
        found += 1;
        state = found <= limit ? "found shown" : "found";
      }
      if (row.className !== state) row.className = state;
    }
    section.hidden = found === 0;
    if (found > limit) more.hidden = false;
    if ("finished" in section.dataset) finishers += found;
    else others += found;
  }
  count.textContent = summary(finishers, others);
}

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
form.addEventListener("input", event => {
  if (event.target === eventFilter) offerBands();
  limit = STEP;
  show();
  // A phone's keyboard hides half of the screen, so the first match goes right under the search.
  if (event.target === words) scrollTo(0, count.offsetTop - searchBar.offsetHeight);
});
form.addEventListener("submit", event => { event.preventDefault(); words.blur(); });
more.onclick = () => { limit += 5 * STEP; show(); };
show();

if ("live" in document.body.dataset) {
  // More may have finished. Whoever is searching or reading further down is left in peace.
  setInterval(() => {
    if (!isSearching() && !scrollY) location.reload();
  }, RELOAD_MILLISECONDS);
}
