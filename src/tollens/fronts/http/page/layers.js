// The rows of a proof's graph, after Sugiyama: layers, a place for each arrow in each row that it passes, few crossings.

const SWEEPS = 4;

// Rows from top to bottom. A place has its `step`, or none if an arrow only passes there, and the places that it
// comes `from`, all in the row above. A line that nothing cites, such as "Let J be anything at all", is left out.
export function layers(steps) {
  const height = heights(steps);
  const rows = [];
  const places = new Map();
  // Arrows from one step share their way down.
  const place = (number, level) => {
    const key = `${number} ${level}`;
    if (!places.has(key)) {
      const step = level === height.get(number) ? steps[number - 1] : null;
      const made = { step, from: [], to: [] };
      places.set(key, made);
      (rows[level] ??= []).push(made);
      made.from = [...new Set(step ? step.from : [number])].map((source) => place(source, level + 1));
      for (const source of made.from) source.to.push(made);
    }
    return places.get(key);
  };
  place(steps.at(-1).number, 0);
  return untangled(rows.reverse());
}

// Each step sits just above the highest step that cites it.
function heights(steps) {
  const height = new Map([[steps.at(-1).number, 0]]);
  for (const { number, from } of steps.toReversed()) {
    if (!height.has(number)) continue;
    for (const source of from) height.set(source, Math.max(height.get(source) ?? 0, height.get(number) + 1));
  }
  return height;
}

// Sweeps down and up, moving each place towards the middle of its neighbours.
function untangled(rows) {
  const across = new Map();
  const measure = (row) => row.forEach((one, index) => across.set(one, (index + 0.5) / row.length));
  const middle = (places) => places.reduce((sum, one) => sum + across.get(one), 0) / places.length;
  rows.forEach(measure);
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    const [side, order] = sweep % 2 ? ["to", rows.toReversed()] : ["from", rows];
    for (const row of order) {
      const wanted = (one) => middle(one[side].length ? one[side] : [one]);
      measure(row.sort((a, b) => wanted(a) - wanted(b)));
    }
  }
  return rows;
}
