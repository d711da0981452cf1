import type { Finding } from "../evaluation/finding.js";
import { VIOLATION_SCORE } from "../evaluation/types.js";
import type { Review, ReviewedFile, ReviewedPair, ReviewedSegment } from "../review/schema.js";
import { codeBlock, escapeMarkdown, inlineCode } from "./escape.js";
import { clipLines } from "./findings.js";
import { prose, snippetBlock } from "./markdown-parts.js";
import { counted, groupBy } from "./wording.js";

/** Each file, each of its segments with its diff, and how every rule judged it. */
export function fileSections(review: Review): string[] {
  const findingsByFile = groupBy(review.feedback, ({ file }) => file);
  return review.files.flatMap((file) => {
    const findings = findingsByFile.get(file.path) ?? [];
    const byFingerprint = groupBy(findings, ({ fingerprint }) => fingerprint);
    const placed = new Set(file.segments.flatMap((segment) => segment.findings));
    // A skipped file has no segments, but is still scanned for secrets.
    const outsideSegments = findings.filter(({ fingerprint }) => !placed.has(fingerprint));
    return [
      `### ${inlineCode(file.path)}`,
      describeFile(file),
      outsideSegments.map(violationLine).join("\n"),
      ...file.segments.map((segment) =>
        segmentSection(
          segment,
          segment.findings.flatMap((fingerprint) => byFingerprint.get(fingerprint) ?? []),
        ),
      ),
    ];
  });
}

function describeFile(file: ReviewedFile): string {
  const status =
    file.previousPath === null ? file.status : `${file.status} from ${inlineCode(file.previousPath)}`;
  const facts = `Status: ${status} | +${file.additions} −${file.deletions} | Risk: ${file.risk}`;
  if (file.skipped !== null) return `${facts} | Skipped: ${file.skipped}`;
  return file.additions + file.deletions === 0 ? `${facts} | No line changed` : facts;
}

function segmentSection(segment: ReviewedSegment, findings: Finding[]): string {
  return [
    `#### ${escapeMarkdown(segment.name)} (${segment.status})`,
    codeBlock(clipLines(segment.diff.replace(/\n$/, "")), "diff"),
    ruleLines(segment.rules, findings).join("\n") || "No rule applies to this segment.",
  ].join("\n\n");
}

function ruleLines(pairs: readonly ReviewedPair[], findings: Finding[]): string[] {
  const broken = new Set(findings.map(({ rule }) => rule));
  const lines = findings.map(violationLine);
  let quietPatterns = 0;
  for (const pair of pairs) {
    if (pair.outcome !== "scored") lines.push(unjudgedLine(pair));
    else if (broken.has(pair.rule)) continue;
    else if (pair.details === undefined && (pair.score ?? 0) < VIOLATION_SCORE) quietPatterns++;
    else lines.push(scoredLine(pair));
  }
  if (quietPatterns > 0) lines.push(`- [x] ${counted(quietPatterns, "pattern")} found nothing`);
  return lines;
}

function violationLine(finding: Finding): string {
  const { rule, score, lineNumber, details } = finding;
  const line = `- [x] **${escapeMarkdown(rule)}** | Score: ${score} | Line: ${lineNumber} | Details: ${prose(details)}`;
  return [line, snippetBlock(finding, "  ")].filter(Boolean).join("\n");
}

function scoredLine({ rule, score, details }: ReviewedPair): string {
  const line = `- [x] **${escapeMarkdown(rule)}** | Score: ${score} | Details: ${prose(details ?? "")}`;
  return (score ?? 0) < VIOLATION_SCORE
    ? line
    : `${line} (not counted: suppressed, in shadow or reported elsewhere)`;
}

function unjudgedLine({ rule, outcome, reason, details }: ReviewedPair): string {
  const why = [reason, details].filter(Boolean).join(": ");
  return `- [ ] **${escapeMarkdown(rule)}** | ${outcome === "failed" ? "Failed" : "Skipped"} | ${prose(why)}`;
}
