import { expect, test } from "@jest/globals";
import { treeSpans } from "../../src/syntax/tree-spans.js";
import { engine } from "../support/syntax.js";

const KEPT = 'function kept() { return `a${b("c")}` /* d */; }\n';

test.each([
  ["code that moves down", "javascript", `f("x");\n${KEPT}`, `// one\nf("x", 'y');\n${KEPT}${KEPT}`],
  ["code that becomes a comment", "javascript", `f("x");\n${KEPT}`, `/*\nf("x");\n*/\n${KEPT}`],
  ["code that becomes a string", "javascript", `f("x");\n${KEPT}`, `g(\`\nf("x");\n\`);\n${KEPT}`],
  ["a docstring that no longer starts its line", "python", '"a"\nx = "b"\n', 'y; "a"\nx = "b"\n'],
  ["a heredoc", "ruby", 'a = <<~T\n  x #{"y"}\nT\nb("c")\n', 'z\na = <<~T\n  x #{"y"}\nT\nb("c")\n'],
  ["a syntax error", "javascript", KEPT, `f("x;\n${KEPT}`],
])("another version changes no span of %s", async (_, language, one, other) => {
  const grammar = await engine.grammar(language);
  const parsed = (text) => ({ root: grammar.parse(text).rootNode, text });
  const spansOf = (text, twin) => treeSpans(parsed(text).root, text, language, twin);
  for (const [text, twin] of [
    [one, other],
    [other, one],
  ]) {
    expect(spansOf(text)).not.toEqual([]);
    expect(spansOf(text, parsed(twin))).toEqual(spansOf(text));
  }
});
