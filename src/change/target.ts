import type { Target } from "./types.js";

/** A target of which only `known` is known. */
export function newTarget(kind: Target["kind"], known: Partial<Target> = {}): Target {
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
    ...known,
  };
}
