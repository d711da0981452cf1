import { describe, expect, test } from "@jest/globals";
import { expectMarks, flowsIn } from "../support/flows.js";

const HEAD = 'const fs = require("fs"), path = require("path"), { exec } = require("child_process");';

const script = (code) => ({ "app.js": `${HEAD}\n${code}` });
const handler = (body, rest = "") => script(`${rest}\napp.get("/", async (req, res) => {\n${body}\n});`);

describe("values flow", () => {
  test.each([
    [
      "through text built in steps",
      'let line = "du "; line += "-s "; line += req.query.a;\nexec(line); // BAD command-injection',
    ],
    [
      "through a field, and not its neighbour",
      'const o = { a: req.query.a, b: "x" };\nexec(o.a); // BAD command-injection\nexec(o.b);',
    ],
    [
      "through a list, by position",
      'const l = ["a"]; l.push(req.query.a);\nexec(l[0]);\nexec(l[1]); // BAD command-injection',
    ],
    ["through an unknown key", "const o = {}; o[key] = req.query.a;\nexec(o.b); // BAD command-injection"],
    [
      "round a loop",
      'let a = "", b = "";\nwhile (more()) {\nexec(b); // BAD command-injection\nb = a; a = req.query.a; }',
    ],
    [
      "out of a callback",
      'let line = "";\nreq.body.names.forEach((name) => { line += name; });\nexec(line); // BAD command-injection',
    ],
    ["into a closure", "const a = req.query.a;\nfunction later() {\nexec(a); // BAD command-injection\n}"],
    [
      "into a handler of errors",
      'let a = "";\ntry { a = req.query.a; work(); } catch {\nexec(a); // BAD command-injection\n}',
    ],
    [
      "over a default",
      'exec({ tool: "ls", ...req.body }.tool); // BAD command-injection\nexec({ ...req.body, tool: "ls" }.tool);',
    ],
    ["out of a promise", "exec(await new Promise((done) => done(req.query.a))); // BAD command-injection"],
    ["but not past an assignment", 'let a = req.query.a; a = "ls";\nexec(a);'],
    [
      "nor through a map that drops them",
      'db.query(`SELECT * FROM t WHERE id IN (${req.body.ids.map(() => "?").join()})`);',
    ],
    ["nor through a look-up in a fixed table", 'const tools = { a: "ls" };\nexec(tools[req.query.a]);'],
    ["with a doubt through an unknown call", "exec(tidy(req.query.a)); // DOUBT command-injection"],
    ["but not into a member of what that gives", "const user = await load(req.query.a);\nexec(user.shell);"],
  ])("%s", (_, body) => expectMarks(handler(body)));
});

