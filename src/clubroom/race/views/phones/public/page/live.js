// Keeps the public results up to date, and searches as a name is typed.
// The server words and escapes everything, so this only fetches the page again and swaps parts in.

export {}; // As a module, it keeps its names to itself.

const POLL_MILLISECONDS = 5000;
const TYPING_MILLISECONDS = 250;
const PATIENCE_MILLISECONDS = 10000;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const words = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
let shown = { address: location.href, etag: "" };
let request = new AbortController();
let timer = 0;

/** @param {number} milliseconds */
function refreshAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(refresh, milliseconds);
}

async function refresh() {
  if (document.hidden) return;
  request.abort();
  const own = (request = new AbortController());
  const patience = setTimeout(() => own.abort(), PATIENCE_MILLISECONDS);
  const address = location.href;
  let hasFailed = false;
  try {
    // The browser sends the ETag, and gives back its own copy if the answer is 304.
    const answer = await fetch(address, { cache: "no-cache", signal: own.signal });
    const html = await answer.text();
    const etag = answer.headers.get("ETag") ?? "";
    hasFailed = !answer.ok;
    if (answer.ok && etag !== shown.etag) {
      show(new DOMParser().parseFromString(html, "text/html"), address === shown.address);
      shown = { address, etag };
    }
  } catch {
    hasFailed = true;
  }
  clearTimeout(patience);
  if (own !== request) return; // A newer search has taken over.
  offline.hidden = !hasFailed;
  // Unevenly, so that a crowd's phones do not all ask at once.
  refreshAfter(address === location.href ? POLL_MILLISECONDS * (0.8 + 0.4 * Math.random()) : 0);
}

/**
 * @param {Document} fresh
 * @param {boolean} isSameSearch
 */
function show(fresh, isSameSearch) {
  const focusedRow = document.activeElement?.closest("details")?.id;
  if (isSameSearch) {
    for (const row of fresh.querySelectorAll("details")) {
      const old = document.getElementById(row.id);
      if (old instanceof HTMLDetailsElement) row.open = old.open;
    }
  }
  for (const selector of ["header", "#summary", "main"]) {
    const [part, freshPart] = [document, fresh].map(page => page.querySelector(selector));
    if (part && freshPart && !part.isEqualNode(freshPart)) part.replaceChildren(...freshPart.childNodes);
  }
  if (focusedRow) document.getElementById(focusedRow)?.querySelector("summary")?.focus({ preventScroll: true });
  // The first match goes right under the search, even if the last list was read to its end.
  if (!isSameSearch) scrollTo(0, Math.min(scrollY, document.querySelector("header")?.offsetHeight ?? 0));
}

/** @param {number} milliseconds */
function searchAfter(milliseconds) {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (value) query.set(name, String(value));
  }
  // In the address, a search outlasts a reload and can be sent to a friend.
  history.replaceState(null, "", `/?${query}`);
  refreshAfter(milliseconds);
}

form.addEventListener("input", () => searchAfter(TYPING_MILLISECONDS));
form.addEventListener("change", () => searchAfter(0));
form.addEventListener("submit", event => {
  event.preventDefault();
  words.blur();
  searchAfter(0);
});
document.addEventListener("visibilitychange", () => refreshAfter(0));
addEventListener("online", () => refreshAfter(0));
refreshAfter(POLL_MILLISECONDS);
