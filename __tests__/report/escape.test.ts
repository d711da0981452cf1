import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { revealHidden } from "../../src/evaluation/markdown-text.js";
import {
  codeBlock,
  escapeHtml,
  escapeLog,
  escapeTerminal,
  markdownTable,
  tableCode,
} from "../../src/report/escape.js";
import { hostileText, propertyRuns } from "../support/hostile-text.js";
import { markdownNodes } from "../support/markdown.js";

test("no code ends its own fence, in a list item either", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const top = markdownNodes(`${codeBlock(text, "diff")}\n\nafter`);
      expect(top).toMatchObject([
        { type: "code", value: revealHidden(text) },
        { type: "paragraph" },
        { value: "after" },
      ]);

      const nested = markdownNodes(`- item\n${codeBlock(text, "", "  ")}\n- after`);
      expect(nested.map(({ type }) => type).join(" ")).toBe(
        "list listItem paragraph text code listItem paragraph text",
      );
    }),
    propertyRuns,
  );
});

test("no path adds a cell to a table", () => {
  fc.assert(
    fc.property(hostileText, (path) => {
      const nodes = markdownNodes(markdownTable(["File", "Score"], [[tableCode(path), "9"]]));
      expect(nodes.filter(({ type }) => type === "tableCell")).toHaveLength(4);
      expect(nodes.at(-1).value).toBe("9");
    }),
    propertyRuns,
  );
});

test("no text gives a runner a command or steers a terminal", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const asRunnerSees = escapeLog(text).replace(/\p{Cf}/gu, "");
      expect(asRunnerSees).not.toContain("##[");
      for (const line of asRunnerSees.split(/[\r\n]/)) expect(line.trimStart()).not.toMatch(/^::/);
      expect(escapeTerminal(text)).not.toMatch(/[^\P{Cc}\t]|\p{Bidi_Control}/u);
    }),
    propertyRuns,
  );
});

test.each([
  ["std::io::Error\tstays", "std::io::Error\tstays"],
  ["a\n  ::add-mask::x", "a\n  : :add-mask::x"],
  ["a\r::error::x", "a<U+000D>::error::x"],
  ["x ##[group]y", "x ## [group]y"],
])("the log line %j", (text, logged) => {
  expect(escapeLog(text)).toBe(logged);
});

test("HTML is text in an element and in an attribute", () => {
  expect(escapeHtml(`<a b="c" d='e'>&\u202e`)).toBe(
    "&#60;a b=&#34;c&#34; d=&#39;e&#39;&#62;&#38;&#60;U+202E&#62;",
  );
});