describe("a guard counts on its own path", () => {
  test.each([
    [
      "a fixed set",
      'const { a } = req.query;\nif (["x", "y"].includes(a)) exec(a);\nelse exec(a); // BAD command-injection',
    ],
    [
      "an early exit",
      "if (!TOOLS.has(req.query.a)) return;\nexec(req.query.a);\nexec(req.query.b); // BAD command-injection",
    ],
    [
      "a check with no effect",
      'const { a } = req.query;\nif (!TOOLS.has(a)) log("odd");\nexec(a); // BAD command-injection',
    ],
    [
      "a check that comes too late",
      "const { a } = req.query;\nexec(a); // BAD command-injection\nif (!TOOLS.has(a)) return;",
    ],
    ["a default", 'let { a } = req.query;\nif (a !== "up" && a !== "down") a = "up";\nexec("ip " + a);'],
    [
      "a switch",
      'const { a } = req.query;\nswitch (a) { case "x": case "y": exec(a); break;\ndefault: exec(a); } // BAD command-injection',
    ],
    ["an anchored class", 'const { a } = req.query;\nif (!/^[\\w-]+$/.test(a)) return;\nexec("du " + a);'],
    [
      "a class with no anchor",
      'const { a } = req.query;\nif (!/[\\w-]+/.test(a)) return;\nexec("du " + a); // BAD command-injection',
    ],
    ["an optional value", 'const { a } = req.query;\nif (a && !/^\\d+$/.test(a)) return;\nexec("du " + a);'],
    ["a flag", "const { a } = req.query;\nlet ok = false;\nif (TOOLS.has(a)) ok = true;\nif (ok) exec(a);"],
    [
      "each element",
      'for (const a of req.body.list) if (!TOOLS.has(a)) return;\nexec(req.body.list.join(" "));',
    ],
    [
      "its own base name",
      "const { a } = req.query;\nif (path.basename(a) !== a) return;\nfs.readFileSync(ROOT + a);\nexec(a); // BAD command-injection",
    ],
    [
      "one element of several",
      'if (req.body.list.some((a) => TOOLS.has(a)))\nexec(req.body.list.join(" ")); // BAD command-injection',
    ],
    [
      "a key that the sender chooses",
      "if (!TOOLS.has(req.query[req.query.k])) return;\nexec(req.query.a); // BAD command-injection",
    ],
    [
      "a swallowed refusal",
      "try { if (!TOOLS.has(req.query.a)) throw new Error(); } catch {}\nexec(req.query.a); // BAD command-injection",
    ],
    [
      "a list of what is forbidden",
      "if (BLOCKED.includes(req.query.a)) return;\nexec(req.query.a); // BAD command-injection",
    ],
    [
      "a flag that a closure sets",
      "let on = false;\nconst set = () => { on = true; };\nset();\nif (on) exec(req.query.a); // BAD command-injection",
    ],
    [
      "an unseen check of a piece",
      "if (!isRoute(req.query.a.slice(4))) return;\nexec(req.query.a); // DOUBT command-injection",
    ],
    [
      "a list of errors",
      'const errors = [];\nif (!TOOLS.has(req.body.a)) errors.push("odd");\nif (errors.length > 0) return;\nexec(req.body.a);\nexec(req.body.b); // BAD command-injection',
    ],
    [
      "a regex that is not understood",
      "if (!/^(ls|du) /.test(req.query.a)) return;\nexec(req.query.a); // DOUBT command-injection",
    ],
    [
      "a later verification",
      'const jwt = require("jsonwebtoken");\njwt.decode(req.query.a);\njwt.verify(req.query.a, key);\njwt.decode(req.query.b); // WHOLE unverified-jwt',
    ],
    ["a number", 'exec("kill " + Number(req.query.a));'],
    [
      "a resolved path",
      "const file = path.resolve(ROOT, req.query.a);\nif (!file.startsWith(ROOT + path.sep)) return;\nfs.readFileSync(file);",
    ],
    [
      "a path that is not resolved",
      "const file = ROOT + req.query.a;\nif (!file.startsWith(ROOT)) return;\nfs.readFileSync(file); // BAD path-traversal",
    ],
    [
      "a search for dots",
      'const { a } = req.query;\nif (a.indexOf("..") !== -1) return;\nfs.readFileSync(ROOT + a);\nexec(a); // BAD command-injection',
    ],
    [
      "a check that decoding undoes",
      'const { a } = req.query;\nif (a.includes("..")) return;\nfs.readFileSync(ROOT + decodeURIComponent(a)); // BAD path-traversal',
    ],
    [
      "escaping by hand",
      'res.send("<p>" + req.query.a.replace(/</g, "&lt;"));\nres.send("<p>" + req.query.b.replace("<", "")); // BAD html-injection',
    ],
    [
      "a constant condition",
      'const most = 10;\nexec(most * 2 > 5 ? "ls" : req.query.a);\nexec(most > 50 ? "ls" : req.query.a); // BAD command-injection',
    ],
    [
      "a counter is no constant",
      "let n = 0;\nfor (const each of list) n++;\nif (n > 5) exec(req.query.a); // BAD command-injection",
    ],
    ["an unseen check", "if (!isFine(req.query.a)) return;\nexec(req.query.a); // DOUBT command-injection"],
    [
      "an unseen check of no consequence",
      "if (isOdd(req.query.a)) count();\nexec(req.query.a); // BAD command-injection",
    ],
  ])("%s", (_, body) => expectMarks(handler(body)));
});

