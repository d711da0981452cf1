import { lines, reviewByPack } from "../support/pack-review.js";
import { passwordOf } from "../support/secrets.js";

const python = (...body) => lines("def run(path, items=None):", ...body.map((line) => `    ${line}`));
const js = (...body) => lines("async function run(req, kind) {", ...body, "}");
const cases = (...body) => js("switch (kind) {", ...body, "}");
const java = (...body) => lines("class A {", "void work() {", ...body, "}", "}");
const route = (line) => lines('app.get("/a", requireLogin, a);', 'app.get("/b", requireLogin, b);', line);
const goRows = (body) =>
  lines("package a", "func run() {", 'rows, _ := db.Query("SELECT 1")', "for rows.Next() {", body, "}", "}");
const goReply = (method, use = "") =>
  lines(
    "package a",
    "func run() int {",
    `req, _ := http.NewRequest("${method}", address, nil)`,
    "res, _ := client.Do(req)",
    use,
    "return res.StatusCode",
    "}",
  );
const sleep = "try { Thread.sleep(5); } catch (InterruptedException e) { log(e); }";

/** A file, and the rule, severity and score of each finding in it. */
const GRADES = [
  ["a.js", js("try { await orders.save(req); } catch (e) {}"), "swallowed-error should-fix 6"],
  ["a.js", js("try { player.focus(); } catch (e) {}"), "swallowed-error nit 5"],
  ["a.rb", lines("def run", "  order.save!", "rescue", "end"), "swallowed-error should-fix 6"],
  ["a.py", python("try:", "    font.bold()", "except Exception:", "    pass"), "swallowed-error nit 5"],
  ["A.java", java(`while (true) { ${sleep} }`), "lost-interrupt should-fix 6"],
  ["A.java", java(sleep), "lost-interrupt nit 5"],
  ["a.ts", js('use(req.searchParams.get("id")!);'), "forced-unwrap should-fix 6"],
  ["a.kt", lines("fun run() = items.find { it.isOpen }!!"), "forced-unwrap nit 5"],
  ["A.java", java("var in = new FileReader(path);", "in.read();"), "unclosed-resource should-fix 6"],
  ["A.java", java("var in = new FileReader(path);", "parser.take(in);"), "unclosed-resource nit 5"],
  [
    "A.java",
    java("var in = new FileInputStream(path);", "channel = in.getChannel();"),
    "unclosed-resource nit 5",
  ],
  ["a.py", python("file = open(path)", "print(file.read())"), "unclosed-resource should-fix 6"],
  ["a.py", python("requests.get(URL)"), "missing-timeout should-fix 6"],
  ["a.py", lines("def main():", "    requests.get(URL)"), "missing-timeout nit 5"],
  ["a.py", lines("def add(seen=[]):", "    seen.append(1)"), "mutable-default should-fix 9"],
  ["a.py", lines("def count(seen=[]):", "    return len(seen)"), "mutable-default nit 5"],
  [
    "a.py",
    lines("def add(seen=[]):", "    seen = list(seen)", "    seen.append(1)"),
    "mutable-default nit 5",
  ],
  ["a.py", python("def add(seen=[]):", "    seen.append(1)"), "mutable-default nit 5"],
  ["a.py", python("return len(path) is 0"), "identity-comparison must-fix 6"],
  ["a.py", python("return len(path) is 1000"), "identity-comparison must-fix 9"],
  [
    "A.cs",
    lines("class A { int Size { set { Fit(value); } }", "void Redo() { Size = Size; } }"),
    "no-effect should-fix 6",
  ],
  [
    "A.cs",
    lines("class A { int Size { get; set; }", "A(int size) { Size = Size; } }"),
    "no-effect should-fix 9",
  ],
  [
    "a.php",
    lines("<?php", "#[NoReturn]", "function dd($value) {", "  var_dump($value);", "}"),
    "debugger nit 5",
  ],
  ["a.py", python("path = path"), "no-effect should-fix 9"],
  ["a.py", python("if items:", "    path = path", "else:", "    path = HOME"), "no-effect nit 5"],
  ["A.cs", lines("class A { async void Run() { await Go(); } }"), "async-void should-fix 6"],
  [
    "A.cs",
    lines("class A { void Run() { all.ForEach(async x => await Go(x)); } }"),
    "async-void should-fix 7",
  ],
  [
    "a.php",
    lines("<?php", "switch ($kind) {", "case 'a': $notes[] = 1;", "case 'b': $notes[] = 2;", "}"),
    "switch-fallthrough nit 5",
  ],
  ["a.js", lines(`// "password": "${passwordOf(3)}",`), "hardcoded-secret must-fix 6"],
  ["a.php", lines("<?php", "$user->password = md5($password);"), "weak-hash must-fix 6"],
  ["a.php", lines("<?php", "$row = ['password' => sha1($password)];"), "weak-hash must-fix 6"],
  ["a.php", lines("<?php", "$signature = md5($query . $secret);"), "weak-hash nit 5"],
  [
    "a.php",
    lines(
      "<?php",
      "function hashPassword($password, $old) {",
      "  return $old ? sha1($password) : password_hash($password, null);",
      "}",
    ),
    "weak-hash must-fix 6",
  ],
  ["A.cs", lines("class A { async Task Run() { db.SaveChangesAsync(); } }"), "missing-await should-fix 7"],
  ["A.cs", lines("class A { async Task Run() { ArchiveAsync(); } }"), "missing-await should-fix 6"],
  ["a.js", js("const resetToken = Math.random();"), "weak-randomness must-fix 6"],
  [
    "a.js",
    lines(
      "function generatePassword() {",
      "  const length = Math.random() * 9 + 24;",
      "  return crypto.randomBytes(length);",
      "}",
    ),
    "weak-randomness nit 5",
  ],
  ["a.go", goRows("rows.Scan(&id)"), "unclosed-resource nit 5"],
  ["a.go", goRows("if rows.Scan(&id) != nil { return }"), "unclosed-resource should-fix 6"],
  ["a.go", goReply("GET"), "unclosed-resource should-fix 8"],
  ["a.go", goReply("GET", "io.ReadAll(res.Body)"), "unclosed-resource should-fix 6"],
  ["a.go", goReply("HEAD"), "unclosed-resource nit 5"],
  [
    "A.cs",
    lines("class A { Task<Stream> Get() {", "var s = File.OpenRead(path);", "return Wrap<Stream>(s); } }"),
    "unclosed-resource nit 5",
  ],
  ["A.java", java("for (var k : map.keySet()) map.remove(k);"), "changed-while-iterating should-fix 6"],
  [
    "A.java",
    java("var map = new HashMap<>(given);", "for (var k : map.keySet()) map.remove(k);"),
    "changed-while-iterating should-fix 8",
  ],
  [
    "A.java",
    java("List<Order> orders = load();", "for (var each : orders) orders.remove(each);"),
    "changed-while-iterating should-fix 8",
  ],
  ["A.java", java("for (var k : cache.keys()) cache.remove(k);"), "changed-while-iterating nit 5"],
  ["a.js", js("debugger;"), "debugger should-fix 9"],
  ["a.js", lines("function dbg(value) {", "  debugger;", "  return value;", "}"), "debugger nit 5"],
  [
    "a.py",
    python("if not path:", '    helper.send_error("none")', "copy(path)"),
    "no-return-after-error nit 5",
  ],
  [
    "a.go",
    lines("package a", "/*", `  "access_token": "${passwordOf(4)}"`, "*/"),
    "hardcoded-secret must-fix 6",
  ],
  ["a.py", python('"""Gives:', `token: "${passwordOf(5)}"`, '"""'), "hardcoded-secret must-fix 6"],
  ["a.py", python("session.get(URL, verify=False)"), "tls-verification-off must-fix 6"],
  ["a.py", python("if path:", "    session.get(URL, verify=False)"), "tls-verification-off nit 5"],
  ["a.py", python('session.get("https://localhost/up", verify=False)'), "tls-verification-off nit 5"],
  ["a.js", route('app.post("/c", c);'), "unguarded-route must-fix 6"],
  ["a.js", route('app.get("/c/:id", c);'), "unguarded-route nit 5"],
  ["a.js", route('app.get("/about", about);'), "unguarded-route nit 5"],
  ["a.js", cases('case "a": size = 1;', 'case "b": size = 2;'), "switch-fallthrough should-fix 9"],
  ["a.js", cases('case "a": a(); break;', 'case "b": b();', 'case "c": c();'), "switch-fallthrough nit 5"],
  ["a.js", cases('case "m": size *= 1024;', 'case "k": size *= 1024;'), "switch-fallthrough nit 5"],
  ["a.js", js("prisma.note.delete({ where });"), "missing-await should-fix 8"],
  ["a.js", `async function redraw() {}\n${js("redraw();")}`, "missing-await nit 5"],
  ["a.js", js("if (!kind) res.sendStatus(400);", "res.json(kind);"), "no-return-after-error must-fix 8"],
  ["a.js", lines(`const password = "${passwordOf(1)}";`), "hardcoded-secret must-fix 8"],
  ["a.js", lines(`const refreshToken = "${passwordOf(6)}";`), "hardcoded-secret must-fix 6"],
  [
    "a.py",
    lines(`# For example ${["xoxp", 314, 159, 265, "pqrst"].join("-")}`),
    "hardcoded-secret must-fix 6",
  ],
  [
    "a.html",
    lines(
      "<script>",
      "function show() {",
      "{% if mode == 'stop' %}",
      "halt();",
      "{% endif %}",
      "}",
      "</script>",
    ),
    "no-effect should-fix 6",
  ],
  ["a.js", js(`load("https://tiles.net/0?access_token=${passwordOf(7)}");`), "hardcoded-secret must-fix 6"],
  ["a.js", js(`load("https://tiles.net/0?password=${passwordOf(8)}");`), "hardcoded-secret must-fix 8"],
  ["a.js", js("return kind.length == [1];"), "identity-comparison nit 5"],
  ["a.js", js("return kind === [1];"), "identity-comparison must-fix 9"],
  ["a.php", lines("<?php", "var_dump($order);"), "debugger nit 5"],
  ["a.php", lines("<?php", "dd($order);"), "debugger should-fix 9"],
  ["a.py", python("for item in items:", "    items.remove(item)"), "changed-while-iterating should-fix 6"],
  ["a.py", python("for key in items:", "    del items[key]"), "changed-while-iterating should-fix 6"],
  [
    "a.py",
    python("ages = dict(items)", "for key in ages:", "    del ages[key]"),
    "changed-while-iterating should-fix 8",
  ],
  ["A.java", java("if (!found) { response.sendError(404); }", "return view;"), "no-return-after-error nit 5"],
  [
    "a.js",
    js('if (!kind) res.status(403).send("Internal use (500)");', "res.json(kind);"),
    "no-return-after-error must-fix 8",
  ],
  ["a.js", js("if (!kind) res.sendStatus(503);", "res.json(kind);"), "no-return-after-error must-fix 6"],
  [
    "a.php",
    lines("<?php", 'if (!$user) { header("Location: /in"); }', "wipe();"),
    "no-return-after-error must-fix 8",
  ],
  [
    "a.php",
    lines("<?php", 'if ($saved) { header("Location: /"); }', "page();"),
    "no-return-after-error must-fix 6",
  ],
  [
    "a.php",
    lines("<?php", "if (!headers_sent()) { http_response_code(403); }", "echo $page;", "exit;"),
    "no-return-after-error nit 5",
  ],
  ["a.js", js("if (err) callback(err);", "client.close();"), "no-return-after-error nit 5"],
  [
    "a.js",
    js("if (err) callback(err);", "client.close();", "callback(null);"),
    "no-return-after-error must-fix 8",
  ],
  ["a.py", lines("def since(day=date.today()):", "    return day"), "mutable-default should-fix 6"],
  ["a.py", lines("def send(headers={}):", '    headers["Accept"] = JSON'), "mutable-default should-fix 6"],
  ["a.py", lines("def count(word, seen={}):", "    seen[word] += 1"), "mutable-default should-fix 9"],
  ["a.js", lines(`const CLIENT_SECRET = "${passwordOf(2)}";`), "hardcoded-secret must-fix 6"],
  ["a.js", lines('const password = "admin2024";'), "hardcoded-secret must-fix 6"],
  ["a.js", lines('jwt.sign(claims, "sesame");'), "hardcoded-secret must-fix 9"],
  ["migrations/1.sql", lines("ALTER TABLE notes DROP COLUMN title;"), "destructive-migration nit 6"],
].map(([name, text, grade], number) => ({ path: `p${number}/${name}`, text, grade }));

