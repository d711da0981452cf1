import { describe, expect, test } from "@jest/globals";
import { expectMarks as expectOnlyMarked, flowsIn } from "../support/flows.js";

/** Each example here marks a line, so one that finds nothing cannot pass. */
async function expectMarks(files) {
  expect(await expectOnlyMarked(files)).not.toEqual([]);
}

const handler = (body, rest = "") => ({
  "app.js": `const fs = require("fs"), { exec } = require("child_process"), { Pool } = require("pg"), pool = new Pool();
    ${rest}
    app.get("/", async (req, res) => {
      const { name } = req.query;
      ${body}
    });`,
});

const go = (code) => ({
  "shop.go": `package shop
    import ("net/http"; "os"; "os/exec"; "regexp"; "github.com/gin-gonic/gin")
    ${code}`,
});

describe("a look-up that has to succeed may vouch for its key", () => {
  test.each([
    ["in a filter", "await Page.lookUp({ where: { name } })", ""],
    ["as a bound value", 'await pool.query("SELECT 1 FROM pages WHERE name = $1", [name])', ""],
    ["by its rows", '(await pool.query("SELECT 1 FROM pages WHERE name = $1", [name])).rows.length', ""],
    ["in a helper", "await find(name)", "const find = (key) => store.pages().filtered({ key }).first();"],
    [
      "two helpers down",
      "await find(name)",
      "const find = (key) => by({ key });\nconst by = (filter) => store.filtered(filter).first();",
    ],
  ])("%s", (_, lookUp, rest) =>
    expectMarks(
      handler(
        `const page = ${lookUp};
        exec("du " + name); // BAD command-injection
        if (!page) return;
        exec("du " + name); // DOUBT command-injection
        exec("du " + req.query.other); // BAD command-injection`,
        rest,
      ),
    ),
  );

  test("in a helper that throws", () =>
    expectMarks(
      handler(
        'demand(name);\nfs.readFileSync("pages/" + name); // DOUBT path-traversal',
        "const find = (key) => store.filtered({ key }).first();\nfunction demand(key) { if (!find(key)) throw new Error(); }",
      ),
    ));

  test("by a library's call that throws", () =>
    expectMarks({
      "views.py": `import os
from django.shortcuts import get_object_or_404
def show(request):
    name = request.GET["name"]
    os.system("du " + name) # BAD command-injection
    get_object_or_404(Page, name=name)
    os.system("du " + name) # DOUBT command-injection`,
    }));

  test("at the end of a chain", () =>
    expectMarks({
      "app.py": `from flask import request, redirect
def known(**fields):
    return session.query(Address).filter_by(**fields).first()
def leave():
    to = request.args["to"]
    if not known(address=to):
        return None
    return redirect(to) # DOUBT open-redirect`,
    }));

  test("by its error in Go", () =>
    expectMarks(
      go(`func find(key string) (*Page, error) { page := &Page{}; err := store.Where(key).First(page); return page, err }
        func show(r *http.Request) {
          name := r.FormValue("name")
          _, err := find(name)
          exec.Command("sh", "-c", "du " + name) // BAD command-injection
          if err != nil { return }
          exec.Command("sh", "-c", "du " + name) // DOUBT command-injection
        }`),
    ));

  test("but not a helper that looks at nothing, or a statement that the value is pasted into", () =>
    expectMarks(
      handler(
        `if (!isGiven(name)) return;
        if (!(await pool.query("SELECT 1 FROM pages WHERE name = '" + name + "'"))) return; // BAD sql-injection
        exec("du " + name); // BAD command-injection`,
        "const isGiven = (text) => text.length > 0;",
      ),
    ));
});

test("a call that filters a value on some paths is a doubt where a filter would do", () =>
  expectMarks(
    handler(
      `fs.readFileSync("pages/" + filtered(name)); // DOUBT path-traversal
      exec("du " + filtered(name)); // BAD command-injection`,
      "function filtered(text) { for (const filter of registry.filters) text = filter(text); return text; }",
    ),
  ));

test("what a regex picks out is a doubt, unless it takes any character", () =>
  expectMarks(
    go(`var narrow, wide = regexp.MustCompile("^/file/([a-z.]+)$"), regexp.MustCompile("^/file/(.+)$")
      func show(r *http.Request) {
        os.ReadFile("files/" + narrow.FindStringSubmatch(r.FormValue("a"))[1]) // DOUBT path-traversal
        os.ReadFile("files/" + wide.FindStringSubmatch(r.FormValue("b"))[1]) // BAD path-traversal
      }`),
  ));

