import type { PageFinding } from "./data.js";
import { badge, element, emptyNote, focusOn, number, pagedList, pathLabel } from "./dom.js";
import { type FileBody, fileBody } from "./file-body.js";
import type { Shown, ShownFile } from "./filter.js";

const FILES_PER_PAGE = 100;
const OPEN_AT_FIRST = 10;

export interface FilesView {
  node: HTMLElement;
  /** Opens a file, given its position in the whole review, and moves the focus to it or to its finding. */
  open(file: number, finding?: PageFinding): void;
}

/** The files in risk order. A file's diff is drawn when it is first opened. */
export function filesView({ files, filtered }: Shown): FilesView {
  const openers = new Map<number, () => FileBody>();
  const worthOpening =
    files.length <= OPEN_AT_FIRST ? files : files.filter(({ findings }) => findings.length > 0);
  const openAtFirst = new Set(worthOpening.slice(0, OPEN_AT_FIRST));
  const list = element("div", { class: "files" });
  const paged = pagedList(list, files, FILES_PER_PAGE, (shown) => {
    const node = element("details", { class: "file" }, fileSummary(shown));
    let body: FileBody | undefined;
    const open = () => {
      if (body === undefined) {
        body = fileBody(shown);
        node.append(body.node);
      }
      node.open = true;
      return body;
    };
    node.addEventListener("toggle", () => node.open && open());
    openers.set(shown.index, open);
    if (openAtFirst.has(shown)) open();
    return node;
  });
  const empty = filtered ? "No file matches the filters." : "No file changed.";
  return {
    node: files.length === 0 ? emptyNote(empty) : element("div", {}, list, paged.more),
    open(file, finding) {
      const node = paged.reveal(files.findIndex(({ index }) => index === file));
      const body = openers.get(file)?.();
      if (finding === undefined) focusOn(node, "start");
      else focusOn(body?.reveal(finding), "center");
    },
  };
}

function fileSummary({ file, findings }: ShownFile): HTMLElement {
  const unjudged = file.scores.reduce((sum, [, pairs]) => sum + pairs, 0);
  const counts = new Map<string, number>();
  for (const { severity } of findings) counts.set(severity, (counts.get(severity) ?? 0) + 1);
  return element(
    "summary",
    { "data-stop": "" },
    element("span", { class: "risk", "data-kind": file.risk, title: file.riskReason }, `${file.risk} risk`),
    pathLabel(file.path),
    ...[...counts].map(([severity, count]) => badge(severity, `${number(count)} ${severity}`)),
    unjudged > 0 && badge("open", `${number(unjudged)} not judged`),
    file.skipped !== null && badge("skipped", `skipped: ${file.skipped}`),
    element(
      "span",
      { class: "size" },
      element("ins", {}, `+${number(file.additions)}`),
      " ",
      element("del", {}, `−${number(file.deletions)}`),
    ),
  );
}
