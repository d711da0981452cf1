import type { FlowSink } from "../flow.js";
import { isList, itemsOf } from "../values/containers.js";
import type { Destination, Taint } from "../values/taint.js";
import { allTaints, textOf, type Value } from "../values/value.js";
import type { SinkEntry } from "../vocabulary/schema.js";
import type { Listed, Meaning } from "../vocabulary/vocabulary.js";
import { onPath } from "./on-path.js";
import { chosen, fitting, formattedAt, keywordsOf } from "./operands.js";
import type { MadeCall, Run } from "./run.js";

const SHELL = /(^|[/\\])(sh|bash|zsh|dash|ksh|cmd|powershell|pwsh)(\.exe)?$/i;
const SCRIPT_FLAG = /^(-\w?c|\/[ck]|-command)$/i;

const spells = (value: Value, regex: RegExp) =>
  (value.constants ?? [textOf(value)]).some((text) => regex.test(String(text)));

/** Of a program and its arguments, those that choose what runs. */
function commandTaints(values: readonly Value[]): readonly Taint[] {
  const words = values.flatMap((value) =>
    isList(value)
      ? [...(value.taints.length > 0 ? [{ taints: value.taints }] : []), ...itemsOf(value)]
      : [value],
  );
  const shell = words.findIndex((word) => spells(word, SHELL));
  const flag =
    shell === -1 ? -1 : words.findIndex((word, index) => index > shell && spells(word, SCRIPT_FLAG));
  return [...words.slice(0, 1), ...(flag === -1 ? [] : words.slice(flag + 1))].flatMap(
    ({ taints }) => taints,
  );
}

function taintsExcept(keys: readonly string[], value: Value): readonly Taint[] {
  if (keys.length === 0 || !value.contents) return allTaints(value);
  return [
    ...value.taints,
    ...[...value.contents.fields].flatMap(([key, field]) =>
      keys.includes(key) ? [] : taintsExcept(keys, field),
    ),
  ];
}

export function taintsRead({ reads, except }: SinkEntry, values: readonly Value[]): readonly Taint[] {
  if (reads === "command") return commandTaints(values);
  return values.flatMap((value) => (reads === "contents" ? taintsExcept(except, value) : value.taints));
}

type SinkPlace = Pick<MadeCall, "label" | "line" | "endLine"> & Partial<Pick<MadeCall, "operands">>;

function sinkAt(
  run: Run,
  { kind, id }: Listed<SinkEntry>,
  { label, line, endLine }: SinkPlace,
  isGuess: boolean,
): FlowSink {
  return {
    kind,
    entry: id,
    name: label,
    file: run.scope.module.path,
    line,
    endLine,
    unit: run.unit,
    isGuess,
  };
}

export function reachSink(
  run: Run,
  entry: Listed<SinkEntry>,
  values: readonly Value[],
  place: SinkPlace,
  isGuess: boolean,
): void {
  const read =
    entry.key.length === 0
      ? values
      : values.flatMap((value) => entry.key.flatMap((key) => value.contents?.fields.get(key) ?? []));
  const taints = run.state.isDead
    ? []
    : taintsRead(entry, read).map((taint) => onPath(run, taint, entry.kind));
  if (taints.length === 0) return;
  const harmlessWithout = run.scope.words.harmlessWithout(entry.kind);
  // A sink that takes `any` operand joins them all. Another, as `folder.resolve(name)`, adds one to its receiver.
  const hasFolder = (place.operands?.length ?? 0) > 1 || !entry.argument.includes("any");
  const at: Destination = {
    is: "sink",
    sink: sinkAt(run, entry, place, isGuess),
    entry,
    harmlessWithout,
    hasFolder,
  };
  for (const taint of taints) {
    if (entry.provisional) run.provisional.push({ taint, at });
    else run.search.arrive({ taint, at });
  }
}

/** Of an object of options, the line of the one that does harm. */
function placeOfKey({ key: keys }: SinkEntry, site: MadeCall): SinkPlace {
  const entries =
    keys.length === 0 ? [] : site.operands.flatMap(({ term }) => (term?.is === "record" ? term.entries : []));
  const [only, rival] = entries.filter(
    ({ key }) => key?.is === "literal" && keys.includes(String(key.value)),
  );
  return only?.key && !rival ? { ...site, line: only.key.line } : site;
}

export function checkCall(run: Run, { sinks, isGuess }: Meaning, site: MadeCall): void {
  // A regex's `exec` runs no statement.
  if (sinks.length === 0 || (isGuess && site.receiver?.value.regex)) return;
  const entries = fitting(sinks, site);
  for (const own of entries) {
    const entry = { ...own, doubt: entries.find(({ kind, doubt }) => doubt && kind === own.kind)?.doubt };
    if (entry.at === "use" && !run.state.isDead) run.search.use(sinkAt(run, entry, site, isGuess));
    if (entry.at !== "argument" && entry.at !== "use") continue;
    const values =
      entry.reads === "format"
        ? [formattedAt(site, entry.argument)]
        : chosen(site, entry.argument).map(({ value }) => value);
    reachSink(
      run,
      entry,
      entry.key.length > 0 ? [...values, keywordsOf(site)] : values,
      placeOfKey(entry, site),
      isGuess,
    );
  }
}
