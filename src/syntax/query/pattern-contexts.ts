import type { GrammarId } from "../languages.js";

/**
 * Code to put around a pattern so that it parses as its author means it. `§` marks the pattern's place. The
 * first one in which it parses is taken: alone, Go reads `fmt.Println($A)` as a type conversion.
 */
const SCRIPT = [
  "§",
  "class _ {\n§\n}",
  "class _ {\n§\n_() {}\n}",
  "try {}\n§",
  "switch (_) {\n§\n}",
  "if (_) {}\n§",
];
const JSX = [...SCRIPT, "<_ § />"];
const C = ["void _() {\n§;\n}", "§", "void _() {\nswitch (_) {\n§\n}\n}"];

const CONTEXTS: Record<GrammarId, readonly string[]> = {
  typescript: SCRIPT,
  tsx: JSX,
  javascript: JSX,
  python: ["§", "try:\n  pass\n§", "§\ndef _(): pass", "if _:\n  pass\n§"],
  go: ["func _() {\n§\n}", "§\n", "func _() {\nswitch {\n§\n}\n}"],
  java: ["§", "§;", "class _ {\n§\n}", "§\nclass A {}", "try {}\n§", "switch (a) {\n§\n}"],
  kotlin: ["fun _() {\n§\n}", "§\n", "class A {\n§\n}", "§\nfun a() {}", "try {}\n§", "when (a) {\n§\n}"],
  swift: ["§", "class A {\n§\n}", "§\nfunc a() {}", "do {}\n§", "switch a {\n§\n}"],
  objc: [...C, "@implementation A\n§\n@end", "@interface A\n§\n@end", "void _() {\n@try {}\n§\n}"],
  c: C,
  cpp: [...C, "class A {\n§\n};", "void _() {\ntry {}\n§\n}"],
  csharp: [
    "class A { void a() {\n§;\n} }",
    "class A {\n§\n}",
    "§",
    "_ = §;",
    "try {}\n§",
    "switch (a) {\n§\n}",
  ],
  rust: ["fn a() {\n§;\n}", "§", "match a {\n§\n}"],
  ruby: ["§", "begin\n§\nend", "case a\n§\nend"],
  php: [
    "<?php §",
    "<?php §;",
    "<?php class A {\n§\n}",
    "<?php §\nfunction a() {}",
    "<?php try {}\n§",
    "<?php switch ($a) {\n§\n}",
  ],
  bash: ["§"],
  json: ["§", "{§}"],
  yaml: ["§"],
  toml: ["§\n"],
  hcl: ["§\n", "a = §\n"],
};

const KEY_AND_VALUE = /^["']?[\w$-]+["']?\s*(:(?!:)|=>)/;
const SCRIPT_PROPERTY = [/^["']?[\w$-]+["']?\s*:/, "({§})"] as const;
const NAMED_ARGUMENT = /^[\w$]+\s*=[^=]/;

/** Second readings. `verify=False` is an assignment, but also a keyword argument. */
const ALSO: Partial<Record<GrammarId, readonly (readonly [RegExp, string])[]>> = {
  typescript: [SCRIPT_PROPERTY],
  tsx: [SCRIPT_PROPERTY, [/^\w+=[{"]/, "<_ § />"]],
  javascript: [SCRIPT_PROPERTY, [/^\w+=[{"]/, "<_ § />"]],
  python: [
    [/^\w+=[^=]/, "_(§)"],
    [KEY_AND_VALUE, "{§}"],
  ],
  go: [[KEY_AND_VALUE, "var _ = T{§}"]],
  java: [
    [/^[\w$<>[\]. ]+ [\w$]+( =|;)/, "class A {\n§;\n}"],
    [/^@/, "§\nclass A {}"],
  ],
  kotlin: [
    [NAMED_ARGUMENT, "val a = b(§)"],
    [/^@/, "§\nfun a() {}"],
  ],
  swift: [[KEY_AND_VALUE, "a(§)"]],
  csharp: [
    [/^\[/, "§\nclass A {}"],
    [KEY_AND_VALUE, "a(§);"],
    [/\)\s*(\{|=>)/, "class A {\n§\n}"],
  ],
  ruby: [[KEY_AND_VALUE, "a(§)"]],
  php: [[KEY_AND_VALUE, "<?php [§];"]],
};

/** Patterns whose first word says where they belong. Elsewhere `catch ($E) {}` would read as a method. */
const LEADS = [
  [/^@?(catch|finally|except|rescue)\b/, /try|^do|^begin/],
  [/^(case|default)\b/, /switch/],
  [/^func \S/, /^§/],
] as const;

/** Lists of contexts. The pattern stands for the first reading that each list gives. */
export function contextsFor(language: GrammarId, pattern: string): (readonly string[])[] {
  const others = (ALSO[language] ?? []).filter(([shape]) => shape.test(pattern));
  const lead = LEADS.find(([shape]) => shape.test(pattern))?.[1];
  const first = CONTEXTS[language].filter((context) => lead?.test(context));
  return [[...first, ...CONTEXTS[language]], ...others.map(([, context]) => [context])];
}
