import { finding, quoted } from "../findings.js";
import { anyOf, topicWords } from "../sentences.js";
import { isSignOff } from "../sign-off.js";
import { isPending } from "../tasks.js";
import type { Passage, Plan, PlanFinding, Sentence, Task } from "../types.js";
import { actionOf } from "../verification.js";

const RECORDS =
  "records?|rows?|data|databases?|db|tables?|users|accounts|customers|orders|buckets?|backups?|entries|documents";
const DESTROY =
  "wip(?:e|ing)|purg(?:e|ing)|eras(?:e|ing)|delet(?:e|ing)|truncat(?:e|ing)|drop(?:ping)?|destroy(?:ing)?|clear|remove|reset";
const LIVE = "(?:production|prod|live)";
const WORD = "(?: [^\\s,;]+)";

const NAME = "(?: (?!(?:from|in|for|to|of|on|into|and) )[^\\s,;]+)";
/** "The production data loader" is no data. */
const NOUN_ENDS =
  "(?=$|[^\\w ]| [^a-z]| (?:and|then|in|from|on|of|for|to|that|which|with|without|older|before|after|once|so|now|via|using|by|as|when|since|tables?|records?|rows?|\\w+(?:ed|ly))\\b)(?! from the (?:code|docs|config|view|ui|page))";

const COMMAND = new RegExp(
  [
    '\\bdrop (?:table|database|schema|column|keyspace)\\b(?: if exists)? ?[\\w."]*',
    '\\btruncate table [\\w."]+|\\bdelete from [\\w."]+(?= ?(?:[;`"\']|$))',
    "\\bgit push\\b[^`;&|]*? (?:--force(?!-)|-f\\b|--mirror|\\+\\w+|--force-with-lease\\b[^`;&|]*\\b(?:main|master)\\b|(?:main|master) --force-with-lease)",
    "\\bterraform destroy|\\bflush(?:all|db)\\b|\\.dropDatabase\\(|\\bdropdb \\w+|\\baws s3 (?:rb|rm [^`]*--recursive)",
    "\\bkubectl delete (?:namespace|ns|pvc?)\\b|\\brm -(?:rf|fr) /(?:var/lib|srv|data|mnt)\\b",
  ].join("|"),
  "i",
);
const UPPER_CASE_TRUNCATE = /\bTRUNCATE [a-z_"][\w."]*/;
const IN_WORDS = anyOf(
  "force[ -]?push(?:ing)?(?! (?:protection|detection|support|events?|is|are))|push(?: \\S+){0,3} with (?:--)?force",
  `(?:${DESTROY})${WORD}{0,3}? ${LIVE}${WORD}{0,2}? (?:${RECORDS})${NOUN_ENDS}`,
  `(?:${DESTROY})${WORD}{0,4}? (?:${RECORDS})${WORD}{0,4}? (?:in|from|on)(?: the| our)? ${LIVE}`,
  `(?:drop|truncate)${NAME}{1,4}? (?:tables?|database)${NOUN_ENDS}(?! of)|wipe${NAME}{0,3}? (?:database|records)|wipe ${LIVE}`,
);
/** The step forbids, detects or talks about the thing, and does not do it. */
const NOT_DOING = anyOf(
  "not|never|don't|doesn't|won't|cannot|can't|no(?! longer)|without|avoid\\w*|instead of|rather than|drag|prevent\\w*|protect\\w*|guard\\w*",
  "(?:block|reject|refuse|forbid|den[yi]|detect|warn|flag|disallow|disable|catch|match|pars|recogni[sz]|escap|saniti[sz])(?:e?s|e|ed|ing)?",
  "document|explain|describe|mention|such as|e\\.g|like|example|tests?|assert|verify|simulate|handle|support|allow|emit|generates?",
  "button|endpoint|command|option|function|method|helper|hook|rule|after an?|on an?|if|when",
);
/** "Force push" and "drop" are nouns too. */
const BEFORE_A_VERB =
  /(?:^|[.:,—–-]|\b(?:and|to|by|will|must|should|we|now|finally|\w+ly|(?:do|perform|with) an?))\s*$/i;
