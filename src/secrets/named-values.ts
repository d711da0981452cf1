import { isCredential, SECRET_NAME } from "./credentials.js";
import { password, type Secret } from "./secret.js";

const NAME = `[\\w.:/-]{0,100}?(?:${SECRET_NAME})`;
const NAME_FIELD = /(?:[\w-]{0,20}?[_-])?(?:name|key)|parameterkey/.source;
const VALUE_FIELD = /(?:[\w-]{0,20}?[_-])?value|parametervalue/.source;
/** An element's text, perhaps as CDATA. */
const TEXT = /\s*(?:<!\[CDATA\[)?(?<text>[^\s<]{8,256}?)(?:\]\]>)?\s*<\//.source;
const ATTRIBUTES = /(?:\s[^<>]{0,200})?(?<!\/)/.source;

/** `<password>…</password>`, and `<property name="password">…</property>`. */
const ELEMENT = new RegExp(
  `<(?:(?<tag>${NAME})|[\\w:-]{1,40}\\s[^<>]{0,200}?\\b(?:name|key)=["'](?<name>${NAME})["'])${ATTRIBUTES}>(?:\\s*<value>)?${TEXT}`,
  "dgi",
);
/** `<name>db.password</name><value>…</value>`, and a property list's `<key>` and `<string>`. */
const SIBLING_ELEMENTS = new RegExp(
  `<(?:${NAME_FIELD})>(?<name>${NAME})</[\\w-]{1,30}>\\s*<(?:${VALUE_FIELD}|string)>${TEXT}`,
  "dgi",
);

const field = (name: string, value: string) =>
  `(?<![\\w-])(?:${name})["']?[ \\t]{0,20}(?:=>|[:=])[ \\t]{0,4}["']?${value}(?=["'\\s,}]|$)`;
const NAMING = field(NAME_FIELD, `(?<name>${NAME})`);
const GIVING = field(
  VALUE_FIELD,
  /(?:(?<=["'])(?<text>[^\s"']{8,256})(?=["'])|(?<bare>[^\s"',}]{8,256})(?=[ \t]*(?:[,}#]|$)))/.source,
);
/** What can lie between two fields of one record: nothing that ends it, starts the next, or is a name or a value. */
const BETWEEN = /(?:(?![{}<>]|\n\s*(?:-|\n)|\b(?:name|key|value)["']?\s{0,20}[:=])[\s\S]){1,200}?/.source;
/** A record's two fields, in either order: Kubernetes' `name:` and `value:`, the same in JSON, HCL or attributes. */
const FIELDS = [NAMING + BETWEEN + GIVING, GIVING + BETWEEN + NAMING].map((form) => new RegExp(form, "dgim"));

const MAY_NAME_ONE = new RegExp(`(?:${SECRET_NAME})(?:["'<>,}]|\\s*$|\\s+(?:#|[\\w:]+=))`, "i");
const HAS_MARKUP_OR_FIELD = /<|(?:name|key)["']?\s{0,20}[:=]/i;
/** How many lines a value can lie from its name. */
const REACH = 3;

/** Secrets at or near the lines `wanted` whose name is an element, an attribute or another field of a record. */
export function findNamedValues(
  lines: readonly string[],
  wanted: readonly number[],
  takesBareValues: boolean,
): Secret[] {
  const found = new Map<string, Secret>();
  for (const at of near(wanted)) {
    const line = lines[at] ?? "";
    if (!HAS_MARKUP_OR_FIELD.test(line) || !MAY_NAME_ONE.test(line)) continue;
    const first = Math.max(0, at - REACH);
    for (const secret of findIn(lines.slice(first, at + REACH + 1), takesBareValues)) {
      const index = first + secret.index;
      found.set(`${index} ${secret.value}`, { ...secret, index });
    }
  }
  return [...found.values()];
}

/** `indexes` are in order. */
function* near(indexes: readonly number[]): Generator<number> {
  let next = 0;
  for (const index of indexes) {
    for (next = Math.max(next, index - REACH); next <= index + REACH; next++) yield next;
  }
}

function findIn(lines: readonly string[], takesBareValues: boolean): Secret[] {
  const text = lines.join("\n");
  const lineEnds = [...text.matchAll(/\n|$/g)].map(({ index }) => index);
  return [ELEMENT, SIBLING_ELEMENTS, ...FIELDS]
    .flatMap((form) => [...text.matchAll(form)])
    .flatMap(({ groups = {}, indices }) => {
      // In code, a value without quotes is a variable.
      const value = groups.text ?? (takesBareValues ? groups.bare : undefined);
      const name = groups.tag ?? groups.name ?? "";
      if (value === undefined || !isCredential(name, value)) return [];
      const [start = 0] = indices?.groups?.text ?? indices?.groups?.bare ?? [];
      return { ...password(name, value), index: lineEnds.findIndex((end) => start < end) };
    });
}
