import { expect, test } from "@jest/globals";
import { acmeFile, exported, FLOW_SETUP, reviewFlows } from "../../support/flow-review.js";
import { RULES, ruleFile } from "../../support/project.js";

const RUNNER = { "runner.js": acmeFile(...exported("launch(text)", "acme.run(text);")) };
const handing = (argument) => ({
  "a.js": acmeFile(
    'import { launch } from "./runner.js";',
    ...exported("start(name)", `launch(${argument});`),
  ),
});

test.each([
  '"SELECT * FROM users WHERE id = " + name',
  `"Select id from users where name like " + name + "."`,
  '"insert into tags values (" + name + ")"',
  `"'" + name + "'"`,
  '"%" + name + "%"',
  '"<b>" + name + "</b>"',
  '"show(" + name + ")"',
  '"git clone " + name',
  '"/usr/bin/convert " + name + " out.png"',
  '"Get-Item " + name',
  '"C:\\\\tools\\\\zip.exe " + name',
  'process.env.TOOL + " " + name',
  'name + " --version"',
  'name + " | wc"',
])("a parameter in %s is followed into an unchanged file", async (argument) => {
  const { found, reads } = await reviewFlows(RUNNER, handing(argument));
  expect([found, reads]).toEqual([["a.js:4 6"], ["list", ["runner.js"]]]);
});

test.each(["name", '"Cannot read " + name', 'name + " is missing."', 'name + "/cache"'])(
  "no file is read for a parameter in %s",
  async (argument) => {
    expect((await reviewFlows(RUNNER, handing(argument))).reads).toEqual([]);
  },
);

test("a source is followed into an unchanged file in any text, and a parameter into a changed one", async () => {
  expect((await reviewFlows(RUNNER, handing('"Cannot read " + acme.form.name'))).found).toEqual(["a.js:4 9"]);
  const { found } = await reviewFlows({}, { ...RUNNER, ...handing('"Cannot read " + name') });
  expect(found).toEqual(["runner.js:3 6"]);
});

const rules = { ...FLOW_SETUP, [`${RULES}/statement.md`]: ruleFile("taint: { from: form, to: sql }") };
const BUILDER = {
  "build.js": acmeFile(
    ...exported("build()", 'return "select * from t where a = " + acme.form.name;'),
    ...exported("options()", "return { text: build() };"),
    ...exported("field()", "return acme.form.name;"),
  ),
};

function reviewUse(statement) {
  const text = acmeFile(
    'import { build, options, field } from "./build.js";',
    ...exported("start()", statement),
  );
  return reviewFlows(BUILDER, { "a.js": text }, { rules });
}

test.each([
  ["db.get(build());", 8],
  ["db.get(options().text);", 8],
  ['db.get("select * from t where a = " + tidy(field()));', 6],
  ["acme.run(tidy(field()));", 6],
])("the file that may give a source to %s is read", async (statement, score) => {
  expect((await reviewUse(statement)).found).toEqual([`a.js:4 ${score}`]);
});

test.each(["db.get(tidy(field()));", "/^select/.exec(build());"])(
  "no file is read for %s",
  async (statement) => {
    expect((await reviewUse(statement)).reads).toEqual([]);
  },
);
