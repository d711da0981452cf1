import fc from "fast-check";

const FRAGMENTS = [
  ..."`*_~[]()<>!#|\\&$@:.-+=\"'/ \t\n\r",
  ...[
    "``",
    "```",
    "**",
    "__",
    "~~",
    "![",
    "](",
    "]:",
    "[^1]",
    "<!--",
    "<b>",
    "</script>",
    "&amp;",
    "&#64;",
    "---",
    "1.",
    "1)",
  ],
  ...[
    "a",
    "b1",
    "é",
    "😀",
    "@octocat",
    "#12",
    "GH-7",
    ":tada:",
    "www.",
    "evil.test",
    "https://",
    "a@b.test",
    "[x] ",
  ],
  ...["::", "##[", "\0", "\x1b[2J", "\x85", "\u00a0", "\u200b", "\u200d", "\u202e", "\u2028", "\ud83d"],
];

/** Strings dense in what Markdown, HTML, terminals and runners act on. */
export const hostileText = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 12 })
  .map((parts) => parts.join(""));

/** Seeded and quick. FUZZ_RUNS asks for a longer run with a fresh seed. */
export const propertyRuns = process.env.FUZZ_RUNS
  ? { numRuns: Number(process.env.FUZZ_RUNS) }
  : { numRuns: 200, seed: 20 };
