import type { SyntaxNode } from "../../syntax/syntax-node.js";
import type { ClassDefinition, FunctionDefinition, Input, Parameter, Term } from "../program.js";
import {
  arrayType,
  type ClassMembers,
  classOf,
  fieldsOf,
  genericType,
  INITIALIZER,
  importOf,
  joinMembers,
  primaryMembers,
  qualified,
} from "./class-based.js";
import { lombokMembers, withoutReconfigured } from "./java-shorthands.js";
import {
  call,
  childOf,
  childrenOf,
  closure,
  declare,
  dotted,
  fieldOf,
  functionDefinition,
  identifier,
  type Lowerer,
  type Lowering,
  lineOf,
  member,
  named,
  nothing,
  parameter,
  partsOf,
  positional,
  returned,
  together,
} from "./lowering.js";
import { mapperBody } from "./mybatis.js";

const nameOf = (node: SyntaxNode | undefined): string => childOf(node, "identifier")?.text ?? "";
const pathOf = (node: SyntaxNode): string[] =>
  (childOf(node, "scoped_identifier", "identifier")?.text ?? "").split(/\s*\.\s*/);

export function declaredType(node: SyntaxNode, lower: Lowering): Term | null {
  const type = fieldOf(node, "type");
  return !type || type.text === "var" ? null : lower.term(type);
}

/** With those on its elements, as in `List<@UUID String>`. */
function annotationsOf(node: SyntaxNode, lower: Lowering): Term[] {
  const [element, second] = partsOf(childOf(childOf(node, "generic_type"), "type_arguments"));
  return [childOf(node, "modifiers"), second ? undefined : element]
    .flatMap((holder) => childrenOf(holder, "annotation", "marker_annotation"))
    .map((each) => lower.term(each));
}

function parameterOf(node: SyntaxNode, lower: Lowering): Parameter {
  if (node.kind === "identifier") return parameter(node, node.text);
  const annotations = annotationsOf(node, lower);
  if (node.kind !== "spread_parameter")
    return parameter(node, nameOf(node), { type: declaredType(node, lower), annotations });
  const type = lower.term(partsOf(node).at(-2));
  return parameter(node, nameOf(partsOf(node).at(-1)), { type, annotations, rest: "positional" });
}

const parametersOf = (list: SyntaxNode | undefined, lower: Lowering): Parameter[] =>
  childrenOf(list, "formal_parameter", "spread_parameter", "identifier").map((each) =>
    parameterOf(each, lower),
  );

function method(node: SyntaxNode, lower: Lowering): FunctionDefinition {
  const body = childOf(node, "block", "constructor_body");
  const parameters = parametersOf(childOf(node, "formal_parameters"), lower);
  const annotations = annotationsOf(node, lower);
  return functionDefinition(node, {
    name: nameOf(node),
    parameters,
    annotations,
    resultType: declaredType(node, lower),
    body: body ? lower.term(body) : mapperBody(annotations, parameters),
    isPublic: !childOf(childOf(node, "modifiers"), "private"),
  });
}

function membersOf(node: SyntaxNode, lower: Lowering): Partial<ClassMembers> {
  switch (node.kind) {
    case "method_declaration":
      return { methods: [method(node, lower)] };
    case "constructor_declaration":
      return { constructors: [method(node, lower)] };
    case "static_initializer":
    case "block":
      return { methods: [functionDefinition(node, { name: INITIALIZER, body: lower.term(node) })] };
    case "enum_body_declarations":
      return bodyOf(node, lower);
    case "enum_constant":
      return { fields: [{ name: nameOf(node), type: null, value: nothing(lineOf(node)) }] };
    default:
      return { fields: fieldsOf(lower.term(node), annotationsOf(node, lower)) };
  }
}

const bodyOf = (body: SyntaxNode | undefined, lower: Lowering): ClassMembers =>
  joinMembers(partsOf(body).map((part) => membersOf(part, lower)));

function recordMembers(node: SyntaxNode, lower: Lowering): Partial<ClassMembers> {
  const header = childOf(node, "formal_parameters");
  if (!header) return {};
  const checks = childOf(childOf(childOf(node, "class_body"), "compact_constructor_declaration"), "block");
  return primaryMembers(node, nameOf(node), parametersOf(header, lower), lower.parts(checks));
}