describe("a summary", () => {
  test.each([
    [
      "carries a value to the result",
      "exec(line(req.query.a)); // BAD command-injection",
      'const line = (a) => "du " + a;',
    ],
    ["invents none", "exec(line(req.query.a));", 'const line = (a) => (a ? "du" : "ls");'],
    ["keeps parameters apart", 'exec(first("ls", req.query.a));', "const first = (a, b) => a;"],
    [
      "reaches a sink",
      "run(req.query.a);",
      'function run(a) {\nexec("du " + a); // BAD command-injection\n}',
    ],
    ["is as trusted as its callers", 'run("tmp");', 'function run(a) { exec("du " + a); }'],
    [
      "finds a source in what is passed",
      "exec(nameIn(req)); // BAD command-injection",
      "const nameIn = (r) => r.query.a;",
    ],
    [
      "calls back",
      "give(req.query.a, (error, a) => exec(a)); // BAD command-injection",
      "function give(a, done) { done(null, a); }",
    ],
    [
      "keeps its caller's checks",
      "if (TOOLS.has(req.query.a)) run(req);",
      "function run(request) { exec(request.query.a); }",
    ],
    [
      "is not excused by its name",
      "exec(sanitize(req.query.a)); // BAD command-injection",
      "const sanitize = (a) => a.trim();",
    ],
    [
      "heeds a flag",
      "exec(read(req.query.a));\nexec(read(req.query.a, true)); // BAD command-injection",
      "function read(a, raw = false) { return raw ? a : Number(a); }",
    ],
    [
      "tests, and then asks another",
      "if (isTool(req.query.a)) exec(req.query.a);",
      "function isTool(a) { if (!TOOLS.has(a)) return false; return isOpen(); }",
    ],
    ["makes safe", 'exec("du " + clean(req.query.a));', 'const clean = (a) => a.replace(/[^\\w]/g, "");'],
    [
      "tests",
      "if (isWord(req.query.a)) exec(req.query.a);",
      "function isWord(a) { if (!/^\\w+$/.test(a)) return false; return true; }",
    ],
    [
      "tests nothing",
      "if (isWord(req.query.a)) exec(req.query.a); // BAD command-injection",
      "const isWord = (a) => a.length < 99;",
    ],
    [
      "throws",
      "insist(req.query.a);\nexec(req.query.a);",
      "function insist(a) { if (!TOOLS.has(a)) throw new Error(); }",
    ],
    [
      "never returns",
      "if (!TOOLS.has(req.query.a)) fail();\nexec(req.query.a);",
      "function fail() { throw new Error(); }",
    ],
    [
      "fills a list",
      'const l = []; add(l, req.query.a);\nexec(l.join(" ")); // BAD command-injection',
      "function add(l, a) { l.push(a); }",
    ],
    [
      "ends a recursion",
      "exec(deep(req.query.a, 3)); // BAD command-injection",
      "function deep(a, n) { return n ? deep(a, n - 1) : a; }",
    ],
    [
      "keeps a field",
      "new Job(req.query.a).run();",
      "class Job { constructor(a) { this.a = a; }\nrun() { exec(this.a); } } // BAD command-injection",
    ],
  ])("%s", (_, body, rest) => expectMarks(handler(body, rest)));

  test("leaves a doubt where no caller is seen", () =>
    expectMarks(script('exports.usage = (folder) => exec("du " + folder); // DOUBT command-injection')));

  test("takes a record's unquoted field for a number", () =>
    expectMarks(
      script(`const a = (user) => db.query("SELECT a FROM b WHERE c = " + user.id);
const b = (user) => db.query("SELECT a FROM b WHERE c = '" + user.name + "'"); // DOUBT sql-injection`),
    ));

  test("sees the fields of a class in a wrapper", () =>
    expectMarks(
      script(`var Image = (function () {
  function Image(file) { this.file = file; }
  Image.prototype.size = function () { exec("du " + this.file); }; // DOUBT command-injection
  return Image;
})();`),
    ));

  test.each([
    ["", "// BAD prototype-pollution"],
    ['if (key === "__proto__" || key === "constructor") continue;', ""],
  ])("sees a merge that calls itself, after %j", (guard, mark) =>
    expectMarks(
      handler(
        "merge({}, req.body);",
        `function merge(to, from) {\nfor (const key in from) { ${guard}\nif (typeof from[key] === "object") merge(to[key], from[key]);\nelse to[key] = from[key]; ${mark}\n} }`,
      ),
    ),
  );

  test("holds through a chain of 500 calls", () => {
    const chain = Array.from(
      { length: 500 },
      (_, index) => `function f${index}(a) { return f${index + 1}(a); }`,
    );
    return expectMarks(
      handler(
        "exec(f0(req.query.a)); // BAD command-injection",
        `${chain.join("\n")}\nfunction f500(a) { return a; }`,
      ),
    );
  });
});

test("a flow through other files has its steps, and quotes no string", async () => {
  const [{ flow, details }, ...others] = await flowsIn({
    "routes.js":
      'import { find } from "./store/index.js";\napp.get("/", (req) => {\n  const { name } = req.query;\n  return find(name);\n});',
    "store/index.js": 'export * from "./users.js";',
    "store/users.js":
      'export function find(name) {\n  const text = "SELECT hunter2 FROM u WHERE n = " + name;\n  return db.query(text);\n}',
  });
  expect(others).toEqual([]);
  expect(details).toContain("`req.query.name` reaches `db.query` through `find()`.");
  expect(flow.steps.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "routes.js:3",
    "routes.js:4",
    "store/users.js:2",
    "store/users.js:3",
  ]);
  expect(JSON.stringify(flow.steps)).not.toContain("hunter2");
});

