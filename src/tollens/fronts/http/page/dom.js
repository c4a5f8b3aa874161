// The only way this page makes elements. Strings become text nodes, so users' text is never read as markup.

export const byId = (id) => document.getElementById(id);

// Children may be nested in arrays. Those that are null, undefined or false are left out.
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  return fill(made, children);
}

export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) parent.append(child);
  return parent;
}

// The second click of a double click does nothing: the first may have put another button in this place.
export function button(className, act, ...children) {
  const made = Object.assign(element("button", className, children), { type: "button" });
  made.addEventListener("click", (event) => event.detail > 1 || act());
  return made;
}

export const card = (title, ...children) => element("section", "card", element("h3", "heading", title), children);
export const bullets = (items) =>
  element(
    "ul",
    "notes",
    items.map((item) => element("li", "", item)),
  );
export const tag = (text, tone = "") => element("span", `tag ${tone}`, text);
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const bare = (sentence) => sentence.toLowerCase().replace(/\.$/, "");
