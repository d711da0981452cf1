import { gathered } from "../lists.js";
import { spell, spellKey } from "../terms.js";
import { keyOf } from "../values/containers.js";
import { isCheck } from "../values/join.js";
import { altered, isUntrusted, madeSafe, pieceOf, type Taint, union, wholeOf } from "../values/taint.js";
import { mergeTaints } from "../values/taint-sets.js";
import { stepped } from "../values/trail.js";
import { allTaints, amended, knowing, tainted, UNKNOWN, type Value } from "../values/value.js";
import type { Meaning } from "../vocabulary/vocabulary.js";
import { runCallbacks } from "./callbacks.js";
import { unclear } from "./checks.js";
import { guardResult } from "./guards.js";
import {
  asLookUp,
  keysGiven,
  noteHandover,
  noteLookUps,
  readFromLookUp,
  withUnclearTests,
} from "./look-ups.js";
import { plainMember } from "./members.js";
import { chosen, everyOperand, fitting, operandTaints } from "./operands.js";
import { unreadValue } from "./project-names.js";
import type { MadeCall, Run } from "./run.js";
import { sanitized } from "./sanitizers.js";
import { checkCall } from "./sinks.js";
import { sourceValue } from "./sources.js";
import { stepResult } from "./steps.js";
import { mutate } from "./stores.js";

/** A call that nothing explains may hand on what it is given, or check it. Two in a row are too much guesswork. */
function unknownResult(run: Run, callee: Value, site: MadeCall): Value {
  const { receiver, operands, label, line } = site;
  const method = label.slice(label.lastIndexOf(".") + 1);
  const fromUnread = callee.unread ? unreadValue(callee.unread).taints : [];
  if (
    receiver &&
    operands.length === 0 &&
    (!run.scope.traits.hasProperties ||
      /^[gG]et[A-Z]/.test(method) ||
      !receiver.value.taints.some(isUntrusted))
  ) {
    const property = method.replace(/^get([A-Z])/, (_, letter: string) => letter.toLowerCase());
    const read = plainMember(
      run,
      receiver.value,
      receiver.value.contents?.fields.has(property) ? property : method,
      `.${method}()`,
    );
    return amended(read, { closures: undefined, taints: [...read.taints, ...fromUnread] });
  }
  const doubt = `It passes through \`${label}()\`, which was not seen and may make it safe.`;
  const step = {
    file: run.scope.module.path,
    line,
    note: `It passes through \`${label}()\`.`,
    enters: label,
  };
  const guessed = (taint: Taint): Taint[] =>
    taint.isGuessed
      ? []
      : [
          altered(madeSafe(pieceOf(taint, method), { doubt }), {
            isGuessed: true,
            trail: stepped(taint.trail, step),
          }),
        ];
  const given = [...gathered(operands, ({ value }) => value.taints), ...(receiver?.value.taints ?? [])];
  const taints = mergeTaints([...gathered(given, guessed), ...fromUnread]);
  const keys = keysGiven(site);
  noteLookUps(run, keys);
  return amended(unclear([...given, ...keys].map(wholeOf), `\`${label}()\``), { taints });
}

function sourceResult(run: Run, { sources, isGuess }: Meaning, site: MadeCall): Value | null {
  const entries = fitting(sources, site);
  if (entries.length === 0) return null;
  const key = site.operands[0] && keyOf(site.operands[0].value);
  const name = `${site.label}(${key ? spellKey(key) : ""})`;
  for (const entry of entries.filter(({ at }) => at === "argument")) {
    for (const { term, value } of chosen(site, entry.argument))
      mutate(run, term, {
        names: value.names,
        type: value.type,
        unread: value.unread,
        ...sourceValue(run, [entry], term ? spell(term) : name, site.line),
      });
  }
  const own = entries.filter(({ at }) => at === "value");
  const isInside = isGuess && site.receiver?.value.taints.some(({ origin }) => origin.is === "source");
  if (own.length > 0 && !isInside) return knowing(run.state.facts, sourceValue(run, own, name, site.line));
  return entries.some(({ at }) => at === "argument") ? UNKNOWN : null;
}

