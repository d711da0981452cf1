import { anyOf } from "./sentences.js";
import { actionOf } from "./verification.js";

const CONSENT =
  "sign[ -]?offs?|approvals?|go[ -]ahead|confirmation|consent|permission|authori[sz]ation|ok|okay|green light";
const SIGN_OFF = anyOf(
  `(?:get|gets|got|obtain|request|ask|await|wait|require[sd]?|needs?|after|once|until|pending|upon|receive[sd]?|secure|have|record)(?: [^\\s.]+){0,5}? (?:${CONSENT})(?! (?:flow|workflow|button|dialog|email|page|header|check|status))`,
  "sign(?:s|ed)?[ -]?offs?(?! (?:flow|workflow|button|page))|(?:approved|authori[sz]ed|okayed) (?:by|on|in)",
  "(?:explicit|written|manual|human) (?:approval|confirmation)|approval (?:from|by|is required|required)|(?:approval|approved|approver)(?=:)",
  "(?:must|to|has|have) (?:approved?|confirm(?:ed)? (?:before|first))|approves|(?:confirm|agree) with (?:the|@)?\\w+|check with (?:the )?\\w+ (?:first|before)",
  "(?:after|once|until|when)(?: [^\\s.]+){1,4} (?:confirms|agrees|approved|confirmed)|ask (?:the )?\\w+ (?:before|first|to confirm)",
);
const WAIVED = anyOf(
  `(?:no|skip(?:ping)?|not (?:need|require|wait for))(?: \\w+){0,2} (?:${CONSENT})`,
  `(?:${CONSENT}):? (?:is )?(?:not (?:needed|required|necessary)|unnecessary|none|n/a|tbd)|not (?:yet )?(?:been )?(?:approved|signed)`,
);
const WITHOUT = anyOf(`without(?: \\w+){0,3} (?:${CONSENT})`);

/** Whether a sentence asks for, or records, a person's consent. */
export function isSignOff(prose: string): boolean {
  if (WITHOUT.test(prose)) return /\b(?:not|never|don't)\b/i.test(prose);
  return (SIGN_OFF.test(prose) && !WAIVED.test(prose)) || /承認|批准/.test(prose);
}

/** A task that only waits for consent has no files, and the consent is its check. */
export function isSignOffTask(title: string): boolean {
  return (
    /^(?:get|obtain|request|ask|await|wait|sign|confirm with)/i.test(actionOf(title)) && isSignOff(title)
  );
}
