/** `1 file`, `3,000 files`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** Not `toLocaleString`, whose first call loads ICU data and costs start-up time. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** At most `limit` UTF-16 units, with an ellipsis where it was cut, and never half a character. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** `a, b, c and 4 more`. */
export function listSome(items: readonly string[], limit: number): string {
  const shown = items.slice(0, limit).join(", ");
  return items.length > limit ? `${shown} and ${grouped(items.length - limit)} more` : shown;
}

/** As `listSome`, with each name in backticks. */
export function listNames(names: readonly string[], limit = 3): string {
  return listSome(
    names.map((name) => `\`${name}\``),
    limit,
  );
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}
