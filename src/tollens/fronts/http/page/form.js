// What the form shows: the fields and examples of one view, and the switches.

import { byId, element, fill } from "./dom.js";
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { inPart } from "./spans.js";
import { VIEWS } from "./views.js";

const fields = [...document.querySelectorAll(".field")];
export const editors = Object.fromEntries(fields.map((field) => [field.dataset.part, new Editor(field)]));
export const switches = [...byId("form").elements.assume];
export const tabs = [...document.querySelectorAll("nav button")];
const examples = byId("examples");
let view = null;

const shownEditors = () => Object.keys(VIEWS[view].fields).map((part) => [part, editors[part]]);
const exampleTexts = () => new Map(Object.values(EXAMPLES[view] ?? {}).flatMap(Object.entries));

export function asked() {
  const texts = Object.fromEntries(shownEditors().map(([part, editor]) => [part, editor.text]));
  return { view, texts, assume: switches.filter((box) => box.checked && !box.disabled).map((box) => box.value) };
}

export function put(query) {
  if (query.view !== view) open(query.view);
  for (const [part, editor] of shownEditors()) editor.text = query.texts[part] ?? "";
  setSwitches(query.assume);
  nameExample();
}

export function setSwitches(assume) {
  for (const box of switches) box.checked = box.disabled || assume.includes(box.value);
}

// A request cannot turn off what the server assumes.
export function fixSwitches(assume) {
  const own = asked().assume;
  for (const box of switches) box.disabled = assume.includes(box.value);
  for (const box of switches) box.labels[0].querySelector(".tag").hidden = !box.disabled;
  setSwitches(own);
}

export function mark(stretches) {
  for (const [part, editor] of shownEditors()) editor.mark(inPart(stretches, part));
}

export function focus() {
  shownEditors()[0][1].area.focus();
}

export function typeExample(name) {
  const texts = exampleTexts().get(name);
  for (const [part, editor] of shownEditors()) editor.type(texts[part] ?? "");
  setSwitches([]);
  examples.focus({ preventScroll: true });
}

// The menu names an example only while the fields hold it.
export function nameExample() {
  const isShown = ([, texts]) => shownEditors().every(([part, editor]) => editor.text === (texts[part] ?? ""));
  examples.value = [...exampleTexts()].find(isShown)?.[0] ?? "";
}

function open(name) {
  view = document.body.dataset.view = name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.value === name);
  for (const [part, editor] of Object.entries(editors)) editor.field.hidden = !(part in VIEWS[name].fields);
  for (const [part, { label, area }] of shownEditors())
    [label.textContent, area.placeholder] = VIEWS[name].fields[part];
  const groups = Object.entries(EXAMPLES[name] ?? {}).map(([label, group]) =>
    Object.assign(
      element(
        "optgroup",
        "",
        Object.keys(group).map((one) => new Option(one)),
      ),
      { label },
    ),
  );
  fill(examples, examples.options[0], groups).hidden = !groups.length;
}
