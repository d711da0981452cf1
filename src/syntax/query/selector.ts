import type { Query } from "./types.js";

const COMBINATORS: Record<string, (left: Query) => Query> = {
  " ": (left) => ({ inside: { all: [left], stopBy: "end" } }),
  ">": (left) => ({ inside: left }),
  "+": (left) => ({ follows: left }),
  "~": (left) => ({ follows: { all: [left], stopBy: "end" } }),
};

/** Reads a `kind` that is written as a CSS selector, such as `call_expression > identifier`. Throws on bad syntax. */
export function parseSelector(selector: string): Query {
  let rest = selector.trim();

  function take(form: RegExp): string | undefined {
    const match = form.exec(rest);
    rest = rest.slice(match?.[0].length ?? 0);
    return match ? (match[1] ?? match[0]) : undefined;
  }

  function list(): Query {
    const any = [chain()];
    while (take(/^\s*,\s*/)) any.push(chain());
    return { any };
  }

  function chain(): Query {
    let query = compound();
    for (;;) {
      const combine = COMBINATORS[take(/^\s*([>+~])\s*/) ?? take(/^( )\s*(?=[\w:])/) ?? ""];
      if (!combine) return query;
      query = { ...compound(), ...combine(query) };
    }
  }

  function compound(): Query {
    const kind = take(/^\w+/);
    const all: Query[] = kind ? [{ kind: [kind] }] : [];
    for (let name = take(/^:([\w-]+)\(\s*/); name; name = take(/^:([\w-]+)\(\s*/)) {
      all.push(pseudoClass(name));
      if (!take(/^\s*\)/)) throw new Error(`\`:${name}(\` is not closed`);
    }
    if (all.length === 0) throw new Error(`a kind is missing before "${rest}"`);
    return { all };
  }

  function pseudoClass(name: string): Query {
    if (name === "is") return list();
    if (name === "not") return { not: list() };
    if (name === "has") return { has: { stopBy: take(/^>\s*/) ? "neighbor" : "end", ...list() } };
    if (name !== "nth-child" && name !== "nth-last-child") throw new Error(`\`:${name}\` is not known`);
    const position = take(/^[\dn+\s-]+/) ?? "";
    return {
      nthChild: { position, reverse: name === "nth-last-child", ofRule: take(/^of\s+/) ? list() : undefined },
    };
  }

  const query = list();
  if (rest !== "") throw new Error(`"${rest}" cannot be read`);
  return query;
}
