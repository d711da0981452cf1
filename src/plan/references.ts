import { placesOf } from "./repository-files.js";
import type { Plan } from "./types.js";

export interface DocumentLink {
  target: string;
  /** Where in the repository it may be. */
  places: string[];
  /** Null unless it is written as a Markdown link. */
  line: number | null;
}

const DOCUMENT = /\.(?:mdx?|markdown|txt|rst|adoc)$/i;
const LINK = /\]\(<?([^()\s>]+)|^\[[^\]]+\]: *(\S+)/g;
const CITATION = new RegExp(
  [
    "https?://[\\w.-]+/[\\w.-]+/[\\w.-]+/(?:pull/\\d+|commit/[0-9a-f]{7,40})",
    "(?<![\\w&/#])(?:[\\w.-]{1,40}/[\\w.-]{1,100})?#[1-9]\\d{0,4}(?![\\w-])",
    "(?<=\\b(?:PR|pull request) )\\d{1,6}\\b",
    "(?<=\\b(?:commits?|sha|revision|rev|reverts?|since|in|at|of|see):? `?)(?=[a-f]*\\d)(?=\\d*[a-f])[0-9a-f]{7,40}\\b",
  ].join("|"),
  "gi",
);

const proseOf = (plan: Plan) =>
  plan.passages.flatMap(({ kind, sentences }) => (kind === "code" ? [] : sentences));

/** The documents inside the repository that a plan links to, and then those that it names. */
export function documentLinks(plan: Plan, planPath: string): DocumentLink[] {
  const linked = proseOf(plan).flatMap(({ prose, line }) =>
    [...prose.matchAll(LINK)].map(([, inline, defined]) => ({
      target: (inline ?? defined ?? "").replace(/[#?].*/, "").replaceAll("%20", " "),
      line,
    })),
  );
  const named = plan.files.flatMap(({ path, exact, use }) =>
    exact && use !== "edit" && use !== "remove" ? { target: path, line: null } : [],
  );
  return [...linked, ...named]
    .filter(({ target }) => DOCUMENT.test(target) && !/^(?:\w+:|\/\/)/.test(target))
    .map((link) => ({
      ...link,
      places: placesOf(link.target, planPath).filter((place) => place !== planPath),
    }))
    .filter(({ places }) => places.length > 0);
}

/** Commits and pull requests, as the plan writes them. A bare `#12` may be an issue, unless it is called one. */
export function citationsOf(plan: Plan): string[] {
  const cited = proseOf(plan).flatMap(({ text }) =>
    [...text.matchAll(CITATION)]
      .filter(({ index }) => !/\b(?:issues?|task|step|item|bug|rule|question) $/i.test(text.slice(0, index)))
      .map(([citation]) => (/^\d+$/.test(citation) ? `#${citation}` : citation)),
  );
  return [...new Set(cited)];
}
