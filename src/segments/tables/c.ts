import type { Node } from "web-tree-sitter";
import {
  container,
  type Declaration,
  declare,
  declareFunction,
  declareVariables,
  type FunctionType,
  field,
  imports,
  type LanguageTable,
  leaf,
  namespace,
  type Place,
  type Reader,
  wrapper,
} from "../table.js";
import { named } from "../unit.js";
import { quotedName } from "./callbacks.js";

const NAMES = /identifier$|^(destructor_name|operator_name|operator_cast|template_function|primitive_type)$/;
const TEST_MACRO = /^((TYPED_)?TEST(_[FP]|_CASE\w*)?|SCENARIO|BOOST_\w+_TEST_CASE|TEMPLATE_TEST_CASE)$/;

/** Peels `*`, `[]`, `()` and `= …` off a declarator. It is a function when `()` is what binds to the name. */
export function declared(declarator: Node | null | undefined): { name: Node; isFunction: boolean } | null {
  let isFunction = false;
  for (let node = declarator; node; node = node.childForFieldName("declarator") ?? node.lastNamedChild) {
    if (NAMES.test(node.type)) return { name: node, isFunction: isFunction || node.type === "operator_cast" };
    isFunction = node.type === "function_declarator";
  }
  return null;
}

function functionNamed(qualified: Node, { parent }: Place): Declaration {
  let name = qualified;
  let receiver: string | undefined;
  for (
    let inner = field("name")(name);
    inner && name.type === "qualified_identifier";
    inner = field("name")(name)
  ) {
    receiver = field("scope")(name)?.text.split("<")[0];
    name = inner;
  }
  const text = name.type === "operator_cast" ? (name.text.split("(")[0] ?? "") : name.text;
  const isConstructor = text === (receiver ?? (parent?.type === "interface" && parent.symbol));
  const type: FunctionType = text.startsWith("~")
    ? "deinitializer"
    : isConstructor
      ? "initializer"
      : "method";
  return { ...declareFunction(name, type, text), receiver };
}

const definition: Reader = (node, place) => {
  const declarator = node.childForFieldName("declarator");
  const found = declared(declarator);
  // In a function, or without parameters, this is a misread macro such as `FOR_EACH(x) { … }`.
  if (!found?.isFunction || (place.scope === "local" && place.parent?.title)) return null;
  if (!TEST_MACRO.test(found.name.text)) return functionNamed(found.name, place);
  const words = declarator?.childForFieldName("parameters")?.namedChildren.map(({ text }) => text) ?? [];
  return named("test", "Test", words.join("."));
};

/** `TEST_CASE("adds tax") { … }` parses as a call, and then a block. */
const testCase: Reader = (node, _, next) => {
  const call = next?.type === "compound_statement" ? node.firstNamedChild : null;
  const title =
    call && TEST_MACRO.test(field("function")(call)?.text ?? "") && field("arguments")(call)?.firstNamedChild;
  return title ? { ...quotedName("test", "Test", title), lastNode: next } : null;
};

const LABELS = new Map([
  ["struct_specifier", "Struct"],
  ["class_specifier", "Class"],
  ["union_specifier", "Union"],
  ["enum_specifier", "Enum"],
]);

function typeWithBody(type: Node | null, alias: Node | undefined, place: Place): Declaration | null {
  const label = LABELS.get(type?.type ?? "");
  if (!type || !label || !type.childForFieldName("body")) return null;
  // A specialisation goes by the name of its template, since its arguments can fill several lines.
  const name = () => field("name", "name")(type) ?? type.childForFieldName("name") ?? alias;
  const read = label === "Enum" ? leaf("interface", label, name) : container(label, { name });
  const declaration = read(type, place);
  // The name of a `typedef` comes last, which says nothing of where the type starts.
  return declaration && { ...declaration, nameNode: type };
}

const typeDefinition: Reader = (node, place) => {
  const name = declared(node.childForFieldName("declarator"))?.name;
  const type = typeWithBody(node.childForFieldName("type"), name, place);
  return type ?? (place.scope === "local" ? null : declare("interface", "Type", name));
};

const declaration: Reader = (node, place) => {
  const declarators = node.childrenForFieldName("declarator");
  const found = declarators.flatMap((declarator) => declared(declarator) ?? []);
  const [first] = found;
  const type = typeWithBody(node.childForFieldName("type"), first?.name, place);
  if (type || !first) return type;
  if (declarators[0]?.childForFieldName("value")?.type === "lambda_expression")
    return declareFunction(first.name);
  if (place.scope === "local") return null;
  if (first.isFunction) return functionNamed(first.name, place);
  const modifiers = node.text.slice(0, first.name.startIndex - node.startIndex);
  const isConstant = (place.scope === "file" ? /\bconst(expr)?\b/ : /\bconstexpr\b|\bstatic const\b/).test(
    modifiers,
  );
  return declareVariables(
    found.map(({ name }) => name),
    isConstant,
    place,
  );
};

const specifier: Reader = (node, place) => typeWithBody(node, undefined, place);
const outsideFunctions =
  (read: Reader): Reader =>
  (node, place) =>
    place.scope === "local" ? null : read(node, place);
const last = wrapper(
  () => c,
  (node) => node.lastNamedChild,
);

/** Also C++, whose grammar extends this one. */
export const c: LanguageTable = {
  units: {
    preproc_include: imports,
    using_declaration: imports,
    preproc_def: outsideFunctions(leaf("constants", "Macro")),
    preproc_function_def: outsideFunctions(leaf("constants", "Macro")),
    function_definition: definition,
    expression_statement: testCase,
    declaration,
    field_declaration: declaration,
    type_definition: typeDefinition,
    alias_declaration: outsideFunctions(leaf("interface", "Type")),
    concept_definition: leaf("interface", "Concept"),
    struct_specifier: specifier,
    class_specifier: specifier,
    union_specifier: specifier,
    enum_specifier: specifier,
    namespace_definition: namespace("Namespace"),
    template_declaration: last,
    friend_declaration: last,
  },
  transparent: ["linkage_specification", "declaration_list"],
  pragma:
    /^\s*#\s*(pragma|if|ifdef|ifndef|elif|else|endif|undef|error|warning)\b|^[A-Z][A-Z\d_]+\s*$|^extern "C" \{/,
};
