import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { compactJson, renderJson } from "../../src/report/json.js";
import { hostileText, propertyRuns } from "../support/hostile-text.js";

test("pairs and line numbers take one line each, and the rest is indented", () => {
  const segment = {
    addedLines: [1, 2],
    findings: [],
    absent: undefined,
    rules: [{ rule: "a", score: 1 }],
    usage: {},
  };
  expect(renderJson({ segments: [segment] })).toBe(`{
  "segments": [
    {
      "addedLines": [1,2],
      "findings": [],
      "rules": [
        {"rule":"a","score":1}
      ],
      "usage": {}
    }
  ]
}
`);
});

test("any value reads back as JSON.stringify's would", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: hostileText, maxDepth: 3 }), (value) => {
      expect(JSON.stringify(JSON.parse(renderJson(value)))).toBe(JSON.stringify(value));
    }),
    propertyRuns,
  );
});

test.each([renderJson, compactJson])("printed JSON cannot steer a runner or a terminal", (render) => {
  const text = "###[error]x \x9b2J \u202e";
  expect(render({ text })).not.toMatch(/##\[|[\x9b\u202e]/);
  expect(JSON.parse(render({ text }))).toEqual({ text });
});
