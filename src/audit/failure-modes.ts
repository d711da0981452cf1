import { at, capEvidence } from "../checklist/evidence.js";
import { reviewableLines } from "../checklist/gates.js";
import { changedRoutes } from "../checklist/items/routes.js";
import { counted } from "../wording.js";
import { citeComment, citeRemarks, isSubstantive, type Remark } from "./comments.js";
import { detectScopeCreep } from "./scope-creep.js";
import { standingReviews } from "./standing.js";
import { detectTestTheater } from "./test-theater.js";
import type { AuditInput, Detection, FailureMode, SubmittedReview } from "./types.js";

const RUBBER_STAMP = { lines: 500, seconds: 120 };
const STYLE_COMMENTS = 10;
export const PERMISSION_WORDS =
  /\b(auth[nz]?|(un)?authori[sz]\w+|(un)?authenticat\w+|permissions?|access control|who (can|may|is allowed)|allowed to|(non.)?admins?(.only)?|roles?|rbac|acl|privileg\w+|logged.(in|out)|signed.in|login|anonymous|credentials?|(an)?other (user|tenant|account|customer)|own(er|ership)|tenants?|idor|40[13]|publicly|(require|is|check|has)_?(auth|admin|role|permission)\w*)\b/i;

type Detector = (input: AuditInput, remarks: readonly Remark[]) => Detection;

const MODES: [id: FailureMode["id"], detect: Detector, advice: string][] = [
  [
    "rubber-stamp",
    detectRubberStamp,
    "Read the change file by file, riskiest first, and say what was checked. If it is too large to read, ask for it in parts.",
  ],
  [
    "logic-blindness",
    detectLogicBlindness,
    "Leave style to a formatter. Trace one real input through the change, then an empty one, then a failure.",
  ],
  [
    "authorization-gap",
    onceApproved(detectAuthorizationGap),
    "For each route, ask who may call it, which credentials it demands and which records it exposes.",
  ],
  [
    "test-theater",
    onceApproved(detectTestTheater),
    "Revert the change and run its tests. Ask for an assertion on the changed behaviour wherever they still pass.",
  ],
  [
    "scope-creep",
    detectScopeCreep,
    "Record unrelated work as an issue, and judge this change on what it set out to do.",
  ],
];

export function detectFailureModes(input: AuditInput, remarks: readonly Remark[]): FailureMode[] {
  return MODES.map(([id, detect, advice]) => {
    const { detected, evidence } = detect(input, remarks);
    return { id, detected, evidence: capEvidence(evidence), advice };
  });
}

function onceApproved(detect: Detector): Detector {
  return (input, remarks) =>
    standingReviews(input.activity.reviews, "approved").length > 0
      ? detect(input, remarks)
      : { detected: false, evidence: ["No approval stands."] };
}

function detectRubberStamp({ files, activity }: AuditInput, remarks: readonly Remark[]): Detection {
  const approvers = new Set(standingReviews(activity.reviews, "approved").map(({ reviewer }) => reviewer));
  const waitFor = ({ submittedAt }: SubmittedReview) => {
    const since = activity.reviewableSince
      .map((time) => submittedAt.getTime() - time.getTime())
      .filter((wait) => wait >= 0);
    return since.length === 0 ? 0 : Math.round(Math.min(...since) / 1000);
  };
  // A reviewer who had looked before, at a draft, did not start reading when it became ready.
  const firsts = activity.reviews.filter(
    (review) => review === activity.reviews.find(({ reviewer }) => reviewer === review.reviewer),
  );
  const approvals = firsts.filter(({ state, reviewer }) => state === "approved" && approvers.has(reviewer));
  const [quickest] = approvals.toSorted((left, right) => waitFor(left) - waitFor(right));
  if (quickest === undefined)
    return {
      detected: false,
      evidence: [approvers.size > 0 ? "The approval followed an earlier review." : "No approval stands."],
    };

  const lines = reviewableLines(files);
  const substantive = remarks.filter(isSubstantive).length;
  const detected =
    lines >= RUBBER_STAMP.lines && waitFor(quickest) <= RUBBER_STAMP.seconds && substantive === 0;
  const approval = `An approval of ${counted(lines, "line")} came ${duration(waitFor(quickest))} after the pull request became reviewable.`;
  return {
    detected,
    evidence: [
      `${approval} ${quickest.url ?? ""}`.trimEnd(),
      `The review has ${counted(substantive, "substantive comment")}.`,
    ],
  };
}

function duration(seconds: number): string {
  if (seconds < 180) return counted(seconds, "second");
  if (seconds < 7200) return counted(Math.round(seconds / 60), "minute");
  return seconds < 172_800
    ? counted(Math.round(seconds / 3600), "hour")
    : counted(Math.round(seconds / 86_400), "day");
}

function detectLogicBlindness(_input: AuditInput, remarks: readonly Remark[]): Detection {
  const style = remarks.filter(({ kind }) => kind === "style");
  const logic = remarks.filter(({ kind }) => kind === "logic").length;
  const detected = style.length >= STYLE_COMMENTS && logic === 0;
  const tally = `${counted(style.length, "comment")} on style, and ${logic || "none"} on correctness, errors or edge cases.`;
  return {
    detected,
    evidence: [
      tally,
      ...(detected ? style.slice(0, 3).map((remark) => citeComment(remark, remark.prose)) : []),
    ],
  };
}

function detectAuthorizationGap({ facts }: AuditInput, remarks: readonly Remark[]): Detection {
  const routes = changedRoutes(facts);
  if (routes.length === 0) return { detected: false, evidence: ["No route or handler was seen to change."] };
  const said = citeRemarks(remarks, PERMISSION_WORDS);
  if (said.length > 0) return { detected: false, evidence: said.slice(0, 3) };
  const places = routes.map(({ path, line, name }) => at(path, line, name));
  return {
    detected: true,
    evidence: [
      `The approval covers ${counted(routes.length, "changed route")}, and no reviewer mentions permissions.`,
      ...places,
    ],
  };
}