test("a part of the route is a doubt as a path, and nowhere else", () =>
  expectMarks({
    ...go(`func show(c *gin.Context) {
      os.ReadFile("files/" + c.Param("name")) // DOUBT path-traversal
      os.ReadFile("files/" + c.Query("name")) // BAD path-traversal
      exec.Command("sh", "-c", "du " + c.Param("name")) // BAD command-injection
    }`),
    "Files.java": `import jakarta.ws.rs.*; import java.io.*;
      class Files { @GET void show(@PathParam("a") String a, @QueryParam("b") String b) {
        new FileInputStream("files/" + a); // DOUBT path-traversal
        new FileInputStream("files/" + b); // BAD path-traversal
      } }`,
  }));

test("a record that Go returns beside an error is kept in an object", () =>
  expectMarks(
    go(`type Page struct { Name string }
      func load(name string) (*Page, error) { return &Page{Name: name}, nil }
      func show(r *http.Request) {
        page, _ := load(r.FormValue("name"))
        os.ReadFile("pages/" + page.Name) // DOUBT path-traversal
      }`),
  ));

test("a clause that is handed to the application's own function may be meant as SQL", () =>
  expectMarks(
    handler(
      'search(name);\npool.query("SELECT 1 FROM a WHERE " + name); // BAD sql-injection',
      `function search(text) {
        pool.query(text); // DOUBT sql-injection
        pool.query("SELECT 1 FROM a WHERE (" + text + ") LIMIT 9"); // DOUBT sql-injection
        pool.query("SELECT 1 FROM a WHERE " + text + " = 1"); // BAD sql-injection
        pool.query("SELECT 1 FROM a WHERE b = '" + text + "'"); // BAD sql-injection
        pool.query("SELECT 1 FROM a ORDER BY " + text); // BAD sql-injection
      }`,
    ),
  ));

describe("conditions in another function are a doubt for a file, and not for a shell", () => {
  test("in one that returns the value", () =>
    expectMarks(
      handler(
        `fs.readFileSync("pages/" + third(name)); // BAD path-traversal
        fs.readFileSync("pages/" + settled(name)); // BAD path-traversal
        fs.readFileSync("pages/" + chosen(name)); // DOUBT path-traversal
        exec("du " + chosen(name)); // BAD command-injection`,
        `const first = (a) => a.trim(), second = (a) => first(a), third = (a) => second(a);
        const settled = (a) => (2 > 1 ? a : "");
        const chosen = (a) => (settings.isOpen ? a : "");`,
      ),
    ));

  test("before its sink, or in what it calls there", () =>
    expectMarks(
      handler(
        'show(name);\nif (req.query.all) fs.readFileSync("pages/" + name); // BAD path-traversal',
        `function demand(holds) { if (!holds) throw new Error(); }
        function show(name) {
          fs.readFileSync("pages/" + name); // BAD path-traversal
          demand(settings.isOpen);
          fs.readFileSync("drafts/" + name); // DOUBT path-traversal
        }`,
      ),
    ));
});

test("a check that was not understood is a doubt for a file, even where its failure seems to end nothing", () =>
  expectMarks(
    handler(`if (!isKnown(name)) refuse();
      if (req.query.other.includes("..")) res.sendStatus(400);
      fs.readFileSync("pages/" + name); // DOUBT path-traversal
      fs.readFileSync("pages/" + req.query.other); // BAD path-traversal
      exec("du " + name); // BAD command-injection`),
  ));

describe("a call that was not seen may refuse what it is given, which is a doubt for a file", () => {
  const read = 'fs.readFileSync("pages/" + name);';

  test.each([
    ["whose result is dropped", "registry.pageNamed(name);"],
    ["in an earlier step of a promise", "await start().then(() => registry.pageNamed(name));"],
    ["on one of two paths", "if (req.query.strict) registry.pageNamed(name);"],
    ["that is given the whole query", "registry.admit(req.query);"],
    ["whose name is also a map's method", "registry.get(name);"],
    ["in a helper", "admit(name);"],
    ["in a helper that tests it", "await start().then(() => demand(name));"],
  ])("%s", (_, call) =>
    expectMarks(
      handler(
        `${read} // BAD path-traversal
        ${call}
        ${read} // DOUBT path-traversal
        exec("du " + name); // BAD command-injection`,
        `function admit(key) { registry.pageNamed(key); }
        function demand(key) { if (key !== ROOT) throw new Error(); }`,
      ),
    ),
  );

  test.each([
    ["a log", 'console.log("reading", name); this.logger.info({ name });'],
    ["a test of its length", "if (name.length > 90) return;"],
    ["a list that keeps it", "recent.push(name);"],
    ["a path that ends", "if (req.query.dry) return reply(name);"],
    ["a call that is given something else", "registry.pageNamed(req.query.other);"],
    ["a message that it is pasted into", 'report("reading " + name);'],
  ])("but not %s", (_, call) => expectMarks(handler(`${call}\n${read} // BAD path-traversal`)));

  test("the finding names the call", async () => {
    const [{ details }] = await flowsIn(handler(`registry.pageNamed(name);\n${read}`));
    expect(details).toContain("It is first given to `registry.pageNamed()`");
  });
});

