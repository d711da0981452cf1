import { expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { createRepository } from "../support/repository.js";

async function checklistFor(base, changes, subject) {
  const repository = createRepository(base);
  repository.git("switch", "--quiet", "--create", "work");
  repository.commit(changes, subject);
  const result = await runCli(["checklist", "--format", "json"], { cwd: repository.root });
  expect(result.code).toBe(0);
  const checklist = result.json();
  return { ...checklist, item: (id) => checklist.items.find((item) => item.id === id) };
}

test("request input in a LIKE string fails the injection item at its line, and asks for a hostile test", async () => {
  const route = (body) =>
    `router.get("/admin/members", requireAdmin, async (req, res) => {\n${body}  res.json(rows);\n});\n`;
  const checklist = await checklistFor(
    { "src/members.js": route('  const rows = await db.query("SELECT * FROM members");\n') },
    {
      "src/members.js": route(
        "  const name = req.query.name;\n  const rows = await db.query(`SELECT * FROM members WHERE name LIKE '%${name}%'`);\n",
      ),
      "test/members.test.js":
        'test("filters by name", async () => {\n  const { body } = await request(app).get("/admin/members?name=Ann");\n  expect(body).toHaveLength(1);\n});\n',
    },
    "Let admins filter members by name",
  );
  expect(checklist.changeTypes[0]).toBe("feature");
  expect(checklist.item("injection")).toMatchObject({
    state: "failed",
    evidence: [expect.stringMatching(/^src\/members\.js:3 /)],
  });
  expect(checklist.item("hostile-input-test")).toMatchObject({
    state: "failed",
    question: expect.stringContaining("hostile input"),
  });
  expect(checklist.item("route:src/members.js:1").question).toContain("GET /admin/members");
});

test("dropping a transaction for speed is a refactoring whose behaviour item fails for lost atomicity", async () => {
  const service = (body) => `export class PaymentService {\n  async checkout(order) {\n${body}  }\n}\n`;
  const steps = (client, indent) =>
    `${indent}await ${client}.payments.insert(order.payment);\n${indent}await ${client}.orders.update(order.id, { paid: true });\n`;
  const checklist = await checklistFor(
    {
      "src/payment-service.ts": service(
        `    await this.db.transaction(async (tx) => {\n${steps("tx", "      ")}    });\n`,
      ),
      "src/payment-service.test.ts":
        'test("checks out", async () => {\n  expect(await checkout()).toBe(true);\n});\n',
    },
    { "src/payment-service.ts": service(steps("this.db", "    ")) },
    "Speed up checkout by dropping the transaction",
  );
  expect(checklist.changeTypes).toEqual(["refactoring"]);
  expect(checklist.item("behaviour-preserved")).toMatchObject({
    state: "failed",
    evidence: [expect.stringMatching(/^src\/payment-service\.ts:[23] Atomicity is lost/)],
  });
  expect(checklist.item("tests-unedited").state).toBe("open");
});
