const MARK = / *«(.*)»$/;

/**
 * Splits source whose lines end in `«Name»` marks into the plain text and the marks by line number.
 * The text's first line break is dropped, so that a template literal can start on its own line.
 */
export function readMarks(marked) {
  const lines = marked.replace(/^\n/, "").split("\n");
  return {
    text: lines.map((line) => line.replace(MARK, "")).join("\n"),
    marks: lines.flatMap((line, index) => (MARK.test(line) ? [[index + 1, MARK.exec(line)[1]]] : [])),
  };
}