test("conditions on a way through three functions are a doubt at any sink", () =>
  expectMarks(
    handler(
      "far(name);\nnear(name);",
      `const far = (a) => (settings.isOpen ? middle(a) : null), middle = (a) => last(a);
      const last = (a) => exec("du " + a); // DOUBT command-injection
      const near = (a) => (settings.isOpen ? next(a) : null);
      const next = (a) => exec("du " + a); // BAD command-injection`,
    ),
  ));

test("whoever holds the server's key may be meant to choose an address", () =>
  expectMarks(
    handler(`if (!req.headers.authorization) return;
      await fetch(req.query.a); // BAD request-forgery
      if (req.headers.authorization.split(" ")[1] !== process.env.WORKER_KEY) return;
      await fetch(req.query.b); // DOUBT request-forgery
      exec("du " + name); // BAD command-injection`),
  ));

test.each([
  ["a function that was not seen", "refuse();", "DOUBT"],
  ["a helper that calls one", "apologise();", "DOUBT"],
  ["a helper that only logs", "complain();", "BAD"],
  ["a library's reply", "res.sendStatus(400);", "BAD"],
  ["a log", "refuse(); console.warn(name);", "BAD"],
])("a failed check that ends in %s", (_, reaction, mark) =>
  expectMarks(
    handler(
      `if (/[^0-9,]/.test(name)) { ${reaction} }
      exec("du " + name); // ${mark} command-injection
      if (!/^P_(\\w*)$/.test(req.query.page)) { ${reaction} }
      exec("du " + req.query.page); // ${mark} command-injection
      exec("du " + req.query.other); // BAD command-injection`,
      'function apologise() { pages.footer(); }\nfunction complain() { console.warn("no"); }',
    ),
  ),
);

test("text that a method has made or worked on is no query's operator", () =>
  expectMarks(
    handler(`await User.findOne({ id: req.body.id.replace("acct:", "") });
      await User.findOne({ id: req.body.id }); // BAD nosql-injection
      await User.findOne({ $or: [{ mail: req.body.id.toLowerCase() }, { id: req.body.id }] });
      if (name.toLowerCase() === "home") exec("du " + name);`),
  ));

test("a PHP script that only runs when it is included may have been checked", () =>
  expectMarks({
    "own.php": '<?php include "tabs/" . $_GET["tab"]; // BAD path-traversal',
    "part.php": `<?php if (!defined("ROOT")) die();
      include "tabs/" . $_GET["tab"]; // DOUBT path-traversal
      system("du " . $_GET["tab"]); // BAD command-injection`,
  }));

test("no link can choose a cookie or a header, so neither redirects anybody", () =>
  expectMarks({
    "app.py": `from flask import request, redirect
def back():
    redirect(request.cookies["to"])
    redirect(request.headers.get("Referer"))
    redirect(request.args["cookie_page"]) # BAD open-redirect
    redirect(request.args["referrer"]) # BAD open-redirect
    redirect(request.args["to"]) # BAD open-redirect`,
  }));

test("nor can a link fill a body, but another site may post one", () =>
  expectMarks({
    ...handler(`res.redirect(req.body.next); // DOUBT open-redirect
      exec("du " + req.body.next); // BAD command-injection`),
    "app.py": `from fastapi import FastAPI, Form
from fastapi.responses import RedirectResponse
app = FastAPI()
@app.post("/save")
def save(back: str = Form(), to: str = ""):
    RedirectResponse(back) # DOUBT open-redirect
    return RedirectResponse(to) # BAD open-redirect`,
  }));

test("an application's own name is no library's sink for starting like one", () =>
  expectMarks({
    "model.js": `const Page = require("mongoose").model("Page");
      app.put("/", (req, res) => {
        Page.updateAll({ name: req.body.name });
        Page.updateMany({ name: req.body.name }); // BAD nosql-injection
      });`,
    "Pages.cs": `using Microsoft.AspNetCore.Mvc;
      class Pages : Controller { void Add([FromQuery] string name) {
        bus.Send(new CreatePage(name));
      }
      void Touch([FromQuery] string name) { File.CreateText("pages/" + name); } } // BAD path-traversal`,
  }));

