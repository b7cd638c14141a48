// Keeps a page of `report --watch` up to date, and the reader in the same place on it.

/** @param {Document} page */
function editionOf(page) {
  return page.getElementById("preview-notice")?.dataset.edition;
}

function blocks() {
  return [...document.querySelectorAll("main > *")];
}

/** @param {Element} block */
function topOf(block) {
  return block.getBoundingClientRect().top;
}

/** @param {Document} fresh */
async function renew(fresh) {
  const height = window.scrollY;
  const inSight = blocks().filter((block) => block.getBoundingClientRect().bottom > 0);
  const places = inSight.map((block) => ({ text: block.textContent, top: topOf(block) }));

  // Pictures get their sizes first, or the page would jump as they came.
  const [head, body] = [fresh.head, fresh.body].map((part) => document.adoptNode(part));
  await Promise.allSettled([...body.querySelectorAll("img")].map((image) => image.decode()));
  document.head.replaceWith(head);
  document.body.replaceWith(body);
  window.scrollTo(0, height);
  if (height === 0) return;

  // The first block in sight that is unchanged stays where it was, whatever was added above it.
  const now = blocks();
  for (const { text, top } of places) {
    const shifts = now.filter((block) => block.textContent === text).map((it) => topOf(it) - top);
    const [nearest] = shifts.sort((one, other) => Math.abs(one) - Math.abs(other));
    if (nearest !== undefined) return window.scrollBy(0, nearest);
  }
}

async function follow() {
  for (;;) {
    const response = await fetch(`${location.pathname}?after=${editionOf(document)}`);
    if (!response.ok) return;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (editionOf(fresh) !== editionOf(document)) await renew(fresh);
  }
}

// It fails when `report` has been stopped.
follow()
  .catch(() => {})
  .then(() => (document.title = `No longer watched: ${document.title}`));
