import type { Node } from "web-tree-sitter";
import { childrenOf, field, imports, type LanguageTable, method, variables } from "../table.js";

const isSourcing = (node: Node) => /^(source|\.)$/.test(node.childForFieldName("name")?.text ?? "");

export const bash: LanguageTable = {
  units: {
    function_definition: method(),
    command: (node, place) => (place.scope === "file" && isSourcing(node) ? imports(node, place) : null),
    variable_assignment: variables((node) => [node.childForFieldName("name")]),
    declaration_command: variables(
      (node) => childrenOf(node, "variable_assignment").map(field("name")),
      /^(readonly|declare -\w*r)/,
    ),
  },
  pragma: /^(#!|set [-+]\w|shopt )/,
  testName: /^test/,
};
