import type { SyntaxNode } from "../../syntax/syntax-node.js";
import type { Term } from "../program.js";
import { lastNameOf, textOfLiteral } from "../terms.js";
import { augmentedAssignment, binaryExpression, unary } from "./javascript-operators.js";
import { arrayPattern, keyOf, objectPattern } from "./javascript-patterns.js";
import { checksElsewhere, withRouteChecks } from "./javascript-routes.js";
import { withSchemaMethods } from "./javascript-schemas.js";
import {
  assign,
  block,
  call,
  carrying,
  childOf,
  conditional,
  constant,
  dotted,
  fieldOf,
  identifier,
  ignored,
  inner,
  type Lowerer,
  type Lowering,
  lineOf,
  list,
  literal,
  member,
  named,
  nothing,
  number,
  opaque,
  parent,
  partsOf,
  positional,
  self,
  sequence,
  unescaped,
} from "./lowering.js";

/** Tags that only paste their values into the text. Any other exists to escape or bind them. */
const PASTING_TAGS = new Set([
  "String.raw",
  "dedent",
  "outdent",
  "endent",
  "oneLine",
  "stripIndent",
  "stripIndents",
]);
/** What compilers wrap around `require`. */
const INTEROP = /^_+(importDefault|importStar|interopRequire(Default|Wildcard)|toESM)$/;

export const importOf = (line: number, specifier: string): Term => ({
  is: "import",
  line,
  specifier: specifier.replace(/^node:/, ""),
});

/** An import is its own default, as it is for CommonJS. */
export const memberOf = (object: Term, name: string, line: number): Term =>
  object.is === "import" && name === "default" ? object : member(object, name, line);

const string: Lowerer = (node) => literal(lineOf(node), unescaped(node.text.slice(1, -1)));

const template: Lowerer = (node, lower) => {
  if (!childOf(node, "template_substitution")) return string(node, lower);
  const parts = partsOf(node).map((part) =>
    part.kind === "template_substitution" ? inner(part, lower) : literal(lineOf(part), unescaped(part.text)),
  );
  const line = lineOf(node);
  // With no text around it, the value is only converted.
  return parts.length === 1
    ? call(node, named(line, "String"), parts.map(positional))
    : { is: "text", line, parts };
};

const regex: Lowerer = (node) => ({
  is: "regex",
  line: lineOf(node),
  source: childOf(node, "regex_pattern")?.text ?? "",
  flags: childOf(node, "regex_flags")?.text ?? "",
});

const memberExpression: Lowerer = (node, lower) => {
  const parts = partsOf(node);
  const property = parts.at(-1) ?? node;
  const object = lower.term(parts[0]);
  // One name for the two spellings, so that `exports.f` finds what `module.exports.f` declared.
  if (object.is === "name" && object.name === "module" && property.text === "exports")
    return named(lineOf(node), "exports");
  return memberOf(object, property.text, lineOf(property));
};

const subscript: Lowerer = (node, lower) => {
  const parts = partsOf(node);
  const object = lower.term(parts[0]);
  const key = lower.term(parts.at(-1));
  const name = textOfLiteral(key);
  return name === null ? { is: "index", line: key.line, object, key } : memberOf(object, name, key.line);
};

function taggedTemplate(node: SyntaxNode, tag: SyntaxNode, text: SyntaxNode, lower: Lowering): Term {
  if (PASTING_TAGS.has(tag.text)) return template(text, lower);
  const line = lineOf(text);
  const items = partsOf(text).flatMap((part) =>
    part.kind === "template_substitution" ? [inner(part, lower)] : [],
  );
  const tagged = call(node, lower.term(tag), [positional({ is: "list", line, items })]);
  return { is: "other", line, parts: [tagged], carries: false };
}

const isThisArgument = (term: Term | undefined): boolean =>
  term?.is === "this" || (term?.is === "literal" && term.value === null);

/** Also `__dirname + "/a"` and `path.join(__dirname, "a")`, which mean `./a`. */
function specifierOf(term: Term | undefined): string | null {
  const isJoin = term?.is === "call" && /^(join|resolve)$/.test(lastNameOf(term) ?? "");
  const [folder, ...rest] = term && (isJoin || term.is !== "call") ? operandsOf(term) : [];
  if (folder?.is !== "name" || folder.name !== "__dirname") return textOfLiteral(term);
  const parts = rest.map(textOfLiteral);
  return parts.includes(null) ? null : [".", ...parts].join(isJoin ? "/" : "");
}

