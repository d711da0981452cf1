import fc from "fast-check";

const edit = fc.record({
  kind: fc.constantFrom("delete", "copy", "move", "rewrite", "blank", "insert"),
  from: fc.nat(999),
  to: fc.nat(999),
  length: fc.integer({ min: 1, max: 6 }),
});

/** Edits by line, which take no care to leave the syntax whole. */
export const edits = fc.array(edit, { minLength: 1, maxLength: 6 });

/** `insertions` are the lines that an `insert` picks from. */
export function applyEdits(text, steps, insertions = ["}", "{", "// note", "x = 1"]) {
  const lines = text.replace(/\n$/, "").split("\n");
  for (const step of steps) {
    const from = step.from % (lines.length + 1);
    const put = (...added) => lines.splice(step.to % (lines.length + 1), 0, ...added);
    if (step.kind === "delete") lines.splice(from, step.length);
    if (step.kind === "copy") put(...lines.slice(from, from + step.length));
    if (step.kind === "move") put(...lines.splice(from, step.length));
    if (step.kind === "rewrite") lines[from] = (lines[from] ?? "").replace(/\w+(?=\W*$|\()/, "$&2");
    if (step.kind === "blank") put("");
    if (step.kind === "insert") put(insertions[step.from % insertions.length]);
  }
  return lines.map((line) => `${line}\n`).join("");
}
