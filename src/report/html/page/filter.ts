import type { PageData, PageFile, PageFinding, PageSeverity } from "./data.js";
import { button, element, number } from "./dom.js";

const SEVERITIES: PageSeverity[] = ["must-fix", "should-fix", "nit"];

export interface ShownFile {
  file: PageFile;
  /** Its position in the whole review. */
  index: number;
  findings: PageFinding[];
}

/** What passes the filters. */
export interface Shown {
  filtered: boolean;
  findings: PageFinding[];
  files: ShownFile[];
}

export interface Filters {
  form: HTMLElement;
  search: HTMLInputElement;
  shown(): Shown;
  clear(): void;
}

export function createFilters(data: PageData, onChange: () => void): Filters {
  const chosen = new Set<PageSeverity>();
  const toggles = SEVERITIES.map((severity) => severityToggle(data, severity, chosen, onChange));
  const rule = ruleSelect(data.findings);
  const search = element("input", {
    type: "search",
    placeholder: "Filter by text  /",
    "aria-label": "Filter by text",
  });
  rule.addEventListener("change", onChange);
  search.addEventListener("input", onChange);
  return {
    form: element("div", { class: "filters", role: "search" }, ...toggles, rule, search),
    search,
    shown: () => select(data, chosen, rule.value, search.value.toLowerCase().split(/\s+/).filter(Boolean)),
    clear() {
      if (chosen.size === 0 && rule.value === "" && search.value === "") return;
      chosen.clear();
      for (const toggle of toggles) toggle.ariaPressed = "false";
      rule.value = "";
      search.value = "";
      onChange();
    },
  };
}

function severityToggle(
  data: PageData,
  severity: PageSeverity,
  chosen: Set<PageSeverity>,
  onChange: () => void,
) {
  const count = data.findings.filter((finding) => finding.severity === severity).length;
  const flip = () => {
    if (!chosen.delete(severity)) chosen.add(severity);
    toggle.ariaPressed = String(chosen.has(severity));
    onChange();
  };
  const toggle = button("toggle", flip, `${severity} `, element("span", { class: "muted" }, number(count)));
  toggle.dataset.kind = severity;
  toggle.ariaPressed = "false";
  toggle.disabled = count === 0;
  return toggle;
}

function ruleSelect(findings: readonly PageFinding[]): HTMLSelectElement {
  const counts = new Map<string, number>();
  for (const { rule } of findings) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const options = [...counts.keys()]
    .sort()
    .map((rule) => element("option", { value: rule }, `${rule} (${number(counts.get(rule) ?? 0)})`));
  return element(
    "select",
    { "aria-label": "Filter by rule" },
    element("option", { value: "" }, "All rules"),
    ...options,
  );
}

function select(data: PageData, severities: Set<PageSeverity>, rule: string, words: string[]): Shown {
  const matches = (text: string) => {
    const lower = text.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
  const findings = data.findings.filter(
    (finding) =>
      (severities.size === 0 || severities.has(finding.severity)) &&
      (rule === "" || finding.rule === rule) &&
      (words.length === 0 || matches(searchText(finding))),
  );
  const files = data.files.map((file, index): ShownFile => ({ file, index, findings: [] }));
  for (const finding of findings) files[finding.place?.file ?? -1]?.findings.push(finding);
  const needsFinding = severities.size > 0 || rule !== "";
  return {
    filtered: needsFinding || words.length > 0,
    findings,
    files: files.filter((shown) => shown.findings.length > 0 || (!needsFinding && matches(shown.file.path))),
  };
}

function searchText({ rule, details, fix, place }: PageFinding): string {
  return `${rule} ${details.join("")} ${fix.join("")} ${place ? `${place.path}:${place.line} ${place.snippet}` : ""}`;
}
