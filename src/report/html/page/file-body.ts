import type { PageFinding, PageSegment } from "./data.js";
import { type DiffRow, diffRows, rowIndexOf, snippetRow } from "./diff-rows.js";
import { element, pagedList, prose } from "./dom.js";
import { drawRow } from "./draw-row.js";
import type { ShownFile } from "./filter.js";
import { findingCard } from "./finding-card.js";

const PARTS_PER_PAGE = 500;

/** A heading, a row of the diff or a finding. A file is one flat list of them, so that it can be paged. */
interface Part {
  draw(): HTMLElement;
  finding?: PageFinding;
}

export interface FileBody {
  node: HTMLElement;
  reveal(finding: PageFinding): Element | undefined;
}

/** Each segment's diff, with the findings at their lines. */
export function fileBody({ file, findings }: ShownFile): FileBody {
  const inSegment = (index: number) => findings.filter(({ place }) => place?.segment === index);
  const parts = [
    ...inSegment(-1).flatMap(partsWithoutRow),
    ...file.segments.flatMap((segment, index) => segmentParts(segment, inSegment(index))),
  ];
  const origin = file.previousPath === null ? "" : ` from ${file.previousPath}`;
  const skipped = file.skipped === null ? "" : ` · skipped (${file.skipped})`;
  const about = element(
    "p",
    { class: "about" },
    `${file.status}${origin} · ${file.risk} risk: ${file.riskReason}${skipped}`,
  );
  const list = element("div", { class: "diff" });
  const paged = pagedList(list, parts, PARTS_PER_PAGE, (part) => part.draw());
  return {
    node: element("div", {}, about, list, paged.more),
    reveal: (finding) => paged.reveal(parts.findIndex((part) => part.finding === finding)),
  };
}

function segmentParts(segment: PageSegment, findings: PageFinding[]): Part[] {
  const rows = diffRows(segment.diff);
  const byRow = new Map<number, PageFinding[]>();
  for (const finding of findings) {
    const index = finding.place === null ? -1 : rowIndexOf(rows, finding.place);
    byRow.set(index, [...(byRow.get(index) ?? []), finding]);
  }
  const status = () => element("span", { class: "muted" }, segment.status);
  return [
    { draw: () => element("h2", { class: "segment" }, `${segment.name} `, status()) },
    ...rows.flatMap((row, index) => rowParts(row, byRow.get(index) ?? [])),
    ...(byRow.get(-1) ?? []).flatMap(partsWithoutRow),
    { draw: () => verdictList(segment) },
  ];
}

function rowParts(row: DiffRow, findings: PageFinding[]): Part[] {
  return [
    { draw: () => drawRow(row, findings.length > 0) },
    ...findings.map((finding) => ({ finding, draw: () => findingCard(finding, null, null) })),
  ];
}

function partsWithoutRow(finding: PageFinding): Part[] {
  return finding.place === null ? [] : rowParts(snippetRow(finding.place), [finding]);
}

function verdictList({ verdicts }: PageSegment): HTMLElement {
  const items = verdicts.map(({ judged, text }) =>
    element("li", { class: judged ? "judged" : "unjudged" }, prose(text)),
  );
  return element("ul", { class: "verdicts" }, ...items);
}
