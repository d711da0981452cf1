import type { Node } from "web-tree-sitter";
import {
  childrenOf,
  container,
  declareVariables,
  field,
  firstOf,
  imports,
  type LanguageTable,
  method,
  type Reader,
  readNode,
} from "../table.js";

import { assignedFunction, type Call, callback } from "./callbacks.js";

const argumentsOf = (node: Node) => node.childForFieldName("arguments")?.namedChildren ?? [];

function readCall(node: Node): Call {
  const block = node.childForFieldName("block");
  return {
    name: node.childForFieldName("method"),
    receiver: node.childForFieldName("receiver"),
    arguments: [...argumentsOf(node), ...(block ? [block] : [])],
  };
}

/** Calls that stand for declarations: `require`, `attr_reader`, and `private def …`. */
const declarativeCall: Reader = (node, place) => {
  const name = place.scope === "local" ? "" : (node.childForFieldName("method")?.text ?? "");
  if (/^(require|require_relative|autoload)$/.test(name)) return imports(node, place);
  if (/^attr_(reader|writer|accessor)$/.test(name)) {
    return declareVariables(argumentsOf(node), false, place);
  }
  const [definition] = name
    ? childrenOf(node.childForFieldName("arguments"), "method", "singleton_method")
    : [];
  return definition ? readNode(ruby, definition, place) : null;
};

const constant: Reader = (node, place) => {
  const name = node.childForFieldName("left");
  return name?.type === "constant" ? declareVariables([name], true, place) : null;
};

export const ruby: LanguageTable = {
  units: {
    class: container("Class"),
    module: container("Module"),
    singleton_class: container("Singleton class", { type: "extension", name: () => null }),
    method: method({ initialize: "initializer" }),
    singleton_method: method(),
    assignment: firstOf(assignedFunction(field("left"), field("right")), constant),
    call: firstOf(declarativeCall, callback(readCall)),
  },
  pragma: /^#(!| (frozen_string_literal|encoding|typed):)/,
  testName: /^test_/,
  lineComment: /^\s*#/,
};
