import { createHash } from "node:crypto";
import type { Config } from "../config/config.js";
import { globMatcher } from "../config/glob.js";
import { groupBy } from "../group-by.js";
import type { RuleSet } from "../rules/rule-set.js";
import type { Mask } from "../secrets/mask.js";
import type { Segment } from "../segments/types.js";
import { type Anchor, createAnchorer } from "./anchor.js";
import type { Finding } from "./finding.js";
import { type JudgedFile, type JudgedPair, violationsOf } from "./judged-file.js";
import { escapeMarkdown, markdownLink, proseToMarkdown, webAddress } from "./markdown-text.js";
import {
  configSuppression,
  createCommentFinder,
  type IgnoreComment,
  type Suppression,
} from "./suppression.js";
import { VIOLATION_SCORE, type Violation } from "./types.js";

const MAX_SNIPPET = 300;

export interface FindingContext {
  ruleSet: RuleSet;
  suppress: Config["suppress"];
  mask: Mask;
}

/** A violation as the reader will see it, and the list that it belongs in. */
export interface PlacedFinding {
  finding: Finding;
  pair: JudgedPair;
  segment: Segment | null;
  /** The line that the judge cited, which differs from the finding's for removed code. */
  origin: string;
  list: "feedback" | "shadow" | "suppressed" | "superseded";
  suppression: Suppression | null;
  /** Why a comment that names the rule did not suppress it. */
  note: string | null;
}

