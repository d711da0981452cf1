/** Matches any run of items: `*` among characters, `**` among folders. */
const ANY_RUN = Symbol("any run");
type Step = typeof ANY_RUN | ((item: string) => boolean);

/** A pattern of a `.gitattributes` file, for paths from that file's folder. It never backtracks far. */
export function wildcardMatcher(pattern: string): (path: string) => boolean {
  const parts = (pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`).split("/");
  // A final `**` stands for everything inside the folder, and not for a file of its name.
  if (parts.at(-1) === "**") parts.push("*");
  const steps = parts.map((part): Step => {
    if (part === "**") return ANY_RUN;
    if (!/[*?[\\]/.test(part)) return (name) => name === part;
    const characterSteps = (part.match(/\\.|\[[!^]?.[^\]]*\]|./gs) ?? []).map(characterStep);
    return (name) => matchesAll(characterSteps, name);
  });
  return (path) => matchesAll(steps, path.split("/"));
}

function characterStep(token: string): Step {
  if (token === "*") return ANY_RUN;
  if (token === "?") return () => true;
  if (token.length < 3) return (character) => character === token.at(-1);
  const negated = token[1] === "!" || token[1] === "^";
  const ranges = token.slice(negated ? 2 : 1, -1).match(/.-.|./gs) ?? [];
  return (character) =>
    negated !== ranges.some((range) => range.charAt(0) <= character && character <= range.slice(-1));
}

/** On a mismatch only the latest run needs to grow, which keeps this at steps × items. */
function matchesAll(steps: readonly Step[], items: ArrayLike<string>): boolean {
  let stepIndex = 0;
  let itemIndex = 0;
  let run: { nextStep: number; end: number } | null = null;
  while (itemIndex < items.length) {
    const step = steps[stepIndex++];
    if (step === ANY_RUN) run = { nextStep: stepIndex, end: itemIndex };
    else if (step?.(items[itemIndex] ?? "")) itemIndex++;
    else if (run) [stepIndex, itemIndex] = [run.nextStep, ++run.end];
    else return false;
  }
  return steps.slice(stepIndex).every((step) => step === ANY_RUN);
}
