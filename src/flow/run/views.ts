import { templateKindOf } from "../../classify/templates.js";
import { memoOf } from "../module-memo.js";
import type { Module } from "../program.js";
import { amended, type Value } from "../values/value.js";
import { UNDECLARED } from "../vocabulary/name-pattern.js";
import type { Run } from "./run.js";
import { sourceValue } from "./sources.js";

/** The name that the vocabulary has for a value that a template is given. */
const GIVEN = "template.variable";
/** A page's and a component's scripts are programs of their own. */
const HOSTS = ["python", "ruby", "php"];

const isView = ({ language, path }: Module) => HOSTS.includes(language) && templateKindOf(path) !== null;

/** In a template, a name that nothing explains was given by the code that renders it. */
export function givenToView(run: Run, value: Value, name: string, line: number): Value {
  if (value.taints.length > 0 || !memoOf(run.scope.module, isView)) return value;
  const isUnexplained =
    name === "this" || (value.names?.join() === UNDECLARED + name && /^\$?[a-z_]/.test(name));
  if (!isUnexplained) return value;
  return amended(value, sourceValue(run, run.scope.meaningOf([GIVEN]).sources, name, line));
}
