import { factsAbout, NO_FACTS } from "../values/facts.js";
import { factsWhen } from "../values/join.js";
import { ALL_KINDS, altered, pieceOf } from "../values/taint.js";
import { allTaints, amended, UNKNOWN, type Value } from "../values/value.js";
import type { GuardEntry } from "../vocabulary/schema.js";
import { check, contains, equals, matches, startsWith } from "./checks.js";
import { chosen, everyOperand } from "./operands.js";
import { shapeOf } from "./regexes.js";
import { establish, type MadeCall, type Run } from "./run.js";
import { assuming } from "./state.js";

function valid(run: Run, entry: GuardEntry, value: Value): Value {
  const facts = factsAbout(allTaints(value), { safeFor: entry.for.length > 0 ? entry.for : [ALL_KINDS] });
  if (entry.passes !== "returns")
    return entry.passes === "false" ? check(NO_FACTS, facts) : check(facts, NO_FACTS);
  establish(run, facts);
  return UNKNOWN;
}

function position(value: Value, sought: Value): Value {
  const { whenTrue, whenFalse } = startsWith(value, sought);
  return amended(contains(value, sought), {
    constants: undefined,
    whenAtStart: { yes: whenTrue ?? NO_FACTS, no: whenFalse ?? NO_FACTS },
  });
}

/** A match is true or false, and also holds pieces of the text, which are as safe as the regex makes them. */
function match(run: Run, { test }: GuardEntry, value: Value, regex: Value): Value {
  const shape = shapeOf(run, regex);
  const result = matches(value, shape, { start: test !== "matches", end: test === "matches-whole" });
  // A group may let through less than the regex as a whole does.
  const doubt = shape?.isPlain || shape?.hasWildcard ? null : "A regex picks it out, which may make it safe.";
  const pieces = value.taints.map((taint) =>
    altered(pieceOf(taint, "match"), {
      before: "",
      after: "",
      doubt: taint.doubt ?? doubt,
      lacks: [...taint.lacks, ...(shape?.neverMatches ?? [])],
    }),
  );
  return amended(result, { taints: pieces });
}

function resultOf(run: Run, entry: GuardEntry, site: MadeCall): Value {
  const [tested] = chosen(site, entry.value);
  const [rival] =
    entry.against.length > 0
      ? chosen(site, entry.against)
      : [...site.operands, ...everyOperand(site)].filter((each) => each !== tested);
  const [value, other] = [tested?.value ?? UNKNOWN, rival?.value ?? UNKNOWN];
  switch (entry.test) {
    case "valid":
      return valid(run, entry, value);
    case "contains":
      return contains(value, other);
    case "index":
      return other.regex
        ? amended(matches(value, shapeOf(run, other), { start: false, end: false }), {
            whenAtStart: { yes: NO_FACTS, no: NO_FACTS },
          })
        : position(value, other);
    case "prefix":
      return startsWith(value, other);
    case "equals":
      return equals(value, other);
    case "empty": {
      const absent = factsWhen(value.contents ? value : { taints: value.taints }, false) ?? NO_FACTS;
      return entry.passes === "false" ? check(NO_FACTS, absent) : check(absent, NO_FACTS);
    }
    case "harmless":
      return UNKNOWN;
    case "assert":
      run.state = assuming(run.state, value, true);
      return value;
    case "unclear": {
      const doubt = `It is passed to \`${site.label}()\`, which was not seen and may refuse it.`;
      establish(
        run,
        factsAbout(
          site.operands.flatMap((operand) => allTaints(operand.value)),
          { doubt },
        ),
      );
      return UNKNOWN;
    }
    default:
      return match(run, entry, value, other);
  }
}

/** Of entries under one name, as `match` is a method of both a text and a regex, the first that shows something. */
export function guardResult(run: Run, entries: readonly GuardEntry[], site: MadeCall): Value {
  const isAbout = (entry: GuardEntry) =>
    chosen(site, entry.value).some(({ value }) => !value.regex && allTaints(value).length > 0);
  const entry = entries.find(isAbout) ?? entries[0];
  return entry ? resultOf(run, entry, site) : UNKNOWN;
}
