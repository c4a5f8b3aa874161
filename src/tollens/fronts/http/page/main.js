// The form, the request, and the address that shares an argument.

import { element, marked } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { banner, details, headline, highlights } from "./result.js";

const byId = (id) => document.getElementById(id);
const [form, argument, examples, answer] = ["form", "argument", "examples", "answer"].map(byId);
const switches = [...form.elements.assume];
let latestRequest = null;
let certificate = null;

function showMarks(stretches) {
  // The last line break keeps this copy as tall as the text area, which takes its height from it.
  byId("marks").replaceChildren(...marked(argument.value, stretches), "\n");
}

async function request(problem, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("v1/check", { method: "POST", headers, body: JSON.stringify(problem), signal });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

async function check() {
  const text = argument.value;
  const assume = switches.filter((box) => box.checked).map((box) => box.value);
  latestRequest?.abort();
  const { signal } = (latestRequest = new AbortController());
  history.replaceState(null, "", `#${new URLSearchParams([["text", text], ...assume.map((name) => ["assume", name])])}`);
  showMarks([]);
  answer.setAttribute("aria-busy", "true");
  try {
    const result = await request({ text, assume }, signal);
    show(headline(result), details(result, text, rewrite), result.certificate);
    showMarks(highlights(result));
  } catch (error) {
    if (signal.aborted) return;
    show(banner("error", error instanceof TypeError ? "The server did not answer. Is it still running?" : error.message), []);
  }
}

function show(verdict, cards, newCertificate) {
  certificate = newCertificate;
  byId("verdict").replaceChildren(verdict);
  byId("details").replaceChildren(...cards);
  byId("keep").hidden = false;
  byId("download").hidden = !certificate;
  byId("copied").replaceChildren();
  answer.removeAttribute("aria-busy");
  answer.classList.remove("stale");
  answer.inert = false;
  if (document.activeElement.type !== "checkbox" && document.activeElement !== examples) {
    verdict.scrollIntoView({ block: "nearest" });
  }
}

function rewrite([start, end], english) {
  const characters = Array.from(argument.value);
  const after = characters.slice(end).join("");
  const sentence = /^[.?!]/.test(after) ? english.replace(/\.$/, "") : english;
  argument.value = characters.slice(0, start).join("") + sentence + after;
  argument.focus();
  check();
}

function put(text, assume) {
  argument.value = text;
  for (const box of switches) box.checked = assume.includes(box.value);
  check();
}

function openAddress() {
  const shared = new URLSearchParams(location.hash.slice(1));
  if (shared.has("text")) put(shared.get("text"), shared.getAll("assume"));
}

for (const [label, group] of Object.entries(EXAMPLES)) {
  const options = Object.entries(group).map(([name, text]) => new Option(name, text));
  examples.append(Object.assign(element("optgroup", "", options), { label }));
}
examples.addEventListener("change", () => examples.value && put(examples.value, []));
for (const box of switches) box.addEventListener("change", () => argument.value.trim() && check());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    check();
  }
});
argument.addEventListener("input", () => {
  // A verdict must never stand beside a text that it is not about.
  latestRequest?.abort();
  answer.removeAttribute("aria-busy");
  answer.inert = answer.classList.toggle("stale", latestRequest !== null);
  examples.value = "";
  showMarks([]);
});

byId("share").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("copied").textContent = "Link copied.";
  } catch {
    byId("copied").textContent = "Copy the link from the address bar.";
  }
});
byId("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([JSON.stringify(certificate)], { type: "application/json" }));
  Object.assign(element("a"), { href, download: "certificate.json" }).click();
  URL.revokeObjectURL(href);
});

addEventListener("hashchange", openAddress);
openAddress();
