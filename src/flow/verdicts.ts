import { linearRegex } from "../config/linear-regex.js";
import { doubtOf, type SinkDestination, type SourceOrigin } from "./doubts.js";
import { type Flow, type FlowStep, UNKNOWN_TEXT } from "./flow.js";
import type { Taint } from "./values/taint.js";
import { stepsOf, type TrailStep } from "./values/trail.js";

const isOdd = (text: string, quote: string) => text.split(quote).length % 2 === 0;

/** Between single quotes, only a quote ends the string. */
const QUOTING_KINDS = ["sql", "shell", "xpath"];
/** Where SQL takes a number or a name, so that escaping quotes is no help. */
const OUTSIDE_QUOTES = /([=<>]|\b(by|limit|offset)|\bin\s*\()\s*$/i;

export function isSafeAt(
  { safeFor, lacks, before }: Taint,
  { sink, harmlessWithout }: SinkDestination,
): boolean {
  const isQuoted = isOdd(before, "'");
  const isBare = !isQuoted && !isOdd(before, '"') && OUTSIDE_QUOTES.test(before);
  return (
    safeFor.includes(sink.kind) ||
    (safeFor.includes(`quoted-${sink.kind}`) && !isBare) ||
    (safeFor.includes(`unmarked-${sink.kind}`) && !before.includes("<")) ||
    (isQuoted && lacks.includes("'") && QUOTING_KINDS.includes(sink.kind)) ||
    harmlessWithout.some((set) => set.every((text) => lacks.includes(text)))
  );
}

/** One step for each line in a row. The ends say most, and of the others the last. */
function withoutRepeats(steps: readonly FlowStep[]): FlowStep[] {
  const isBeside = (step: FlowStep, other?: FlowStep) =>
    other?.line === step.line && other.file === step.file;
  return steps
    .filter(
      (step, index) =>
        index === 0 ||
        index === steps.length - 1 ||
        !(isBeside(step, steps[index + 1]) || isBeside(step, steps[0])),
    )
    .map(({ file, line, note }) => ({ file, line, note }));
}

function handoverIn(steps: readonly TrailStep[]): Flow["handover"] {
  const open: TrailStep[] = [];
  for (const step of steps) {
    if (step.isReturn) open.pop();
    else if (step.enters) open.push(step);
  }
  return open[0] ? { file: open[0].file, line: open[0].line } : null;
}

const ORIGINS: Record<string, string> = {
  parameter: "is a parameter, whose callers were not seen",
  request: "comes from the request",
  page: "comes from the page's address or from another window",
  "own-path": "is the request's path",
  view: "is given to the template",
  archive: "comes from an archive",
  response: "comes from another server",
  element: "is text from the page",
  "file-name": "is a file's name",
};

/** Whether the text around the value is what the sink asks for. */
export const fitsText = ({ before, after }: Taint, { entry: { text } }: SinkDestination): boolean =>
  text === undefined || linearRegex(text).test(before + UNKNOWN_TEXT + after);

/** Null when the text around the value is not what the sink asks for. */
export function flowOf(origin: SourceOrigin, taint: Taint, at: SinkDestination): Flow | null {
  const { source, file, line } = origin;
  const { before, after } = taint;
  const { sink, entry } = at;
  if (!fitsText(taint, at)) return null;
  if (entry.refuses.some((each) => each === source.entry || each === source.kind)) return null;
  const steps = stepsOf(taint.trail);
  const start = {
    file,
    line,
    note: `\`${source.name}\` ${ORIGINS[source.kind] ?? `is untrusted (${source.kind})`}.`,
  };
  const end = {
    file: sink.file,
    line: sink.line,
    note: sink.name === "return" ? "It is returned as the response." : `It reaches \`${sink.name}\`.`,
  };
  const through = [...new Set(steps.flatMap(({ enters }) => enters ?? []))];
  const handover = handoverIn(steps);
  return {
    source,
    sink: entry.provisional ? { ...sink, isGuess: true } : sink,
    steps: withoutRepeats([start, ...steps, end]),
    through,
    handover,
    before,
    after,
    doubt: doubtOf(taint, at, origin, { through, handover }),
  };
}

/** Terms have one kind of member. Readers expect Ruby's `@user`, and PHP's `$db->query`. */
export function inOwnSpelling(flow: Flow, isPhp: boolean): Flow {
  const respelled = (text: string) =>
    isPhp
      ? text.replace(/\$\w+(\.\w+(\(\))?)+/g, (name) => name.replaceAll(".", "->"))
      : text.replaceAll("this.@", "@");
  return {
    ...flow,
    source: flow.source && { ...flow.source, name: respelled(flow.source.name) },
    sink: { ...flow.sink, name: respelled(flow.sink.name) },
    steps: flow.steps.map((step) => ({ ...step, note: respelled(step.note) })),
    through: flow.through.map(respelled),
    doubt: flow.doubt && respelled(flow.doubt),
  };
}
