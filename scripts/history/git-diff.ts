/** What git says changed in one file. It is read here, apart from the product's parser, to judge that one. */
export interface GitFile {
  added: number[];
  removed: number[];
  /** The text of every line that a hunk shows, by its number in the new file and in the old. */
  RIGHT: Map<number, string>;
  LEFT: Map<number, string>;
}

/** The arguments of the `git diff` whose output `readGitDiff` takes. */
export const GIT_DIFF = [
  "-c",
  "core.quotePath=false",
  "diff",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--find-renames",
  "--unified=3",
  "--src-prefix=a/",
  "--dst-prefix=b/",
];

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

function pathOf(header: string): string | null {
  const name = header.slice(4).replace(/\t$/, "");
  if (name === "/dev/null") return null;
  return (name.startsWith('"') ? String(JSON.parse(name)) : name).slice(2);
}

export function readGitDiff(diff: string): Map<string, GitFile> {
  const files = new Map<string, GitFile>();
  let path = "";
  let [oldLine, oldEnd, newLine, newEnd] = [0, 0, 0, 0];
  for (const line of diff.split("\n")) {
    const header = HUNK_HEADER.exec(line);
    if (oldLine < oldEnd || newLine < newEnd) {
      const file: GitFile = files.get(path) ?? { added: [], removed: [], RIGHT: new Map(), LEFT: new Map() };
      files.set(path, file);
      if (line[0] === "+") file.added.push(newLine);
      if (line[0] === "-") file.removed.push(oldLine);
      if (line[0] === "+" || line[0] === " ") file.RIGHT.set(newLine++, line.slice(1));
      if (line[0] === "-" || line[0] === " ") file.LEFT.set(oldLine++, line.slice(1));
    } else if (header) {
      [oldLine, newLine] = [Number(header[1]), Number(header[3])];
      [oldEnd, newEnd] = [oldLine + Number(header[2] ?? 1), newLine + Number(header[4] ?? 1)];
    } else if (line.startsWith("--- ") || line.startsWith("+++ ")) {
      path = pathOf(line) ?? path;
    }
  }
  return files;
}
