import { checklistView } from "./checklist-view.js";
import type { PageData } from "./data.js";
import { button, element, number } from "./dom.js";
import { type FilesView, filesView } from "./files-view.js";
import { createFilters, type Shown } from "./filter.js";
import { findingsView, type OpenFile } from "./findings-view.js";
import { listenToKeys } from "./keyboard.js";
import { scoresView } from "./scores-view.js";

const data: PageData = JSON.parse(document.getElementById("review")?.textContent ?? "");
const main = element("main", {});
const announcer = element("p", { class: "matches muted", role: "status" });
const filters = createFilters(data, refilter);

let shown: Shown = filters.shown();
let files: FilesView | undefined;
/** Views are kept until the filters change, so that Back returns to the same open files and pages. */
const drawn = new Map<string, HTMLElement>();
const places = new WeakMap<Node, { top: number; focus: Element | null }>();

const openFile: OpenFile = (file, finding) => {
  location.hash = "files";
  showView();
  files?.open(file, finding);
};

const VIEWS = [
  {
    id: "findings",
    label: "Fix First",
    count: data.findings.length,
    draw: () => findingsView(data, shown, openFile),
  },
  { id: "files", label: "Files", count: data.files.length, draw: drawFiles },
  { id: "scores", label: "Scores", count: null, draw: () => scoresView(data, shown, openFile) },
  { id: "checklist", label: "Checklist", count: null, draw: () => checklistView(data) },
] as const;

const tabs = VIEWS.map(({ id, label, count }) =>
  element(
    "a",
    { href: `#${id}` },
    label,
    count !== null && element("span", { class: "count" }, number(count)),
  ),
);

function drawFiles(): HTMLElement {
  files = filesView(shown);
  return files.node;
}

function showView(): void {
  const view = VIEWS.find(({ id }) => location.hash === `#${id}`) ?? VIEWS[0];
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${view.id}` ? "page" : null;
  filters.form.hidden = announcer.hidden = view.id === "checklist";
  const node = drawn.get(view.id) ?? view.draw();
  drawn.set(view.id, node);
  if (main.firstChild !== node) swapIn(node);
}

/** A view comes back where the reader left it. A new one starts at the top. */
function swapIn(node: HTMLElement): void {
  const focus = main.contains(document.activeElement) ? document.activeElement : null;
  if (main.firstChild !== null) places.set(main.firstChild, { top: scrollY, focus });
  main.replaceChildren(node);
  const place = places.get(node);
  if (place?.focus instanceof HTMLElement) place.focus.focus({ preventScroll: true });
  scrollTo({ top: place?.top ?? Math.min(scrollY, document.querySelector("header")?.offsetHeight ?? 0) });
}

function refilter(): void {
  shown = filters.shown();
  drawn.clear();
  const findings = `${number(shown.findings.length)} of ${number(data.findings.length)} findings`;
  const inFiles = `${number(shown.files.length)} of ${number(data.files.length)} files`;
  if (shown.filtered)
    announcer.replaceChildren(`${findings}, ${inFiles}. `, button("link", filters.clear, "Clear filters"));
  else announcer.replaceChildren();
  showView();
}

function switchTheme(): void {
  const root = document.documentElement;
  const current =
    root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = current === "dark" ? "light" : "dark";
}

function shortcutHelp(): HTMLElement {
  const shortcuts = { "j k": "next, previous", Enter: "open", "/": "filter", Esc: "clear", "1–4": "views" };
  const entries = Object.entries(shortcuts).map(([keys, meaning]) =>
    element("span", {}, ...keys.split(" ").map((key) => element("kbd", {}, key)), ` ${meaning}`),
  );
  return element("footer", { class: "help muted" }, ...entries);
}

document.querySelector(".brand")?.append(button("link theme", switchTheme, "Light / dark"));
document.body.append(
  element("div", { class: "toolbar" }, element("nav", { "aria-label": "Views" }, ...tabs), filters.form),
  announcer,
  main,
  shortcutHelp(),
);
history.scrollRestoration = "manual";
addEventListener("hashchange", showView);
listenToKeys(main, filters, tabs);
showView();
