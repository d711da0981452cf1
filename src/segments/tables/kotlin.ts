import type { Node } from "web-tree-sitter";
import {
  child,
  childrenOf,
  container,
  firstOf,
  imports,
  type LanguageTable,
  leaf,
  method,
  type Reader,
  special,
  variables,
} from "../table.js";
import { assignedFunction, type Call, callback } from "./callbacks.js";

const body = child("class_body", "enum_class_body");
const propertyName = (node: Node) => child("variable_declaration")(node)?.firstNamedChild;

const classLike: Reader = (node, place) => {
  const isInterface = node.children.some(({ type }) => type === "interface");
  const label = isInterface ? "Interface" : child("enum_class_body")(node) ? "Enum" : "Class";
  return container(label, { body })(node, place);
};

/** `get("/x") { … }` is a call of `get("/x")` with a lambda. */
function readCall(node: Node): Call {
  const first = node.firstNamedChild;
  const call = first?.type === "call_expression" ? first : node;
  const callee = call.firstNamedChild;
  const isMember = callee?.type === "navigation_expression";
  const values = childrenOf(child("value_arguments")(call), "value_argument");
  return {
    name: isMember ? callee.lastNamedChild : callee?.type === "identifier" ? callee : null,
    receiver: isMember ? callee.firstNamedChild : null,
    arguments: [...values, ...childrenOf(node, "annotated_lambda")].flatMap(
      (value) => value.lastNamedChild ?? [],
    ),
  };
}

export const kotlin: LanguageTable = {
  units: {
    package_header: imports,
    import: imports,
    class_declaration: classLike,
    object_declaration: container("Object", { body }),
    companion_object: container("Companion object", { body }),
    type_alias: leaf("interface", "Type", child("identifier")),
    function_declaration: method(),
    anonymous_initializer: special("initializer", "init"),
    secondary_constructor: special("initializer", "constructor"),
    property_declaration: firstOf(
      assignedFunction(propertyName, (node) => node.lastNamedChild),
      variables((node) => [propertyName(node)], /\bconst\b/),
    ),
    call_expression: callback(readCall),
  },
  pragma: /^(@file:|#!)|^\s*\/\/ ?(end)?region\b/,
  testMarker: /@(Test|ParameterizedTest|RepeatedTest|TestFactory)\b/,
  testName: /^test/,
};
