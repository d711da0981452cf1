import type { Node } from "web-tree-sitter";
import {
  child,
  childrenOf,
  container,
  field,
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

const LABELS = new Map([
  ["struct", "Struct"],
  ["enum", "Enum"],
  ["actor", "Actor"],
]);

const classLike: Reader = (node, place) => {
  const keyword = node.childForFieldName("declaration_kind")?.type ?? "";
  const read =
    keyword === "extension"
      ? container("Extension", { type: "extension" })
      : container(LABELS.get(keyword) ?? "Class");
  return read(node, place);
};

const boundName = (node: Node) => field("name", "bound_identifier")(node) ?? field("name")(node);

const property: Reader = (node, place) =>
  variables((inner) => [boundName(inner)], place.scope === "file" ? /\blet\b/ : /\bstatic let\b/)(
    node,
    place,
  );

function readCall(node: Node): Call {
  const callee = node.firstNamedChild;
  const isMember = callee?.type === "navigation_expression";
  const suffix = node.lastNamedChild;
  const values = childrenOf(suffix?.firstNamedChild, "value_argument").flatMap(
    (value) => value.lastNamedChild ?? [],
  );
  return {
    name: isMember ? field("suffix", "suffix")(callee) : callee?.type === "simple_identifier" ? callee : null,
    receiver: isMember ? callee.childForFieldName("target") : null,
    arguments: [...values, ...childrenOf(suffix, "lambda_literal")],
  };
}

export const swift: LanguageTable = {
  units: {
    import_declaration: imports,
    class_declaration: classLike,
    protocol_declaration: container("Protocol"),
    typealias_declaration: leaf("interface", "Type", child("type_identifier")),
    function_declaration: method(),
    protocol_function_declaration: method(),
    init_declaration: special("initializer", "init"),
    deinit_declaration: special("deinitializer", "deinit"),
    subscript_declaration: special("method", "subscript"),
    property_declaration: firstOf(assignedFunction(boundName, field("value")), property),
    protocol_property_declaration: property,
    call_expression: callback(readCall),
  },
  pragma: /^\s*(\/\/ ?(MARK:|swift-tools-version)|#(if|else|elseif|endif|warning|error)\b|#!)/,
  testMarker: /@Test\b/,
  testName: /^test/,
};
