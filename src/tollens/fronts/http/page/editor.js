// A text area with marks. They are drawn on an invisible copy of the text, which also gives the area its height.

import { fill } from "./dom.js";
import { inUnits, marked } from "./spans.js";

export class Editor {
  constructor(field) {
    this.field = field;
    this.label = field.querySelector("label");
    this.area = field.querySelector("textarea");
    this.copy = field.querySelector(".marks");
    this.area.addEventListener("input", () => this.mark([]));
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    if (text !== this.text) this.area.value = text;
    this.mark([]);
  }

  mark(stretches) {
    // Without the line break, an empty last line would take up no room.
    fill(this.copy, marked(this.text, stretches), "\n");
  }

  // Puts `words` in the place of `span`, or of everything. Only execCommand makes an edit that Ctrl+Z can undo.
  type(words, span = [0, Infinity]) {
    const [start, end] = inUnits(this.text, span);
    if (this.text.slice(start, end) === words) return;
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, end);
    document.execCommand(words ? "insertText" : "delete", false, words);
    this.area.blur(); // or a phone's keyboard would cover the answer
  }
}
