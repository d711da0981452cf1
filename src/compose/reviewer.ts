import type { Snapshot } from "../change/types.js";
import type { Settings } from "../config/settings.js";
import { DiffruleError } from "../errors.js";
import { awaitsModel } from "../evaluation/model-stage.js";
import type { ReviewSetup } from "../review/setup.js";
import { patternsOf } from "../rules/kinds.js";
import { type Analyser, createAnalyser } from "./analyser.js";
import type { Host } from "./host.js";
import { modelConfigOf, type OpenedModel, openModel } from "./model.js";

/** The rules and judges, ready for one change or many. */
export interface Reviewer {
  setup: ReviewSetup;
  analyser: Analyser;
  model: OpenedModel;
  /** Ends its threads, and prunes the cache that it wrote to. */
  close(): Promise<void>;
}

/** Opens both judges. A broken pattern is an error here, before any work starts. */
export async function openReviewer(setup: ReviewSetup, settings: Settings, host: Host): Promise<Reviewer> {
  // A dry run with no model named shows what the default one would cost.
  const name = settings.model ?? (settings.dryRun ? "anthropic" : null);
  const model = await openModel({ ...settings, model: name }, modelConfigOf(setup.config), host);
  const analyser = createAnalyser({ ownFrameworks: setup.frameworks });
  await analyser.validate(setup.ruleSet.all.filter(({ source }) => source !== "builtin").flatMap(patternsOf));
  const close = async () => {
    analyser.close();
    if (model.kind === "ready") await model.close();
  };
  return { setup, analyser, model, close };
}

/** A review with nothing to look for would look clean. */
export function requireRules({ setup, model }: Reviewer, tree: Snapshot): void {
  if (setup.ruleSet.active.some((rule) => !awaitsModel(rule, model))) return;
  throw new DiffruleError(
    "E_NO_RULES",
    `No rule is left to run from ${tree.label}.`,
    "Add a rule, switch one on in the config, or leave the built-in rules on. `diffrule rules list` shows each one's state.",
  );
}
