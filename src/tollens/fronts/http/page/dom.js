// The only way this page makes elements. Strings become text nodes, so users' text is never read as markup.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return made;
}

// `text` with some stretches wrapped in <mark>. Spans count code points, as the server does.
export function marked(text, stretches) {
  const characters = Array.from(text);
  const slice = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const { span, kind } of [...stretches].sort((a, b) => a.span[0] - b.span[0])) {
    // A fault at the very end has no width, so the character before it is marked.
    const start = Math.max(0, Math.min(span[0], characters.length - 1));
    const end = Math.max(span[1], start + 1);
    if (start < done) continue;
    parts.push(slice(done, start), element("mark", kind, slice(start, end)));
    done = end;
  }
  return [...parts, slice(done)];
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
