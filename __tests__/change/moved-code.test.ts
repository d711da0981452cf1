import { expect, test } from "@jest/globals";
import { indexMovedCode } from "../../src/change/moved-code.js";
import { changedFile } from "../support/changed-file.js";

const moved = (removed, added) =>
  indexMovedCode([changedFile("from.ts", removed, null), changedFile("to.ts", null, added)]);

test.each([
  ["check(user, order)", "if (!check(\n  user,\n  order)) deny();\n", true],
  ["check(user)", "recheck(user);\n", false],
  ["check(user)", "check(admin);\n", false],
  ["break;", "break;\n", false],
  ["return nil, err", "return nil, err\n", false],
])("%j was added in %j: %s", (text, added, expected) => {
  expect(moved(`${text}\n`, added).wasAdded(text)).toBe(expected);
});

test.each([
  ["indented anew", "check(user);\npay(order);\n", "  check( user );\n  pay(order);\n", true],
  ["in another order", "check(user);\npay(order);\n", "pay(order);\ncheck(user);\n", false],
  ["without their guard", "if (ok) pay(order);\nend();\n", "pay(order);\nend();\n", false],
  ["with another result", "check(user);\nreturn false;\n", "check(user);\nreturn true;\n", false],
  ["that are trivial", "return;\n}\n", "return;\n}\n", false],
])("whether lines %s only moved", (_, removed, added, expected) => {
  expect(moved(removed, added).onlyMoved("to.ts", [1, 2])).toBe(expected);
});

test("a line that lost its wrapper in place did not move", () => {
  const file = changedFile("a.ts", "if (ok) {\n  pay(order);\n}\n", "pay(order);\n");
  expect(indexMovedCode([file]).onlyMoved("a.ts", [1])).toBe(false);
});
