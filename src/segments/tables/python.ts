import {
  container,
  declareFunction,
  declareVariables,
  field,
  imports,
  type LanguageTable,
  method,
  type Reader,
  wrapper,
} from "../table.js";
import { nameless } from "../unit.js";

const statement: Reader = (node, place) => {
  const inner = node.firstNamedChild;
  if (inner?.type === "string") return place.scope === "file" ? nameless("other", "Docstring") : null;
  const name = inner?.type === "assignment" ? inner.childForFieldName("left") : null;
  if (name?.type !== "identifier") return null;
  if (inner?.childForFieldName("right")?.type === "lambda") return declareFunction(name);
  return declareVariables([name], /^[A-Z\d_]+$/.test(name.text), place);
};

/** `if TYPE_CHECKING:` and `try:` around nothing but imports. */
const guardedImports: Reader = (node, place) => {
  const block = node.childForFieldName("consequence") ?? node.childForFieldName("body");
  const onlyImports =
    place.scope === "file" && block?.namedChildren.every(({ type }) => /^(import_|comment)/.test(type));
  return onlyImports ? imports(node, place) : null;
};

export const python: LanguageTable = {
  units: {
    import_statement: imports,
    import_from_statement: imports,
    future_import_statement: imports,
    if_statement: guardedImports,
    try_statement: guardedImports,
    decorated_definition: wrapper(() => python, field("definition")),
    function_definition: method({
      __init__: "initializer",
      __new__: "initializer",
      __del__: "deinitializer",
    }),
    class_definition: container("Class"),
    expression_statement: statement,
  },
  pragma: /^(#!|# -\*-)/,
  testName: /^test/,
  lineComment: /^\s*#/,
};
