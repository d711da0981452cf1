import type { PageData, PageFinding, PagePlace } from "./data.js";
import { type DiffRow, diffRows, rowIndexOf, snippetRow } from "./diff-rows.js";
import { button, element, emptyNote, pagedList, pathLabel, prose } from "./dom.js";
import { drawRow } from "./draw-row.js";
import type { Shown } from "./filter.js";
import { findingCard } from "./finding-card.js";

const FINDINGS_PER_PAGE = 50;
const ASIDE_ITEMS_PER_PAGE = 10;
const CONTEXT_ROWS = 2;

export type OpenFile = (file: number, finding?: PageFinding) => void;

/** The opening view: what to fix first, beside what the change is and what was left out. */
export function findingsView(data: PageData, shown: Shown, openFile: OpenFile): HTMLElement {
  const list = element("div", { class: "stack" });
  const { more } = pagedList(list, shown.findings, FINDINGS_PER_PAGE, (finding) => {
    const { place } = finding;
    if (place === null)
      return findingCard(finding, element("span", { class: "muted" }, "the whole change"), null);
    const link = button("link", () => openFile(place.file, finding), pathLabel(place.path, `:${place.line}`));
    return findingCard(finding, link, excerpt(data, place));
  });
  const main = shown.findings.length === 0 ? emptyNote(whyEmpty(data)) : element("div", {}, list, more);
  return element("div", { class: "columns" }, main, sidebar(data));
}

function whyEmpty({ findings, complete }: PageData): string {
  if (findings.length > 0) return "No finding matches the filters.";
  return complete ? "No rule was broken." : "No findings so far, but this review is not complete.";
}

function excerpt(data: PageData, place: PagePlace): HTMLElement | null {
  const rows = diffRows(data.files[place.file]?.segments[place.segment]?.diff ?? "");
  const index = rowIndexOf(rows, place);
  if (index < 0 && place.snippet === "") return null;
  const flagged = rows[index] ?? snippetRow(place);
  const near =
    index < 0 ? [flagged] : rows.slice(Math.max(0, index - CONTEXT_ROWS), index + CONTEXT_ROWS + 1);
  return element(
    "div",
    { class: "diff excerpt" },
    ...dedent(near).map((row, at) => drawRow(row, near[at] === flagged)),
  );
}

function dedent(rows: DiffRow[]): DiffRow[] {
  const indent = Math.min(...rows.map(({ text }) => text.search(/\S/)).filter((width) => width >= 0));
  return rows.map((row) => ({ ...row, text: row.text.slice(indent) }));
}

function sidebar({ overview, facts, asides }: PageData): HTMLElement {
  const terms = facts.flatMap(([label, value]) => [element("dt", {}, label), element("dd", {}, value)]);
  const panels = asides.map(({ title, items }) => {
    const list = element("ul", {});
    const { more } = pagedList(list, items, ASIDE_ITEMS_PER_PAGE, (item) => element("li", {}, prose(item)));
    return element("section", { class: "panel" }, element("h2", {}, title), list, more);
  });
  const change = [
    element("h2", {}, "The Change"),
    element("p", {}, prose(overview)),
    element("dl", {}, ...terms),
  ];
  return element("aside", { class: "stack" }, element("section", { class: "panel" }, ...change), ...panels);
}