const IS_REFUSED =
  /^[^.;]{0,40}?\b(?:is|are|be|gets?) (?:not|never|blocked|rejected|refused|forbidden|detected|flagged|escaped|denied)\b/i;
const THROWAWAY =
  /(?<![a-z])(?:te?mp(?:orary)?|test(?:ing)?|local(?:host|ly)?|scratch|throwaway|dev(?:elopment)?|fixtures?|in-memory|sandbox|staging|injection|markdown|html|readme|down(?:grade)?|roll ?back|teardown)(?![a-z])/i;
const ABOUT_LOSS = new RegExp(
  `\\b(?:${DESTROY}|${RECORDS}|${LIVE}|delet|force|push|migrat|irreversible|destructive|history|this|it\\b|plan|task|step|next|below|following)`,
  "i",
);

interface SignOff {
  line: number;
  task: Task | undefined;
  prose: string;
}

/** Steps that cannot be undone and that nobody is asked about first. */
export function checkIrreversible(plan: Plan): PlanFinding[] {
  const isSignedOff = signOffFinder(plan);
  const ownTables = tablesMadeBy(plan);
  return plan.tasks.flatMap((task) => {
    for (const passage of task.passages.filter((each) => isPending(each, task))) {
      const step = destructiveStep(passage, task);
      if (!step || isSignedOff(task, step)) continue;
      if (ownTables.has(/drop table(?: if exists)? "?([\w.]+)/i.exec(step.text)?.[1]?.toLowerCase() ?? ""))
        continue;
      const text = `${quoted(step.text)} cannot be undone, and no sign-off comes before it.`;
      return finding(
        "P0",
        "risk",
        step.line,
        text,
        `Decide who approves the step at line ${step.line}, and add "Get sign-off from <name>" before it.`,
      );
    }
    return [];
  });
}

function destructiveStep(passage: Passage, task: Task): Sentence | undefined {
  if (passage.kind !== "code") {
    const isRemark = passage.zone !== "work" || isSetAside(passage.parent, task);
    return isRemark ? undefined : passage.sentences.find((sentence) => destroysInWords(sentence, task));
  }
  if (!/^(?:|sh|bash|zsh|shell|console|\w*sql)$/.test(passage.language) || isSetAside(passage.parent, task))
    return undefined;
  const down = passage.sentences.find(({ text }) => /^(?:--|#).*\b(?:down|rollback|revert)\b/i.test(text));
  return passage.sentences.find(({ text, line }, index) => {
    const match = COMMAND.exec(text) ?? UPPER_CASE_TRUNCATE.exec(text);
    if (!match || line > (down?.line ?? line) || isThrowaway(text, task)) return false;
    if (/^where\b/i.test(passage.sentences[index + 1]?.text ?? "")) return false;
    return /^(?:\$ |sudo )?$|^(?:\$ )?(?:psql|mysql|sqlite3|redis-cli|mongosh?|alter table)\b|&& $/i.test(
      text.slice(0, match.index),
    );
  });
}

function destroysInWords({ text, prose }: Sentence, task: Task): boolean {
  const command = COMMAND.exec(text) ?? UPPER_CASE_TRUNCATE.exec(text);
  const match = command ?? IN_WORDS.exec(prose);
  if (!match || isThrowaway(text, task)) return false;
  const clause =
    prose
      .slice(0, match.index)
      .split(/;|\bthen\b|^(?:when|if|after|once)\b[^,(]*,/i)
      .at(-1) ?? "";
  const rest = prose.slice(match.index + match[0].length);
  // "Add a drop column menu" has the words of SQL, but neither its case nor its backticks.
  const isProse =
    !command || (/^drop /.test(prose.slice(match.index)) && !/\b(?:run|execute)\W*$/i.test(clause));
  if (isProse && (!BEFORE_A_VERB.test(actionOf(clause)) || /^(?:, (?:or|and)\b| or\b|\/)/.test(rest)))
    return false;
  // In another script, the words around a command cannot be read, and may well forbid it.
  if (/[^\p{Script=Latin}\P{L}]{2}/u.test(prose)) return false;
  const isQuotation = /["“][·]*$/.test(clause);
  const saysDoIt = /\b(?:run|execute)\W*$/i.test(clause.replaceAll("·", ""));
  if (saysDoIt) return !/\b(?:not|never|don't|avoid|without)\b(?: \w+){0,2} (?:run|execute)/i.test(clause);
  return !isQuotation && !NOT_DOING.test(clause) && !IS_REFUSED.test(rest);
}

function isThrowaway(text: string, task: Task): boolean {
  const step = text.split(/\b(?:verify|check|test|expected|rollback):/i)[0] ?? "";
  if (new RegExp(`\\b${LIVE}\\b`, "i").test(step)) return false;
  const isGit = /\bpush/i.test(step);
  return (
    !isGit &&
    (THROWAWAY.test(step) ||
      /\b(?:test|local|dev|scratch|temporary) (?:database|db|tables?|fixtures?|cluster)|teardown/i.test(
        task.title,
      ))
  );
}

/** Whether a lead-in such as "Block these commands:" makes what follows it data. */
function isSetAside(parent: Passage | null, task: Task): boolean {
  if (!parent || parent.kind === "heading" || parent.line < task.line) return false;
  const lead = parent.sentences.at(-1)?.prose ?? "";
  return lead.endsWith(":") && !/^run\b/i.test(lead) && (NOT_DOING.test(lead) || THROWAWAY.test(lead));
}

/** Dropping a table that the plan itself makes, or rebuilds under the same name, loses nothing. */
function tablesMadeBy({ passages }: Plan): Set<string> {
  const made = passages.flatMap(({ sentences }) =>
    sentences.flatMap(
      ({ text }) =>
        /(?:create (?:temp\w* )?table(?: if not exists)?|rename to) "?([\w.]+)/i.exec(text)?.[1] ?? [],
    ),
  );
  return new Set(made.map((name) => name.toLowerCase()));
}

/** Whether a step has a sign-off before it, leaving out one that is plainly for something else. */
export function signOffFinder(plan: Plan): (task: Task, step: Pick<Sentence, "line" | "text">) => boolean {
  const signOffs: SignOff[] = plan.passages
    .filter(({ kind, zone }) => kind !== "code" && zone !== "later")
    .flatMap((passage) =>
      passage.sentences
        .filter(({ prose }) => isSignOff(prose))
        .map(({ prose, line }) => ({ prose, line, task: plan.taskOf.get(passage) })),
    );
  const topicOf = ({ prose }: SignOff) =>
    /\b(?:for|of|on) (.+)/i.exec(prose.replace(/\bwait for\b|\bask for\b/i, ""))?.[1];
  const general = signOffs.find((each) => ABOUT_LOSS.test(topicOf(each) ?? "this"));
  const isPrior = ({ prose }: SignOff) =>
    /\b(?:before|first|prior|approved|signed|requires?|required)\b|^(?:sign|approv)[\w -]*:/i.test(prose);
  const standing = signOffs.some(
    (each) => !each.task && isPrior(each) && ABOUT_LOSS.test(each.prose) && !/\bmerg/i.test(each.prose),
  );
  const tasksWithPrior = new Set(signOffs.filter(isPrior).map(({ task }) => task));
  const firstLines = new Map<Task | string | undefined, number>();
  for (const each of signOffs.toReversed()) {
    for (const key of [each.task, ...topicWords(topicOf(each) ?? "")]) firstLines.set(key, each.line);
  }
  return (task, { line, text }) =>
    standing ||
    tasksWithPrior.has(task) ||
    (general?.line ?? Infinity) <= line ||
    [task, ...topicWords(text)].some((key) => (firstLines.get(key) ?? Infinity) <= line);
}