function operandsOf(term: Term): Term[] {
  if (term.is === "call") return term.inputs.map(({ value }) => value);
  if (term.is === "binary") return [term.left, term.right];
  return term.is === "text" ? term.parts.filter((part) => textOfLiteral(part) !== "") : [];
}

const callExpression: Lowerer = (node, lower) => {
  const parts = partsOf(node);
  const [first = node] = parts;
  const last = parts.at(-1);
  if (last?.kind === "template_string") return taggedTemplate(node, first, last, lower);
  const callee = lower.term(first);
  const values = lower.parts(childOf(node, "arguments"));
  const name = callee.is === "name" ? callee.name : "";
  const specifier = name === "require" || name === "import" ? specifierOf(values[0]) : null;
  if (specifier !== null) return importOf(lineOf(node), specifier);
  if (values[0]?.is === "import" && INTEROP.test(name)) return values[0];
  if (callee.is === "member" && isThisArgument(values[0])) {
    if (callee.name === "call") return call(node, callee.object, values.slice(1).map(positional));
    if (callee.name === "bind" && values.length === 1) return callee.object;
  }
  const made = call(node, callee, withRouteChecks(node, callee, values).map(positional));
  const checks = checksElsewhere(node, name, values[0]);
  return checks.length > 0 ? sequence(made.line, [...checks, made]) : withSchemaMethods(node, made);
};

const newExpression: Lowerer = (node, lower) =>
  call(node, inner(node, lower), lower.parts(childOf(node, "arguments")).map(positional), true);

const object: Lowerer = (node, lower) => {
  const entries = partsOf(node).map((entry) => {
    const [first, second] = partsOf(entry);
    if (entry.kind === "pair") return { key: keyOf(first, lower), value: lower.term(second) };
    if (entry.kind === "spread_element") return { key: null, value: lower.term(first) };
    const key = entry.kind === "method_definition" ? fieldOf(entry, "name") : entry;
    return { key: keyOf(key, lower), value: lower.term(entry) };
  });
  return { is: "record", line: lineOf(node), entries };
};

const jsxAttribute: Lowerer = (node, lower) => {
  const [name, value] = partsOf(node);
  if (!name || value?.kind !== "jsx_expression") return nothing(lineOf(node));
  return call(node, dotted(lineOf(node), ["jsx", name.text]), [positional(inner(value, lower))]);
};

/** Compilers write `(0, a.f)(x)` for a call of an import. */
const commaExpression: Lowerer = (node, lower) => {
  const parts = partsOf(node);
  return parts.length === 2 && parts[0]?.kind === "number" ? lower.term(parts[1]) : block(node, lower);
};

export const EXPRESSIONS: Record<string, Lowerer> = {
  identifier,
  shorthand_property_identifier: identifier,
  shorthand_property_identifier_pattern: identifier,
  import: identifier,
  this: self,
  super: parent,
  true: constant(true),
  false: constant(false),
  null: constant(null),
  undefined: constant(null),
  number,
  string,
  template_string: template,
  regex,
  array: list,
  object,
  object_pattern: objectPattern,
  array_pattern: arrayPattern,
  assignment_pattern: inner,
  object_assignment_pattern: inner,
  rest_pattern: inner,
  member_expression: memberExpression,
  subscript_expression: subscript,
  call_expression: callExpression,
  new_expression: newExpression,
  binary_expression: binaryExpression,
  unary_expression: unary,
  augmented_assignment_expression: augmentedAssignment,
  update_expression: (node, lower) => assign(inner(node, lower), nothing(lineOf(node))),
  ternary_expression: conditional,
  sequence_expression: commaExpression,
  parenthesized_expression: inner,
  await_expression: inner,
  // Generators mostly stand in for `await`.
  yield_expression: inner,
  spread_element: carrying,
  // A cast changes nothing when the code runs: `req.query.id as number` is still text.
  as_expression: inner,
  satisfies_expression: inner,
  non_null_expression: inner,
  type_assertion: (node, lower) => lower.term(partsOf(node).at(-1)),
  instantiation_expression: inner,
  jsx_element: opaque,
  jsx_attribute: jsxAttribute,
  jsx_closing_element: ignored,
  type_arguments: ignored,
};