test("each of 400 sinks in one function is found", async () => {
  const pairs = Array.from({ length: 400 }, (_, index) => `s += req.query.a${index};\ndb.query(s);`);
  expect(await flowsIn(handler(`let s = "SELECT * FROM t WHERE a = ";\n${pairs.join("\n")}`))).toHaveLength(
    400,
  );
});

test("a field of a bound list's element may be a number", () =>
  expectMarks({
    "Shop.cs": `public class Order { public List<Item> Items { get; set; } public string Note { get; set; } }
class Shop {
  [HttpPost("orders")]
  public void Save(Order order) {
    File.Create("/srv/" + order.Items.First().Id); // DOUBT path-traversal
    File.Create("/srv/" + order.Note.Trim()); // BAD path-traversal
  }
}`,
  }));

test("an overload is chosen by its types", () =>
  expectMarks({
    "Hasher.java": `class Hasher {
  String hash(Path file) throws Exception { return hash(Files.readString(file)); }
  String hash(String text) { return digest(text); }
  void tag(@RequestParam String name) throws Exception { hash(name); }
}`,
  }));

test("an administrator's choice of a folder is a doubt, and of SQL a fault", () =>
  expectMarks({
    "admin.py": `@app.route("/admin/folders")
@admin_required
def folders():
    open(request.args["a"])  # DOUBT path-traversal
    db.execute("SELECT a FROM b WHERE c = " + request.args["a"])  # BAD sql-injection
@app.route("/admin/open")
def opened():
    open(request.args["a"])  # BAD path-traversal
`,
  }));

test("a template's variable is no member of the request", () =>
  expectMarks({ "mail.html": "<p>{{ body|safe }}</p> {# DOUBT html-injection #}" }));

test.each([
  ["a.ts", "function pass(req: Request, next: Function) { next(req.query.a); }"],
  ["a.ts", "class A { done: Function; pass(req: Request) { this.done(req.query.a); } }"],
  [
    "a.js",
    'const fs = require("fs");\nconst key = (req) => fs.readFileSync("/keys/" + new URL(req.query.a).hostname);',
  ],
  [
    "a.php",
    `<?php foreach (explode(",", $_GET["a"]) as $i => $tag) $pdo->query("SELECT a FROM b WHERE c = :t" . $i);`,
  ],
  ["a.rb", "def back\n  redirect_to URI.parse(params[:to]).path\nend"],
  [
    "a.py",
    'from urllib.parse import urlparse\ndef back():\n    return redirect(urlparse(request.args["to"]).path)',
  ],
  [
    "a.go",
    'package a\nimport ("net/http"; "net/url")\nfunc back(w http.ResponseWriter, r *http.Request) { to, _ := url.Parse(r.FormValue("to")); http.Redirect(w, r, to.Path, 302) }',
  ],
])("a callback, a host, an index and a local path do no harm: %s", (path, code) =>
  expectMarks({ [path]: code }),
);

test("building a path counts under a folder, and until a helper has checked it", () =>
  expectMarks({
    "Store.java": `class Store {
  boolean isJar(@RequestParam String name) { return Paths.get(name).toString().endsWith(".jar"); } // DOUBT path-traversal
  File under(@RequestParam String name) { return new File(root, name); } // BAD path-traversal
  void unpack(ZipInputStream zip, Path root) throws Exception {
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      Path target = root.resolve(entry.getName());
      keepInside(root, target);
      Files.copy(zip, target);
    }
  }
  static void keepInside(Path root, Path path) { if (!path.normalize().startsWith(root)) throw new SecurityException(); }
}`,
    "back.rb": 'def back\n  redirect_to request.headers["Referer"]\nend',
  }));

test.each([
  [
    "an administrator's path",
    "if (!req.user.isAdmin) return;\nfs.readFileSync(req.query.a); // DOUBT path-traversal\nexec(req.query.a); // BAD command-injection",
  ],
  [
    "not on the other path",
    "if (req.user.isAdmin) audit();\nfs.readFileSync(req.query.a); // BAD path-traversal",
  ],
  [
    "a whole folder",
    "fs.readdirSync(req.query.a); // DOUBT path-traversal\nfs.readdirSync(ROOT + req.query.b); // BAD path-traversal",
  ],
  [
    "an echo of the body",
    'res.send("No such id: " + req.body.a); // DOUBT html-injection\nres.send("<p>" + req.body.b); // BAD html-injection',
  ],
  [
    "an agent of its own",
    'require("axios")({ url: req.query.a, httpAgent: filter() }); // DOUBT request-forgery',
  ],
  [
    "nothing in a list of keys, or a server's timer",
    "db.deleteAll(req.body.ids.map((id) => `key:${id}`));\nsetTimeout(req.query.a);",
  ],
])("what may be meant is a doubt: %s", (_, body) => expectMarks(handler(body)));