export function fingerprintOf(...parts: readonly (string | number)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** A file's findings, in line order. */
export function placeFindings(judged: JudgedFile, context: FindingContext): PlacedFinding[] {
  const occurrences = occurrencesIn(judged);
  if (occurrences.length === 0) return [];
  const { file } = judged;
  const anchorOf = createAnchorer(file.hunks);
  const commentsOn = createCommentFinder(file);
  const timesSeen = new Map<string, number>();
  const placed = occurrences.map((occurrence): PlacedFinding => {
    const { pair, segment, violation } = occurrence;
    const anchor = anchorOf(violation, segment);
    const { mode, severity } = context.ruleSet.settingOf(pair.rule, file.path);
    const text = describe(occurrence, anchor, context.mask);
    // Neither line numbers nor a model's words: those change while the fault stays the same.
    const unit = [...(segment?.parents ?? []), segment?.symbol ?? ""].join("\n");
    const identity = fingerprintOf(pair.rule.name, file.path, unit, text.snippet.replace(/\s+/g, ""));
    const repeats = timesSeen.get(identity) ?? 0;
    timesSeen.set(identity, repeats + 1);
    const finding: Finding = {
      file: file.path,
      segment: segment?.name ?? "File",
      rule: pair.rule.name,
      score: violation.score,
      lineNumber: anchor.lineNumber,
      githubComment: text.githubComment,
      details: text.details,
      side: anchor.side,
      severity,
      judge: pair.judge,
      snippet: text.snippet,
      documentation: pair.rule.documentation,
      fingerprint: repeats === 0 ? identity : fingerprintOf(identity, repeats),
      fix: text.fix,
      onRemovedCode: anchor.onRemovedCode,
    };
    const lines = anchor.side === "LEFT" ? [] : [anchor.lineNumber, anchor.citedLine ?? []].flat();
    const { suppression, note } = suppressionOf(finding, pair, lines.flatMap(commentsOn), context);
    const list = suppression ? "suppressed" : mode === "shadow" ? "shadow" : "feedback";
    return { finding, pair, segment, origin: `${violation.side} ${violation.line}`, list, suppression, note };
  });
  markSuperseded(placed);
  return placed.sort(
    ({ finding: left }, { finding: right }) =>
      left.lineNumber - right.lineNumber || Number(left.rule > right.rule) - Number(left.rule < right.rule),
  );
}

interface Occurrence {
  segment: Segment | null;
  pair: JudgedPair;
  violation: Violation;
}

/** One for each rule and line: a second on the same line would only repeat the first. */
function occurrencesIn({ segments, filePairs }: JudgedFile): Occurrence[] {
  const occurrences = new Map<string, Occurrence>();
  for (const { segment, pairs } of [...segments, { segment: null, pairs: filePairs }]) {
    for (const pair of pairs) {
      for (const violation of violationsOf(pair)) {
        const key = `${pair.rule.name} ${violation.side} ${violation.line}`;
        const scoreToBeat = occurrences.get(key)?.violation.score ?? VIOLATION_SCORE - 1;
        if (violation.score > scoreToBeat) occurrences.set(key, { segment, pair, violation });
      }
    }
  }
  return [...occurrences.values()].sort((left, right) => left.violation.line - right.violation.line);
}

/** Masking comes first, because cutting or escaping a secret would hide it from the mask. */
function describe({ pair: { rule }, violation }: Occurrence, anchor: Anchor, mask: Mask) {
  const elsewhere = anchor.citedLine === null ? "" : ` See line ${anchor.citedLine}.`;
  const details = mask(violation.details || rule.description) + elsewhere;
  const fix = mask(violation.comment || rule.message || rule.description);
  const link = webAddress(rule.documentation);
  const name = link ? markdownLink(rule.name, link) : escapeMarkdown(rule.name);
  const said = fix === details ? fix : `${details} ${fix}`;
  const snippet = mask(anchor.code)
    .trim()
    .slice(0, MAX_SNIPPET)
    .replace(/[\ud800-\udbff]$/, "");
  return { details, fix, snippet, githubComment: `**${name}**: ${proseToMarkdown(said)}` };
}

function suppressionOf(
  { file, fingerprint }: Finding,
  { rule }: JudgedPair,
  comments: readonly IgnoreComment[],
  context: FindingContext,
): Pick<PlacedFinding, "suppression" | "note"> {
  const configured = configSuppression(fingerprint, context.suppress);
  const comment = comments.find(({ rules }) => rules.includes(rule.name));
  if (configured || !comment) return { suppression: configured, note: null };
  if (rule.suppressible && comment.reason !== "") {
    return {
      suppression: { reason: comment.reason, by: "comment", addedByChange: comment.added },
      note: null,
    };
  }
  const obstacle = rule.suppressible
    ? "it gives no reason after `--`"
    : "the rule cannot be suppressed by a comment";
  return {
    suppression: null,
    note: `The comment at ${file}:${comment.line} does not suppress ${rule.name}: ${obstacle}.`,
  };
}

/** One fault gives one finding, even when two rules see it. */
function markSuperseded(placed: readonly PlacedFinding[]): void {
  for (const group of groupBy(placed, ({ origin }) => origin).values()) {
    for (const item of group) {
      const rivals = group.filter((other) => other !== item && canSupersede(other));
      if (rivals.some((rival) => supersedes(rival.pair, item.pair))) item.list = "superseded";
    }
  }
  // A lost `close` and the `open` that it leaves behind are one fault, but never on one line.
  for (const group of groupBy(placed, ({ segment }) => segment).values()) {
    const winners = [...new Map(group.filter(canSupersede).map(({ pair }) => [pair.rule, pair])).values()];
    for (const item of group) {
      const rivals = winners.filter(({ rule }) => isAboutRemoval(rule) !== isAboutRemoval(item.pair.rule));
      if (rivals.some(({ rule }) => globMatcher(rule.supersedes)(item.pair.rule.name)))
        item.list = "superseded";
    }
  }
}

function canSupersede({ list }: PlacedFinding): boolean {
  return list !== "shadow" && list !== "superseded";
}

function isAboutRemoval(rule: JudgedPair["rule"]): boolean {
  return rule.kind === "pattern" && rule.when === "removed";
}

function supersedes({ rule: winner }: JudgedPair, { rule: loser }: JudgedPair): boolean {
  const isSecondOpinion =
    loser.kind === "prose" &&
    loser.source === "builtin" &&
    winner.kind !== "prose" &&
    winner.category === loser.category;
  return isSecondOpinion || globMatcher(winner.supersedes)(loser.name);
}
