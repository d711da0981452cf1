import { isBlank, named, nameless, type Unit } from "../unit.js";

const INSTRUCTION =
  /^\s*(FROM|RUN|CMD|LABEL|MAINTAINER|EXPOSE|ENV|ADD|COPY|ENTRYPOINT|VOLUME|USER|WORKDIR|ARG|ONBUILD|STOPSIGNAL|HEALTHCHECK|SHELL)\s/i;
const DIRECTIVE = /^# ?(syntax|escape|check) ?=/;
const HEREDOC = /<<-?["']?([A-Za-z_]\w*)/g;
const TITLE_WORDS = 3;

const isComment = (text: string | undefined) => /^\s*#/.test(text ?? "");

/** The last line of the instruction at `start`, with its continued lines and here-documents. */
function instructionEnd(lines: readonly string[], start: number): number {
  const continues = (text = "") => isBlank(text) || isComment(text) || /[\\`]$/.test(text.trimEnd());
  let end = start;
  while (end < lines.length - 1 && continues(lines[end])) end++;
  for (const [, marker] of lines
    .slice(start, end + 1)
    .join("\n")
    .matchAll(HEREDOC)) {
    while (end < lines.length - 1 && lines[end]?.trim() !== marker) end++;
  }
  return end;
}

/** `RUN npm ci`: the keyword and its first words, without flags or the values of variables. */
function titleOf(text: string): string {
  const words = text
    .slice(0, 500)
    .trim()
    .split(/\s+/)
    .filter((word) => !/^(-|\\$)/.test(word));
  const [keyword = ""] = words;
  const count = /^FROM$/i.test(keyword) ? words.length : /^(ENV|ARG|LABEL)$/i.test(keyword) ? 2 : TITLE_WORDS;
  return words
    .slice(0, count)
    .map((word) => word.split("=")[0])
    .join(" ");
}

export function outlineDockerfile(lines: readonly string[]): Unit[] {
  const units: Unit[] = [];
  for (let line = 1; line < lines.length; line++) {
    const text = lines[line] ?? "";
    const place = { line, parent: null, header: null };
    if (DIRECTIVE.test(text))
      units.push({ ...nameless("pragma", "Pragma"), ...place, range: { start: line, end: line } });
    if (!INSTRUCTION.test(text)) continue;
    let start = line;
    while (start - 1 > (units.at(-1)?.range.end ?? 0) && isComment(lines[start - 1])) start--;
    line = instructionEnd(lines, line);
    units.push({ ...named("other", "Instruction", titleOf(text)), ...place, range: { start, end: line } });
  }
  return units;
}
