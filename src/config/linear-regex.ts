import { RE2JS } from "re2js";

const compiled = new Map<string, RE2JS>();

/** Users' regexes run in RE2, which cannot backtrack. `^` and `$` match at each line. Throws on bad syntax. */
export function linearRegex(source: string): RE2JS {
  let regex = compiled.get(source);
  if (!regex) {
    regex = RE2JS.compile(source, RE2JS.MULTILINE);
    compiled.set(source, regex);
  }
  return regex;
}
