const LONGEST_INLINE = 120;

/** Valid inside a JSON string, but able to steer a terminal or to give a runner a command. */
const ACTING = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g;

/**
 * Indented JSON for plain data. A list of numbers and a short, flat list item each take one line, which makes
 * a review with many pairs far smaller and easier to read.
 */
export function renderJson(value: unknown): string {
  return disarm(`${render(value, "")}\n`);
}

/** One line, with no final newline. */
export function compactJson(value: unknown): string {
  return disarm(JSON.stringify(value));
}

function disarm(json: string): string {
  return json.replace(ACTING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function render(value: unknown, indent: string): string {
  if (!isContainer(value)) return JSON.stringify(value) ?? "null";
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item === "number")) return JSON.stringify(value);
    const items = value.map((item) => inline(item) ?? render(item, inner));
    return `[\n${inner}${items.join(`,\n${inner}`)}\n${indent}]`;
  }
  let members = "";
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined) continue;
    members += `${members === "" ? "" : ","}\n${inner}${JSON.stringify(key)}: ${render(member, inner)}`;
  }
  return members === "" ? "{}" : `{${members}\n${indent}}`;
}

function inline(item: unknown): string | null {
  if (!isContainer(item) || Object.values(item).some(isContainer)) return null;
  const text = JSON.stringify(item);
  return text.length <= LONGEST_INLINE ? text : null;
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
