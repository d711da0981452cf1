import type { DiffRow } from "./diff-rows.js";
import { element } from "./dom.js";

const MARKERS = { added: "+", removed: "−", context: "", gap: "⋯" };

export function drawRow(row: DiffRow, flagged: boolean): HTMLElement {
  return element(
    "div",
    { class: `row ${row.kind}${flagged ? " flagged" : ""}` },
    element("span", { class: "number old" }, String(row.oldLine ?? "")),
    element("span", { class: "number new" }, String(row.newLine ?? "")),
    element("span", { class: "marker" }, MARKERS[row.kind]),
    element("span", { class: "text" }, row.text),
  );
}