describe("a caveat is a doubt only at some sinks", () => {
  const BAG =
    "class Bag { put(key, value) { this.items[key] = value; } get(key) { return this.items[key]; } }";
  test.each([
    [
      "a value that another function keeps in an object",
      `const bag = new Bag(); bag.put("a", req.query.a);
      fs.readFileSync("files/" + bag.get("b")); // DOUBT path-traversal
      exec("du " + bag.get("a")); // BAD command-injection`,
      BAG,
    ],
    [
      "but not one that a helper hands back in a plain record",
      'fs.readFileSync("files/" + read(req.query.a).name); // BAD path-traversal',
      "const read = (name) => ({ name });",
    ],
    [
      "a part between slashes",
      `fs.readFileSync("files/" + last(req.query.a)); // DOUBT path-traversal
      fs.readFileSync("files/" + req.query.b.split("?")[0]); // BAD path-traversal
      exec("du " + last(req.query.c)); // BAD command-injection`,
      'const last = (name) => name.split("/").pop();',
    ],
    [
      "a value that starts as an address does",
      `if (req.query.a.startsWith("http")) fs.readFileSync(req.query.a); // DOUBT path-traversal
      if (req.query.b.startsWith("/srv")) fs.readFileSync(req.query.b); // BAD path-traversal`,
      "",
    ],
  ])("%s", (_, body, rest) => expectMarks(handler(body, rest)));
});

describe("what may well be safe is a doubt", () => {
  test.each([
    [
      "a value that is escaped on one path, but not one that is used both ways",
      `const name = req.query.a;
      res.send("<p>" + (typeof name === "string" ? escapeHtml(name) : name)); // DOUBT html-injection
      res.send("<p>" + escapeHtml(name) + name); // BAD html-injection
      exec("du " + (flag ? escapeHtml(name) : name)); // BAD command-injection`,
      "",
    ],
    [
      "a field of an object that a helper hands to a validator",
      `const form = { name: req.query.a };
      exec("du " + form.name); // BAD command-injection
      vet(form);
      exec("du " + form.name); // DOUBT command-injection`,
      'function vet(data) { ajv.validate("form", data); }',
    ],
    [
      "a path whose start a helper compares with what it is given",
      'if (begins(req.query.a, "http")) fs.readFileSync(req.query.a); // DOUBT path-traversal',
      "const begins = (text, start) => text.startsWith(start);",
    ],
    [
      "an address or a whole path that goes to the application's own function",
      `load(req.query.a, req.query.b);
      fetch(req.query.c); // BAD request-forgery`,
      `function load(address, path) {
        fetch(address); // DOUBT request-forgery
        fs.readFileSync(path); // DOUBT path-traversal
        fs.readFileSync("files/" + path); // BAD path-traversal
        fs.mkdirSync("files/" + path); // DOUBT path-traversal
      }`,
    ],
    [
      "an object's long way through functions",
      `const bag = new Bag(); bag.put(req.query.a);
      exec("du " + f1(bag)); // BAD command-injection
      exec("du " + f5(bag)); // DOUBT command-injection`,
      [
        "class Bag { put(name) { this.name = name; } }",
        "const f0 = (bag) => bag.name;",
        ...[1, 2, 3, 4, 5].map((n) => `const f${n} = (bag) => f${n - 1}(bag);`),
      ].join("\n"),
    ],
    [
      "a reply whose content type is not known",
      `res.set("Content-Type", type).send("<p>" + req.query.a); // DOUBT html-injection
      res.set("Content-Type", "text/html").send("<p>" + req.query.a); // BAD html-injection
      res.set("Age", "1").send("<p>" + req.query.a); // BAD html-injection`,
      "",
    ],
  ])("%s", (_, body, rest) => expectMarks(handler(body, rest)));
});

test("a router that is not imported is Vue's, which stays on the site", () =>
  expectMarks({
    "vue.js": "function go() { useRouter().push(useRoute().query.to); }",
    "next.js": `import { useRouter, useSearchParams } from "next/navigation";
      function go() { useRouter().push(useSearchParams().get("to")); } // BAD open-redirect`,
  }));

test("what a sink gives is not that sink again", () =>
  expectMarks(
    handler(
      `paging(req.query.a);
      new Function("a", "return a")(req.query.b);
      require(__dirname + "/" + req.query.c); // BAD path-traversal`,
      'const paging = require(folder + "/paging.js");',
    ),
  ));
