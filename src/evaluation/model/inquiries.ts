import type { ChangedFile } from "../../change/types.js";
import type { LineRange } from "../../diff/types.js";
import { groupBy } from "../../group-by.js";
import type { Segment } from "../../segments/types.js";
import type { ModelContext, ModelPair, Violation } from "../types.js";
import { renderPrefix } from "./prompt.js";
import { isChanged, markedText, type Row, rowsOf, windowsOf } from "./rows.js";
import { splitText } from "./split-text.js";
import { type Surroundings, surroundingsOf } from "./surroundings.js";
import { estimateTokens } from "./tokens.js";

/** One request to the model: a rule, or a part of a long one, and a run of code. */
export interface Inquiry {
  rule: ModelPair["rule"];
  ruleText: string;
  prefix: string;
  path: string;
  rows: Row[];
  /** True when the rows are only a part of the code under review. */
  isWindow: boolean;
  surroundings: Surroundings;
  /** For a `confirm` rule, the pattern's hits by the index of their row. */
  flagged: Map<number, Violation>;
  /** The pairs that the answer helps to settle. */
  pairs: ModelPair[];
}

/** Shares of a request's input budget. The code gets whatever is left. */
const RULE_SHARE = 0.5;
const INTENT_SHARE = 0.05;
const SURROUNDINGS_SHARE = 0.1;
/** The schema, the headings, and room for the complaint of a second request. */
const FRAME_TOKENS = 500;

/** The requests that settle `pairs`, in the pairs' order. */
export function planInquiries(pairs: readonly ModelPair[], context: ModelContext, budget: number): Inquiry[] {
  const { mask } = context;
  const intent = context.intent && (splitText(mask(context.intent), budget * INTENT_SHARE)[0] ?? null);
  const rowsOfSegment = memoized((segment: Segment) => rowsOf(segment, mask));
  const linesOfFile = memoized((file: ChangedFile) => file.newText?.split("\n") ?? []);
  const partsOfRule = memoized((rule: ModelPair["rule"]) =>
    splitText(mask(rule.text), budget * RULE_SHARE).map((ruleText) => ({
      ruleText,
      prefix: renderPrefix({ ...rule, description: mask(rule.description) }, ruleText, intent),
    })),
  );

  return groupPairs(pairs).flatMap((group) => {
    if (!group[0]) return [];
    const { rule, file, structure, segment, hits } = group[0];
    const allRows = (seesWholeFile(rule) ? structure.segments : [segment]).flatMap(rowsOfSegment);
    const hitsByLine = new Map(hits.map((hit) => [rowOfHit(hit, allRows)?.line, hit]));
    const linesIn = ({ start, end }: LineRange) =>
      linesOfFile(file)
        .slice(start - 1, end)
        .map((text) => mask(text));

    return partsOfRule(rule).flatMap((part) => {
      const codeBudget = budget * (1 - SURROUNDINGS_SHARE) - estimateTokens(part.prefix) - FRAME_TOKENS;
      const windows = windowsOf(allRows, Math.max(codeBudget, budget * SURROUNDINGS_SHARE));
      return windows.flatMap((rows) => {
        const flagged = new Map<number, Violation>();
        for (const [index, { line }] of rows.entries()) {
          const hit = hitsByLine.get(line);
          if (hit) flagged.set(index, hit);
        }
        const shown = new Set(rows.map((row) => row.segment));
        const settled = group.filter((pair) => shown.has(pair.segment));
        const canHoldViolation = rule.kind === "pattern" ? flagged.size > 0 : rows.some(isChanged);
        if (!canHoldViolation || settled.length === 0) return [];
        const around = surroundingsOf(
          rows,
          { imports: structure.imports, linesIn },
          budget * SURROUNDINGS_SHARE,
        );
        const isWindow = windows.length > 1;
        return {
          ...part,
          rule,
          path: file.path,
          rows,
          isWindow,
          surroundings: around,
          flagged,
          pairs: settled,
        };
      });
    });
  });
}

/** All that an answer depends on. It has no line number, and no segment's name, which can hold one. */
export function identityOf({ prefix, path, rows, surroundings, flagged }: Inquiry): string[] {
  const code = rows.map((row, index) => {
    const { type, status, symbol } = row.segment;
    return row.segment === rows[index - 1]?.segment
      ? markedText(row)
      : [type, status, symbol, markedText(row)];
  });
  return [
    prefix,
    path,
    JSON.stringify([code, surroundings.headers, surroundings.usedImports, [...flagged.keys()]]),
  ];
}

/** The row of a pattern's hit, or the nearest one when the hit is on a line that is not shown. */
function rowOfHit(hit: Violation, rows: readonly Row[]): Row | undefined {
  const distance = ({ line }: Row) =>
    Math.abs(((hit.side === "old" ? line.oldLine : line.newLine) ?? Infinity) - hit.line);
  let nearest = rows[0];
  for (const row of rows) if (nearest && distance(row) < distance(nearest)) nearest = row;
  return nearest;
}

function seesWholeFile(rule: ModelPair["rule"]): boolean {
  return rule.kind === "prose" && rule.focus === "file";
}

/** The pairs that share a request: those of one file for a rule that sees it whole, otherwise each alone. */
function groupPairs(pairs: readonly ModelPair[]): ModelPair[][] {
  const keyOf = (pair: ModelPair) =>
    seesWholeFile(pair.rule) ? [pair.rule.name, pair.file.status, pair.file.path].join("\0") : pair;
  return [...groupBy(pairs, keyOf).values()];
}

function memoized<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    const value = values.get(key) ?? compute(key);
    values.set(key, value);
    return value;
  };
}
