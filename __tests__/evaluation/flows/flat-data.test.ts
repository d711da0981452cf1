import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { flatten, unflatten } from "../../../src/evaluation/flows/flat-data.js";

test("plain data comes back equal", () => {
  const { data } = fc.letrec((inner) => ({
    data: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, undefined, true, false, 0, 1.5, Number.POSITIVE_INFINITY, "", "1", "a,b"),
      fc.array(inner("data"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("is", "line", "value"), inner("data"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(data, (value) => void expect(unflatten(flatten(value))).toEqual(value)),
    { seed: 1, numRuns: 1000 },
  );
});

test("a term that stands in two places stays one, however often that is nested", () => {
  let term = { is: "name" };
  for (let depth = 0; depth < 100; depth++) term = { is: "assign", target: term, value: [term] };
  const flat = flatten(term);
  const { target, value } = unflatten(flat);
  expect([target === value[0], flat.codes.length]).toEqual([true, 402]);
});
