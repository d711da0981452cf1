import * as z from "zod";
import { DiffruleError } from "../errors.js";
import type { ModelClient } from "../evaluation/model/client.js";
import { DATA_NOTICE, delimit } from "../evaluation/model/delimit.js";
import { splitText } from "../evaluation/model/split-text.js";
import { estimateTokens } from "../evaluation/model/tokens.js";
import { clip } from "../wording.js";
import { signOffFinder } from "./checks/irreversible.js";
import { quoted } from "./findings.js";
import { isPending } from "./tasks.js";
import type { ModelGap, Plan, PlanFinding, Task } from "./types.js";

export type PlanModel = Pick<ModelClient, "ask" | "profile">;

export interface ModelReview {
  findings: PlanFinding[];
  /** Tasks whose check, in the model's view, cannot fail. */
  unverified: Task[];
  gaps: ModelGap[];
}

/** The model names the kind of fault. What that means for the verdict is fixed here. */
const KINDS = {
  "unmade-choice": ["P0", "open-question"],
  "irreversible-step": ["P0", "risk"],
  "open-question": ["P1", "open-question"],
  "wrong-order": ["P1", "ordering"],
  "weak-check": ["P2", "verification"],
  feasibility: ["P2", "feasibility"],
  gap: ["P2", "gap"],
  scope: ["P2", "scope"],
  risk: ["P2", "risk"],
  improvement: ["P3", "improvement"],
} as const;

const pointSchema = z.object({
  kind: z.enum(Object.keys(KINDS) as (keyof typeof KINDS)[]),
  line: z.number(),
  quote: z.string(),
  finding: z.string(),
  recommendation: z.string(),
});
const schema = z.object({ findings: z.array(pointSchema) });

const PREFIX = `You review an implementation plan before anyone carries it out. Report only what would change how \
the work goes; a sound plan has no findings. Checkboxes, named files, task size and whether files exist are checked \
elsewhere. Ticked tasks are finished. The kinds of finding:
- unmade-choice: a task cannot start until someone picks an architecture, a library or a name, and neither the plan \
nor its linked documents picks one. Not for a detail that whoever does the task can settle.
- irreversible-step: a task destroys live data or shared history, and no sign-off comes before it.
- open-question: an important question is open, and someone could answer it.
- wrong-order: a task needs the result of a later task.
- weak-check: a task's only check would pass even if the work were wrong.
- feasibility: a step cannot work as written.
- gap: something needed is missing, such as a rollback or the removal of scaffolding.
- scope: work beyond the goal.
- risk: a wide blast radius that the plan does not contain.
- improvement: a simpler way, or independent tasks that could ship apart.
The first two stop the work and nobody can override them: when in doubt, choose another kind. Give each finding the \
number of its line in the plan, a quote copied exactly from that line, one sentence on the fault and one on the edit \
that mends it.

${DATA_NOTICE}`;

const PROMPT_OVERHEAD = 600;
const SHORTEST_QUOTE = 8;
const LONGEST_TEXT = 400;

/** Asks for the points that need judgement. A long plan goes in parts, and then the model alone cannot block it. */
export async function reviewWithModel(
  model: PlanModel,
  plan: Plan,
  text: string,
  documents: ReadonlyMap<string, string>,
): Promise<ModelReview> {
  const lines = text.split(/\r\n?|\n/);
  const room = Math.max(
    PROMPT_OVERHEAD,
    model.profile.inputBudget - estimateTokens(PREFIX) - PROMPT_OVERHEAD,
  );
  const parts = splitText(lines.map((line, index) => `${index + 1}: ${line}`).join("\n"), room);
  let spare = room - Math.max(...parts.map(estimateTokens));
  const shown = [...documents].flatMap(([path, content]) => {
    const block = `A document that the plan links to:\n${delimit(`${path}\n\n${content}`)}\n\n`;
    if (estimateTokens(block) > spare) return [];
    spare -= estimateTokens(block);
    return block;
  });
  const answers = await Promise.all(
    parts.map((part, index) => {
      const name = parts.length > 1 ? `Part ${index + 1} of ${parts.length} of the plan` : "The plan";
      const prompt = `${shown.join("")}${name}, with line numbers:\n${delimit(part)}`;
      return model.ask({ subject: "review-plan", prefix: PREFIX, prompt, schema });
    }),
  );
  const review: ModelReview = { findings: [], unverified: [], gaps: [] };
  const place = placer(plan, lines, parts.length === 1 && shown.length === documents.size);
  for (const answer of answers) {
    if (answer.outcome === "answered") for (const point of answer.value.findings) place(point, review);
    else if (answer.outcome === "failed" || answer.reason === "interrupted") {
      const code = answer.reason === "interrupted" ? "E_INTERRUPTED" : "E_MODEL_FAILED";
      throw new DiffruleError(
        code,
        `The model did not review the plan. ${answer.details}`,
        "Run again, or name no model for a verdict by the rules alone.",
      );
    } else if (!review.gaps.some(({ reason }) => reason === answer.reason)) {
      review.gaps.push({ reason: answer.reason, details: answer.details });
    }
  }
  return review;
}

/** A point counts toward the verdict only where the plan bears it out. Otherwise it is advice. */
function placer(plan: Plan, lines: readonly string[], sawEverything: boolean) {
  const squeeze = (text: string) => text.replace(/[\s`*_]+/g, "").toLowerCase();
  const squeezed = lines.map(squeeze);
  const isSignedOff = signOffFinder(plan);
  return (point: z.infer<typeof pointSchema>, review: ModelReview): void => {
    const quote = squeeze(point.quote.replace(/^\d+: /, ""));
    const holds = (line = "") => quote.length >= SHORTEST_QUOTE && line.includes(quote);
    const line = holds(squeezed[point.line - 1]) ? point.line : squeezed.findIndex((each) => holds(each)) + 1;
    const passage = plan.passages.find((each) => each.line <= line && line <= each.endLine);
    const task = passage && plan.taskOf.get(passage);
    const [wanted, category] = KINDS[point.kind];
    if (point.kind === "weak-check" && task) review.unverified.push(task);
    const isOpenWork = passage !== undefined && isPending(passage, task);
    const blocks =
      isOpenWork && sawEverything && !(category === "risk" && isSignedOff(task, { line, text: point.quote }));
    const counts = passage !== undefined && passage.zone !== "later" && !task?.done && category !== "risk";
    const priority = wanted > "P1" || (wanted === "P0" && blocks) ? wanted : counts ? "P1" : "P2";
    const evidence = line > 0 && priority < "P2" ? ` The plan says: ${quoted(point.quote)}` : "";
    review.findings.push({
      priority,
      category,
      finding: clip(point.finding, LONGEST_TEXT) + evidence,
      recommendation: clip(point.recommendation, LONGEST_TEXT),
      line: line || null,
      judge: "model",
    });
  };
}
