import { UNKNOWN_TEXT } from "../flow.js";
import { gathered } from "../lists.js";
import { fieldOf } from "./containers.js";
import { pasted, shortened } from "./taint.js";
import { mergeTaints } from "./taint-sets.js";
import { allTaints, constantOf, constantValue, textOf, UNKNOWN, type Value } from "./value.js";

const MAX_CONSTANT = 2_000;

/** Values in a row, each taint with the text on either side of it. */
export function concatenated(parts: readonly Value[]): Value {
  const texts = parts.map(textOf);
  if (parts.every((part) => constantOf(part) !== undefined)) {
    const whole = texts.join("");
    return whole.length <= MAX_CONSTANT ? constantValue(whole) : { taints: [], text: shortened(whole) };
  }
  const afters = [""];
  for (const text of texts.toReversed()) afters.push(shortened(text + afters.at(-1)));
  let before = "";
  const taints = gathered(parts, (part, index) => {
    const own = allTaints(part).map((taint) => pasted(taint, before, afters[parts.length - 1 - index] ?? ""));
    before = shortened(before + texts[index]);
    return own;
  });
  return { taints: mergeTaints(taints), text: before };
}

export function separated(parts: readonly Value[], separator: Value): Value {
  return concatenated(parts.flatMap((part, index) => (index === 0 ? [part] : [separator, part])));
}

/** `%s`, `%1$s`, `%(name)s`, `%<name>s`, `%{name}`, `{}`, `{0}` and `{name!r}`. */
const PLACEHOLDER =
  /%%|%(?:(\d+)\$|\[(\d+)\]|[(<](\w+)[)>])?[-+# 0]*\d*(?:\.\d+)?([a-zA-Z])|%?\{(\w*)[^{}\s"']*\}/g;
const NUMERIC = /^[diufFeEgGxXobt]$/;

/** A format with its values filled in. One that is not constant takes them at unknown places. */
export function formatted(format: Value, values: readonly Value[], named: Value): Value {
  const template = constantOf(format);
  if (typeof template !== "string") {
    const start = { taints: [], text: textOf(format).split(/[%{]/, 1)[0] + UNKNOWN_TEXT };
    const filled =
      values.length > 0 || named.contents?.fields.size
        ? concatenated([start, ...values, named, { taints: [], text: textOf(format) }])
        : UNKNOWN;
    return { taints: mergeTaints([...format.taints, ...filled.taints]), text: start.text };
  }
  const parts: Value[] = [];
  let [end, next] = [0, 0];
  for (const { 0: whole, 1: nth, 2: goNth, 3: name, 4: verb = "", 5: key, index } of template.matchAll(
    PLACEHOLDER,
  )) {
    if (whole === "%%") continue;
    const label = name ?? key ?? "";
    const position =
      (nth ?? goNth)
        ? Number(nth ?? goNth) - 1
        : /^\d+$/.test(label)
          ? Number(label)
          : label === ""
            ? next++
            : null;
    const value =
      position === null
        ? (fieldOf(named, label) ??
          (values[0] && (fieldOf(values[0], label) ?? { taints: values[0].taints })))
        : values[position];
    parts.push(constantValue(template.slice(end, index)), NUMERIC.test(verb) ? UNKNOWN : (value ?? UNKNOWN));
    end = index + whole.length;
  }
  return concatenated([...parts, constantValue(template.slice(end))]);
}