const gradeOf = ({ rule, severity, score }) => `${rule.split("/").at(-1)} ${severity} ${score}`;

describe("a finding is graded by what was seen", () => {
  let feedback;
  beforeAll(async () => {
    ({ feedback } = await reviewByPack({}, Object.fromEntries(GRADES.map(({ path, text }) => [path, text]))));
  });

  test.each(GRADES)("$grade: $text", ({ path, grade }) => {
    expect(feedback.filter(({ file }) => file === path).map(gradeOf)).toEqual([grade]);
  });

  test("a doubt says what is unknown", () => {
    const silent = feedback.filter(
      ({ score, details }) => score < 7 && !/not known|not seen|\bmay\b|\boften\b/.test(details),
    );
    expect(silent.map(({ details }) => details)).toEqual([]);
  });

  test("a key that is a plain word is masked", () => {
    expect(JSON.stringify(feedback)).not.toContain("sesame");
  });
});

test("a lost check is a doubt", async () => {
  const { feedback } = await reviewByPack(
    { "a.js": js("if (kind == null) return;", "use(kind.name);") },
    { "a.js": js("use(kind.name);") },
  );
  expect(feedback.map(gradeOf)).toEqual(["null-check-removed nit 5"]);
  expect(feedback[0].details).toMatch(/Whether the value can still be absent is not known\.$/);
});