const classDeclaration: Lowerer = (node, lower) => {
  const line = lineOf(node);
  const bases = childrenOf(node, "superclass", "super_interfaces", "extends_interfaces").flatMap((clause) =>
    lower.parts(childOf(clause, "type_list") ?? clause),
  );
  const annotations = annotationsOf(node, lower);
  const body = partsOf(node).at(-1) ?? node;
  const members = withoutReconfigured(body, bodyOf(body, lower));
  return classOf({
    name: nameOf(node),
    line,
    bases: node.kind === "enum_declaration" ? [named(line, "Enum"), ...bases] : bases,
    annotations,
    ...joinMembers([members, recordMembers(node, lower), lombokMembers(node, annotations, members)]),
  });
};

export function anonymousClass(body: SyntaxNode, base: Term, lower: Lowering): Term {
  const line = lineOf(body);
  const definition: ClassDefinition = {
    name: "",
    line,
    bases: [base],
    annotations: [],
    ...bodyOf(body, lower),
  };
  return { is: "class", line, definition };
}

const variables: Lowerer = (node, lower) => {
  const type = declaredType(node, lower);
  const declared = childrenOf(node, "variable_declarator").map((each) => {
    const value = childOf(each, "=") ? lower.term(partsOf(each).at(-1)) : null;
    return declare(
      lineOf(each),
      nameOf(each),
      value,
      type && childOf(each, "dimensions") ? arrayType(type) : type,
    );
  });
  return together(lineOf(node), declared);
};

const importDeclaration: Lowerer = (node, lower) => {
  const line = lineOf(node);
  const path = pathOf(node);
  if (childOf(node, "asterisk")) {
    lower.wildcards.push(path.join("."));
    return nothing(line);
  }
  if (!childOf(node, "static")) return importOf(line, path.join("."));
  const name = path.pop() ?? "";
  return declare(line, name, member({ is: "import", line, specifier: path.join(".") }, name));
};

const annotation: Lowerer = (node, lower) => {
  const input = (part: SyntaxNode): Input =>
    part.kind === "element_value_pair"
      ? { name: nameOf(part), value: lower.field(part, "value") }
      : positional(lower.term(part));
  const name = dotted(lineOf(node), pathOf(node));
  const inputs = childOf(node, "annotation_argument_list");
  return inputs ? call(node, name, partsOf(inputs).map(input)) : name;
};

const lambda: Lowerer = (node, lower) => {
  const [head, body] = partsOf(node);
  const parameters = head?.kind === "identifier" ? [parameterOf(head, lower)] : parametersOf(head, lower);
  const value = lower.term(body);
  return closure(
    functionDefinition(node, { parameters, body: body?.kind === "block" ? value : returned(value) }),
  );
};

export const javaDeclarations: Record<string, Lowerer> = {
  package_declaration: (node, lower) => {
    lower.namespace = pathOf(node).join(".");
    return nothing(lineOf(node));
  },
  import_declaration: importDeclaration,
  class_declaration: classDeclaration,
  interface_declaration: classDeclaration,
  enum_declaration: classDeclaration,
  record_declaration: classDeclaration,
  // Outside a class, as in a saved diff's hunk.
  method_declaration: (node, lower) => declare(lineOf(node), nameOf(node), closure(method(node, lower))),
  local_variable_declaration: variables,
  field_declaration: variables,
  constant_declaration: variables,
  lambda_expression: lambda,
  annotation,
  marker_annotation: annotation,

  type_identifier: identifier,
  integral_type: identifier,
  floating_point_type: identifier,
  boolean_type: identifier,
  void_type: identifier,
  scoped_type_identifier: (node, lower) =>
    qualified(lower.term(partsOf(node)[0]), partsOf(node).at(-1)?.text ?? ""),
  generic_type: (node, lower) =>
    genericType(lower.term(partsOf(node)[0]), lower.parts(childOf(node, "type_arguments"))),
  array_type: (node, lower) => arrayType(lower.term(partsOf(node)[0])),
  annotated_type: (node, lower) => lower.term(partsOf(node).at(-1)),
};