test("an upload's name has lost its folders, unlike a field of that name", () =>
  expectMarks({
    "views.py": `from rest_framework.views import APIView
class Upload(APIView):
    def put(self, request):
        open("/srv/" + request.data["file"].name, "wb")
        open("/srv/" + request.data["file"]["name"], "wb") # BAD path-traversal`,
  }));

test("a function that answers yes or no from a loop is a check that was not understood", () =>
  expectMarks(
    go(`func isPlain(text string) bool {
        for _, letter := range text { if !(letter >= 'a' && letter <= 'z') { return false } }
        return true
      }
      func show(r *http.Request) {
        name := r.FormValue("name")
        exec.Command("sh", "-c", "du " + name) // BAD command-injection
        if !isPlain(name) { return }
        exec.Command("sh", "-c", "du " + name) // DOUBT command-injection
      }`),
  ));

test("a field that the constructor fills may have been checked there", () =>
  expectMarks({
    "page.php": `<?php class Page {
      function __construct($key) { $this->tab = isset(TABS[$_GET[$key]]) ? $_GET[$key] : "home"; }
      function show() { system("du " . $this->tab); } // DOUBT command-injection
    }`,
  }));

test("only a handler's route shows whether an object can reach a filter", () =>
  expectMarks({
    "apart.js":
      "export function find(req, res) { User.findOne({ name: req.body.name }); } // DOUBT nosql-injection",
    "route.js": 'app.post("/", (req, res) => User.findOne({ name: req.body.name })); // BAD nosql-injection',
  }));

test("a class may inherit its check for an administrator", () =>
  expectMarks({
    "views.py": `import os, requests
from django.views import View
class Discover(StaffRequiredMixin, View):
    def get(self, request):
        requests.get(request.GET["url"]) # DOUBT request-forgery
        os.system("ping " + request.GET["host"]) # BAD command-injection
class Preview(LoginRequiredMixin, View):
    def get(self, request):
        requests.get(request.GET["url"]) # BAD request-forgery`,
  }));

test("a prefix in a file's name may stand in the way of `..`", () =>
  expectMarks({
    "views.py": `def save(request, user):
    open(f"uploads/{user.id}_{request.GET['name']}", "w") # DOUBT path-traversal
    open(f"uploads/{user.id}/{request.GET['name']}", "w") # BAD path-traversal`,
  }));

test("a part of the route may be unable to hold the slash that leaves the site", () =>
  expectMarks({
    "Pages.java": `class Pages {
      @GetMapping("/go/{page}") String go(@PathVariable String page) { return "redirect:/" + page; } // DOUBT open-redirect
      @GetMapping("/to") String to(@RequestParam String page) { return "redirect:/" + page; } // BAD open-redirect
    }`,
  }));

test.each([
  '__dirname + "/../lib/run"',
  "`\u0024{__dirname}/../lib/run`",
  'path.join(__dirname, "..", "lib", "run")',
])("require(%s) is a file beside this one", (specifier) =>
  expectMarks({
    "routes/app.js": `const run = require(${specifier});\napp.get("/", (req, res) => run(req.query.name));`,
    "lib/run.js":
      'module.exports = (name) => require("child_process").exec("du " + name); // BAD command-injection',
  }),
);

test("what a computed `require` gives loads nothing when it is constructed", () =>
  expectOnlyMarked(handler("new Permission(name);", "const Permission = require(folder + kind);")));

test("Go's router may have refused a path with `..`", () =>
  expectMarks(
    go(`func show(w http.ResponseWriter, r *http.Request) {
      os.ReadFile("pages" + r.URL.Path) // DOUBT path-traversal
      os.ReadFile("pages/" + r.FormValue("name")) // BAD path-traversal
    }`),
  ));

test("the key of a JSON column is no condition", () =>
  expectMarks({
    "list.php": `<?php $builder->where("options->{$_GET['key']}", 1);
      $builder->where("size > {$_GET['size']}"); // BAD sql-injection`,
  }));

test("a value in an address's query names no file", () =>
  expectMarks({
    "key.php": `<?php file_get_contents(SERVICE . "&key=" . $_GET["key"]);
      file_get_contents(FOLDER . "/" . $_GET["name"]); // BAD path-traversal`,
  }));

test("a built-in is no member of the request, and an SQL mapper's query no document store", () =>
  expectMarks({
    "rules.py": `from flask import request
def run():
    eval("1", {"all": all})
    eval(str(all))
    eval(request.args["a"]) # BAD eval`,
    "users.js": `app.post("/", async (req, res) => {
      await User.query().findOne({ token: req.body.token });
      await User.findOne({ token: req.body.token }); // BAD nosql-injection
    });`,
  }));