function explainedResult(run: Run, meaning: Meaning, site: MadeCall): Value | null {
  const [steps, guards, sanitizers] = [
    fitting(meaning.steps, site),
    fitting(meaning.guards, site),
    fitting(meaning.sanitizers, site),
  ];
  const source = sourceResult(run, meaning, site);
  if (source) return source;
  if (steps.length + guards.length + sanitizers.length === 0) return null;
  const verdict = guards.length > 0 ? guardResult(run, guards, site) : UNKNOWN;
  if (steps.length + sanitizers.length === 0)
    return guards.every(({ test }) => test === "unclear") ? null : verdict;
  const held =
    steps.length > 0
      ? stepResult(run, steps, site)
      : tainted(gathered(everyOperand(site), ({ value }) => allTaints(value)));
  const result = sanitized(run, sanitizers, held, (site.operands[0] ?? site.receiver)?.value);
  if (isCheck(result) && result.taints.length === 0 && !isCheck(verdict)) return result;
  if (isCheck(verdict))
    return amended(result, {
      whenTrue: verdict.whenTrue,
      whenFalse: verdict.whenFalse,
      whenAtStart: verdict.whenAtStart,
    });
  if (!sanitizers.some((entry) => entry.for.length === 0)) return result;
  // Counting what an unknown call gave is as much of a check as testing it.
  const guessed = everyOperand(site).find(
    ({ value }) => isCheck(value) && value.taints.some(({ isGuessed }) => isGuessed),
  );
  // That a look-up found something, or a conversion worked, may vouch for the key.
  const keys = guards.length === 0 ? keysGiven(site) : [];
  noteLookUps(run, keys);
  if (guessed) {
    const { whenTrue, whenFalse } = guessed.value;
    return withUnclearTests(amended(result, { whenTrue, whenFalse }), keys, site);
  }
  return amended(result, { whenTrue: unclear(keys, `\`${site.label}()\``).whenTrue });
}

const isQuery = ({ kind }: { kind: string }) => kind === "sql" || kind === "nosql";

const CHANGES_RECEIVER = ["append", "put", "fill"];

/** What the call may look up or refuse: the vocabulary does not know it, or only guesses at a step that drops that. */
function keysAtRisk(meaning: Meaning, site: MadeCall, result: Value): Taint[] {
  const { sinks, guards, steps, sanitizers, isGuess } = meaning;
  if (guards.length + sanitizers.length > 0) return [];
  if (steps.length === 0) return sinks.length === 0 ? keysGiven(site) : [];
  if (!isGuess || steps.some(({ does }) => CHANGES_RECEIVER.includes(does))) return [];
  const handedOn = allTaints(result);
  return keysGiven(site).filter(({ key }) => !handedOn.some((taint) => taint.key.includes(key)));
}

/** A call of code outside the project, or of code that the vocabulary describes. */
export function callLibrary(run: Run, callee: Value, meaning: Meaning, site: MadeCall): Value {
  checkCall(run, meaning, site);
  const types = fitting(meaning.types, site);
  const becomes = types.flatMap((entry) => entry.becomes ?? []);
  if (becomes.length > 0 && site.receiver)
    mutate(run, site.receiver.term, amended(site.receiver.value, { names: becomes }));
  const fromCallbacks = runCallbacks(run, meaning, site);
  const does = (...actions: string[]) => meaning.steps.some((step) => actions.includes(step.does));
  const keepsOwnResult = (!meaning.isGuess && !does("map", "promise")) || does("replace");
  const isUsedUp =
    meaning.sinks.some(({ provisional, at }) => !provisional && at === "argument") && !meaning.isGuess;
  const result =
    (fromCallbacks && !keepsOwnResult ? null : explainedResult(run, meaning, site)) ??
    fromCallbacks ??
    (isUsedUp || (becomes.length > 0 && operandTaints(site).length === 0)
      ? asLookUp(run, UNKNOWN, meaning.sinks.some(isQuery) ? keysGiven(site) : [], site)
      : unknownResult(run, callee, site));
  const atRisk = keysAtRisk(meaning, site, result);
  noteLookUps(run, atRisk);
  noteHandover(run, atRisk, site);
  const given = [...types.flatMap(({ is }) => is ?? []), ...becomes];
  const isSameThing =
    result.taints.length === 0 || result.contents !== undefined || result.text !== undefined;
  const names =
    given.length > 0
      ? given
      : union(callee.names ?? [], isSameThing || meaning.isGuess ? (result.names ?? []) : []);
  const subject = site.operands.length === 1 && !site.receiver ? site.operands[0] : site.receiver;
  return amended(readFromLookUp(subject?.value ?? UNKNOWN, result), {
    names: names.slice(0, 8),
    unread: result.unread ?? callee.unread,
    // What `require(name)` gives keeps that name for its members, but calling it loads nothing.
    isInstance: isUsedUp || result.isInstance,
  });
}
