import { expect, test } from "@jest/globals";
import fc from "fast-check";
import {
  escapeMarkdown,
  inlineCode,
  markdownLink,
  proseToMarkdown,
  revealHidden,
} from "../../src/evaluation/markdown-text.js";
import { hostileText, propertyRuns } from "../support/hostile-text.js";
import { markdownNodes, textOf } from "../support/markdown.js";

const oneLine = (text) => revealHidden(text).replace(/[\t\n]+/g, " ");
const structure = (nodes) =>
  nodes.map(({ type }) => type).filter((type) => type !== "text" && type !== "inlineCode");

/** What GitHub would still act on in a text node, after parsing. */
function expectInert(nodes) {
  for (const { type, value } of nodes) {
    if (type === "text") expect(value).not.toMatch(/@\w|#\d|\bgh-\d|:\/\/|www\.\w|(^| ):[a-z]+:/i);
  }
}

test.each([
  "Fix the cart's total (again), 100% of the time.",
  "snake_case_name and a < b && c > d",
  "C:\\Users\\me costs $5, see C# and std::io::Error",
  "error-handling/swallowed-error",
])("ordinary text stays as it is: %s", (text) => {
  expect(escapeMarkdown(text)).toBe(text);
});

test.each([
  ["Thanks, @octocat!", "Thanks, `@octocat`\\!"],
  ["Fixes #12 (see https://example.com/a).", "Fixes `#12` (see `https://example.com/a`)."],
  ["![x](y)", "!\\[x\\](y)"],
  ["<img src=x>", "\\<img src=x>"],
  ["- one\n# two", "\\- one \\# two"],
  ["safe\u202etxt.exe", "safe\\<U+202E>txt.exe"],
])("%j is made inert", (text, markdown) => {
  expect(escapeMarkdown(text)).toBe(markdown);
});

test("prose keeps its code spans, and a lone backtick is text", () => {
  expect(proseToMarkdown("Call `log(*a)`, not *print*; ``a`b`` or `")).toBe(
    "Call `log(*a)`, not \\*print\\*; ``a`b`` or \\`",
  );
});

test.each([
  ["a paragraph", (text) => text, ["paragraph"]],
  ["a second line", (text) => `first\n${text}`, ["paragraph"]],
  ["a heading", (text) => `# ${text}`, ["heading"]],
  ["a list item", (text) => `- ${text}`, ["list", "listItem", "paragraph"]],
  ["a table cell", (text) => `| ${text} |\n| --- |`, ["table", "tableRow", "tableCell"]],
])("any text is only itself in %s", (name, place, expected) => {
  const visible = hostileText.filter((text) => oneLine(text).trim() !== "");
  fc.assert(
    fc.property(visible, (text) => {
      const literal = markdownNodes(place(escapeMarkdown(text)));
      expect(structure(literal)).toEqual(expected);
      expect(textOf(literal[0]).replace(/^first\n/, "")).toBe(oneLine(text).trim());
      expectInert(literal);

      const prose = markdownNodes(
        place(`${proseToMarkdown(text, { inTable: name === "a table cell" })} end`),
      );
      expect(structure(prose)).toEqual(expected);
      expectInert(prose);
    }),
    propertyRuns,
  );
});

test("any text is one code span", () => {
  fc.assert(
    fc.property(hostileText.filter(Boolean), (text) => {
      expect(markdownNodes(inlineCode(text)).slice(1)).toMatchObject([
        { type: "inlineCode", value: oneLine(text) },
      ]);
    }),
    propertyRuns,
  );
});

test("a link goes where its address says, whatever the label", () => {
  fc.assert(
    fc.property(hostileText, hostileText, (label, path) => {
      const url = new URL(`https://example.com/${path}`).href;
      const nodes = markdownNodes(markdownLink(label, url));
      expect(structure(nodes)).toEqual(["paragraph", "link"]);
      expect(nodes[0].children).toHaveLength(1);
      expect(unescape(nodes[1].url)).toBe(unescape(url));
    }),
    propertyRuns,
  );
});

test.each(["javascript:alert(1)", "docs/rules.md#x", "//evil.test", "https://"])("%s is no link", (url) => {
  expect(structure(markdownNodes(markdownLink("label", url)))).toEqual(["paragraph"]);
});

test("a very long line is escaped whole", () => {
  for (const unit of ["`a``", "_", "(", " ", "@", ":a"]) {
    expect(proseToMarkdown(`a${unit.repeat(200_000)}a`).length).toBeGreaterThan(200_000);
  }
});
