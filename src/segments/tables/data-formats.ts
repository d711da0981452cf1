import type { Node } from "web-tree-sitter";
import { childrenOf, declare, field, type LanguageTable, leaf, type Reader } from "../table.js";
import { asName, named } from "../unit.js";

const unquoted = (node: Node | null | undefined) => node?.text.replace(/^["']|["']$/g, "") ?? "";
const isMultiline = (node: Node) => node.endPosition.row > node.startPosition.row;

/** Every top-level key is a unit, and so is a key below one when it holds a mapping: `jobs.build`. */
function key(holdsMapping: (value: Node) => boolean): Reader {
  return (node, { scope, parent }) => {
    const value = node.childForFieldName("value");
    const isMapping = value !== null && isMultiline(node) && holdsMapping(value);
    if (scope === "local" || (scope === "type" && !isMapping)) return null;
    const naming = named("properties", "Key", unquoted(field("key")(node)));
    if (scope === "type") return { ...naming, title: asName(`${parent?.title}.${naming.title}`) };
    return isMapping ? { ...naming, members: { body: value, scope: "type" } } : naming;
  };
}

export const json: LanguageTable = {
  units: { pair: key((value) => value.type === "object") },
  transparent: ["object"],
  isData: true,
};

/** A mapping in a top-level list goes by its first line: `Item name: Install nginx`. */
const listItem: Reader = (node, { scope }) => {
  const entry = scope === "file" ? node.firstNamedChild : null;
  if (entry?.lastNamedChild?.type !== "block_mapping") return null;
  return named("other", "Item", entry.text.split("\n", 1)[0] ?? "");
};

export const yaml: LanguageTable = {
  units: {
    block_mapping_pair: key((value) => value.lastNamedChild?.type === "block_mapping"),
    block_sequence_item: listItem,
  },
  transparent: ["document", "block_node", "block_mapping", "block_sequence"],
  lineComment: /^\s*#/,
  isData: true,
};

const topLevelKey: Reader = (node, { scope }) =>
  scope === "file" ? declare("properties", "Key", node.firstNamedChild) : null;
const table = leaf("other", "Table", (node) => node.firstNamedChild);

export const toml: LanguageTable = {
  units: { pair: topLevelKey, table, table_array_element: table },
  lineComment: /^\s*#/,
  isData: true,
};

const block: Reader = (node, { scope }) =>
  scope === "file"
    ? named(
        "other",
        "Block",
        childrenOf(node, "identifier", "string_lit")
          .map(({ text }) => text)
          .join(" "),
      )
    : null;

export const hcl: LanguageTable = {
  units: { attribute: topLevelKey, block },
  transparent: ["body"],
  isData: true,
};
