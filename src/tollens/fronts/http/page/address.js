// The address after its "#" holds all that was asked, so links and the Back button need nothing stored.
// A query is the name of a `view`, the `texts` of its fields, and the switches to `assume`.

import { VIEWS } from "./views.js";

export const isBlank = ({ texts }) => !Object.values(texts).some((text) => text.trim());

// `home` is the view of the bare address.
export function addressed(home) {
  const given = new URLSearchParams(location.hash.slice(1));
  const unnamed = given.has("text") ? "check" : home;
  const view = Object.hasOwn(VIEWS, given.get("view")) ? given.get("view") : unnamed;
  // A text area has only "\n" between its lines.
  const texts = Object.keys(VIEWS[view].fields).map((part) => [part, (given.get(part) ?? "").replace(/\r\n?/g, "\n")]);
  return { view, texts: Object.fromEntries(texts), assume: given.getAll("assume") };
}

// Makes the query an entry of the browser's history, unless it is the present one.
export function remember(query, home) {
  if (fragment(query) !== fragment(addressed(home))) history.pushState(null, "", `#${fragment(query)}`);
}

export const linkTo = (query) => new URL(`#${fragment(query)}`, location).href;

function fragment({ view, texts, assume }) {
  const written = Object.entries(texts).filter(([, text]) => text);
  const named = view === "check" && written.length ? [] : [["view", view]];
  return `${new URLSearchParams([...named, ...written, ...assume.toSorted().map((name) => ["assume", name])])}`;
}
