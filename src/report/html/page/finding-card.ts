import type { PageFinding } from "./data.js";
import { badge, element, externalLink, prose } from "./dom.js";

/** `place` and `code` are left out where the card stands in the diff, right under its line. */
export function findingCard(
  finding: PageFinding,
  place: HTMLElement | null,
  code: HTMLElement | null,
): HTMLElement {
  const { severity, rule, score, judge, details, fix } = finding;
  const clarity = { class: "score muted", title: "How clearly the code breaks the rule, from 1 to 10" };
  return element(
    "article",
    { class: "finding", "data-kind": severity, "data-stop": "", tabindex: "-1" },
    element(
      "header",
      {},
      badge(severity),
      element("h3", {}, rule),
      place,
      element("span", clarity, `score ${score} · ${judge}`),
    ),
    element("p", {}, prose(details)),
    code,
    fix.join("") !== "" && element("p", {}, element("strong", {}, "Fix: "), prose(fix)),
    footer(finding),
  );
}

function footer({ documentation, place, suppress }: PageFinding): HTMLElement {
  return element(
    "footer",
    {},
    documentation &&
      (documentation.href === null
        ? element("span", {}, documentation.text)
        : externalLink(documentation.href, "Documentation")),
    place?.href ? externalLink(place.href, "Source") : null,
    suppress &&
      element(
        "details",
        {},
        element("summary", {}, "Suppress"),
        element("p", {}, "To suppress it, ", prose(suppress), "."),
      ),
  );
}
