import type { PageData, PageQuestion } from "./data.js";
import { badge, element, emptyNote, prose } from "./dom.js";

export function checklistView({ checklist }: PageData): HTMLElement {
  if (checklist.length === 0) return emptyNote("This change has no checklist.");
  const panels = checklist.map(({ title, questions }) =>
    element("section", { class: "panel" }, element("h2", {}, title), ...questions.map(questionRow)),
  );
  return element("div", { class: "stack" }, ...panels);
}

function questionRow({ question, state, evidence }: PageQuestion): HTMLElement {
  const entries = evidence.map((entry) => element("li", {}, prose(entry)));
  return element(
    "div",
    { class: "question", "data-stop": "", tabindex: "-1" },
    badge(state, state === "not-applicable" ? "n/a" : state),
    element("div", {}, prose(question), entries.length > 0 && element("ul", { class: "muted" }, ...entries)),
  );
}
