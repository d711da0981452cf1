import { isCredential, SECRET_NAME } from "./credentials.js";
import { type LineSecret, password } from "./secret.js";

const QUOTED_ASSIGNMENT = new RegExp(
  `(${SECRET_NAME})["'\`]?\\]?(?: ?: ?&?\\w{1,12}| string)? {0,20}(?::=|=>|[:=]) {0,4}@?(["'\`])([^\\s"'\`]{8,256})\\2`,
  "gi",
);
const BARE_ASSIGNMENT = new RegExp(`(${SECRET_NAME}) ?[:=] ?()([^\\s"'\`#]{8,256})(?: |$)`, "gi");
/** In `Password=app;Port=5432` the value ends at the semicolon. */
const NEXT_SETTING = /[;&](?=[a-z][\w ]{0,30}=)/i;
/** `arn:aws:secretsmanager:…:secret:db-a1B2c3` names a secret, and assigns none. */
const INSIDE_ARN = /\barn:\S*:$/;
const MAX_NAME_LENGTH = 80;

/** Values assigned to a name such as `password`. Settings and scripts also take them without quotes. */
export function findAssigned(line: string, takesBareValues: boolean): LineSecret[] {
  const forms = takesBareValues ? [QUOTED_ASSIGNMENT, BARE_ASSIGNMENT] : [QUOTED_ASSIGNMENT];
  return forms
    .flatMap((form) => [...line.matchAll(form)])
    .flatMap(({ index, 0: whole, 1: ending = "", 2: quote, 3: value = "" }) => {
      const before = line.slice(Math.max(0, index - MAX_NAME_LENGTH), index);
      if (!quote && INSIDE_ARN.test(before)) return [];
      const start = /[\w-]*$/.exec(before)?.[0] ?? "";
      const from = index + whole.lastIndexOf(value);
      const end = quote ? -1 : line.slice(from, from + value.length + MAX_NAME_LENGTH).search(NEXT_SETTING);
      return isCredential(start + ending, end < 0 ? value : value.slice(0, end))
        ? password(start + ending, value)
        : [];
    });
}