test.each([
  ["db.query(kind ? A : B, [kind.id]);", "db.query(kind ? A : B, [req]);"],
  ["db.query(Q, [kind ? 1 : 0, clean(kind)]);", "db.query(Q, [kind ? 1 : 0, kind]);"],
  ["sql`${kind ? a : b} = ${kind.id}`;", "sql`${kind ? a : b} = ${kind}`;"],
  ["if (kind) db.query(Q, [kind.id]);", "if (kind) db.query(Q, [req]);"],
])("no null check is lost when only a value changes in %s", async (before, after) => {
  expect((await reviewByPack({ "a.js": js(before) }, { "a.js": js(after) })).found).toEqual([]);
});

describe("of two rules that see one fault", () => {
  const rule = (fields) => `---\n${JSON.stringify(fields)}\n---\nA rule.\n`;
  const survivors = async (first, second, config = "{}") => {
    const { feedback } = await reviewByPack(
      {
        ".github/diffrule.yml": config,
        ".github/review-rules/first.md": rule({ match: "risky()", supersedes: ["second"], ...first }),
        ".github/review-rules/second.md": rule({ match: "risky()", ...second }),
      },
      { "a.js": "risky();\n" },
      "--no-builtin-rules",
    );
    return feedback.map(gradeOf);
  };

  test.each([
    [{ score: 7 }, { score: 9 }, ["first should-fix 7"]],
    [{ score: 6 }, { score: 9 }, ["second should-fix 9"]],
    [{ severity: "nit" }, { severity: "must-fix" }, ["second must-fix 9"]],
    [{ score: 5 }, { severity: "nit" }, ["first should-fix 5", "second nit 9"]],
  ])("%j, which supersedes %j, leaves %j", async (first, second, expected) => {
    expect(await survivors(first, second)).toEqual(expected);
  });

  test("the config's severity wins over a doubt's", async () => {
    const doubted = { doubts: { severity: "nit", note: "It may be safe." } };
    expect(await survivors(doubted, { enabled: false })).toEqual(["first nit 5"]);
    expect(await survivors(doubted, { enabled: false }, "rules: { first: should-fix }")).toEqual([
      "first should-fix 5",
    ]);
  });
});

test("a finding quotes its captures, but no secret", async () => {
  const secret = passwordOf(2);
  const { feedback } = await reviewByPack(
    {
      ".github/review-rules/shown.md":
        '---\nmatch: show($A)\ndescription: "`$A` is shown in $HOME."\n---\nA rule.\n',
    },
    { "a.js": lines("show(user.name);", `show({ password: "${secret}" });`) },
    "--no-builtin-rules",
  );
  expect(feedback.map(({ details }) => details)).toEqual([
    "`user.name` is shown in $HOME.",
    "`…` is shown in $HOME.",
  ]);
});
