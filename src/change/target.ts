import type { Target } from "./types.js";

/** A target of which nothing but the kind is known yet. */
export function blankTarget(kind: Target["kind"]): Target {
  return {
    kind,
    number: null,
    title: null,
    author: null,
    branch: null,
    base: null,
    headSha: null,
    mergeBaseSha: null,
    commits: [],
    description: "",
    labels: [],
    repositoryUrl: null,
  };
}
