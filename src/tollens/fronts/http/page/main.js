// What each action does. Whatever is checked enters the browser's history, so Back returns to it.

import { addressed, isBlank, linkTo, remember } from "./address.js";
import * as answer from "./answer.js";
import { byId } from "./dom.js";
import * as form from "./form.js";
import { showPolicy } from "./policy.js";
import { request } from "./server.js";
import { VIEWS } from "./views.js";

const GUESSING = ["skip-unread", "likeliest"];
const drafts = new Map(); // the texts of each view that was left
let base = null;
let pending = null;

const home = () => (base ? "policy" : "check");

function adopt(settings) {
  base = settings.base;
  form.fixSwitches(settings.assume);
  byId("policy-tab").hidden = !base;
}

function mark(stretches) {
  form.mark(stretches);
  showPolicy(form.asked().view === "policy" ? base : null, stretches);
}

function cancel() {
  pending?.abort();
  mark([]);
}

async function check({ canUndo = false } = {}) {
  const query = form.asked();
  const view = VIEWS[query.view];
  const [route, body] = view.request(query.texts);
  cancel();
  const { signal } = (pending = new AbortController());
  answer.wait();
  try {
    const [reply, settings] = await Promise.all([
      request(route, { ...body, assume: query.assume }, signal),
      // The server may have been restarted with other switches, or with an edited policy.
      request("v1/settings", null, signal),
    ]);
    if (signal.aborted) return;
    adopt(settings);
    const shown = view.present(reply, pageFor(query));
    mark(shown.stretches);
    answer.show(shown, linkTo(query), canUndo);
  } catch (error) {
    if (!signal.aborted) answer.fail(error.message, linkTo(query), canUndo);
  }
}

function submit(options) {
  remember(form.asked(), home());
  check(options);
}

// A change that the page makes for the user. What stood there is remembered first, checked or not.
function amend(change) {
  remember(form.asked(), home());
  change();
  form.nameExample();
  submit({ canUndo: true });
}

function pageFor({ view, texts }) {
  const hasPolicy = view === "policy";
  return {
    view,
    hasPolicy,
    texts: hasPolicy ? { ...texts, premises: base.text } : texts,
    canEdit: (part) => part in texts,
    replace: ({ part, span }, words) => amend(() => form.editors[part].type(words, span)),
    addFact: (fact) =>
      amend(() => form.editors.given.type(/[^\n]$/.test(texts.given) ? `\n${fact}` : fact, [Infinity, Infinity])),
    acceptGuesses: () => amend(() => form.setSwitches([...form.asked().assume, ...GUESSING])),
    open: openView,
  };
}

function open(query) {
  form.put(query);
  if (!isBlank(query)) return check();
  cancel();
  answer.clear();
}

// Views with the same fields share their text.
function openView(view) {
  const left = form.asked();
  const sheet = (name) => `${Object.keys(VIEWS[name].fields)}`;
  remember(left, home());
  drafts.set(sheet(left.view), left.texts);
  open({ view, texts: drafts.get(sheet(view)) ?? {}, assume: left.assume });
  remember(form.asked(), home());
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
byId("form").addEventListener("keydown", (event) => {
  const isQuestion = event.target === form.editors.conclusion.area && form.asked().view === "policy";
  if (event.key === "Enter" && !event.isComposing && (event.ctrlKey || event.metaKey || isQuestion)) {
    event.preventDefault();
    submit();
  }
});
for (const { area } of Object.values(form.editors)) {
  area.addEventListener("input", () => {
    cancel();
    answer.withdraw();
    form.nameExample();
  });
}
byId("examples").addEventListener("change", ({ target: { value } }) => value && amend(() => form.typeExample(value)));
for (const box of form.switches) box.addEventListener("change", () => isBlank(form.asked()) || submit());
for (const tab of form.tabs) tab.addEventListener("click", () => openView(tab.value));
addEventListener("popstate", () => open(addressed(home())));

form.put({ view: "check", texts: { text: form.editors.text.text }, assume: [] });
// A failure here is reported by the first check, which asks again.
await request("v1/settings").then(adopt, () => {});
if (isBlank(form.asked()) && (location.hash || base)) {
  open(addressed(home()));
  if (isBlank(form.asked())) form.focus();
}
