// The panel beside the form. A verdict must never stand beside a text that it is not about.

import { banner } from "./banner.js";
import { byId, element, fill } from "./dom.js";

const panel = byId("answer");
const welcome = byId("welcome");
let kept = {}; // the link and the certificate of the answer that is shown

export function clear() {
  for (const one of welcome.children) one.hidden = one.dataset.view !== document.body.dataset.view;
  display(welcome, []);
}

export function wait() {
  // Were the page to shrink meanwhile, the browser would scroll it.
  const height = panel.offsetHeight;
  display(element("p", "waiting", "Checking…"), []);
  panel.style.minHeight = `${height}px`;
  panel.setAttribute("aria-busy", "true");
}

export function show({ banner: verdict, cards, certificate }, link, canUndo) {
  display(verdict, cards);
  kept = { link, certificate };
  byId("keep").hidden = false;
  byId("download").hidden = !certificate;
  byId("undo").hidden = !canUndo;
  reveal();
}

function reveal() {
  const { activeElement } = document;
  // A button in the last answer had the focus, and is gone.
  if (activeElement === document.body) byId("verdict").focus({ preventScroll: true });
  // Whoever goes through the switches, or the examples by arrow keys, must not lose sight of them.
  const isBrowsing = activeElement.matches(matchMedia("(pointer: coarse)").matches ? "input" : "input, select");
  const { top, bottom } = byId("verdict").getBoundingClientRect();
  if (!isBrowsing && (top < 0 || bottom > innerHeight)) byId("verdict").scrollIntoView();
}

export function fail(message, link, canUndo) {
  show({ banner: banner("error", "Error", message), cards: [] }, link, canUndo);
}

// While the user edits, the advice stays legible, but greyed and out of reach.
export function withdraw() {
  if (!kept.link) return clear();
  panel.classList.add("stale");
  panel.inert = true;
  byId("keep").hidden = byId("undo").hidden = true;
}

function display(verdict, cards) {
  kept = {};
  fill(byId("verdict"), verdict);
  fill(byId("details"), cards);
  fill(byId("copied"));
  byId("keep").hidden = byId("undo").hidden = true;
  panel.removeAttribute("aria-busy");
  panel.classList.remove("stale");
  panel.style.minHeight = "";
  panel.inert = false;
}

byId("undo").addEventListener("click", (event) => event.detail > 1 || history.back());
byId("share").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(kept.link);
    byId("copied").textContent = "Link copied.";
  } catch {
    byId("copied").textContent = "Copy the link from the address bar.";
  }
});
byId("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([JSON.stringify(kept.certificate)], { type: "application/json" }));
  Object.assign(element("a"), { href, download: "certificate.json" }).click();
  URL.revokeObjectURL(href);
});
