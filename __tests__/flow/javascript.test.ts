import { describe, expect, test } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS: Record<string, string> = {
  "constructs.js": `
    const { exec, execFile: run, spawn } = require("node:child_process");
    const { promises: { readFile } } = require("fs");
    const execute = require("util").promisify(exec);
    function destructured({ query: { host = "localhost" } }) { return host; }
    app.get("/a", async (req, res) => {
      const { host = "localhost", ...rest } = req.query;
      exec("ping " + host); // BAD command-injection
      exec(\`ping \${rest.other}\`); // BAD command-injection
      exec("ping " + destructured(req)); // BAD command-injection
      await execute("ping " + host); // BAD command-injection
      await readFile(host); // BAD path-traversal
      run("ping", [host]);
      spawn("sh", ["-c", "ping " + host]); // BAD command-injection
      spawn("ping", [host], { shell: true }); // BAD command-injection
      spawn("ping", [host], { shell: false });
      const [, second] = ["fixed", host];
      exec("ping " + second); // BAD command-injection
      const [first] = ["fixed", host];
      exec("ping " + first);
      exec("kill " + +host + (host | 0) + host / 2 + parseInt(host));
      exec(String.raw\`ping \${host}\`); // BAD command-injection
      (0, exec)("ping " + host); // BAD command-injection
      exec.call(null, "ping " + host); // BAD command-injection
    });
    app.get("/b", (req, res) => {
      let line = "tar";
      for (const name of req.body.names) line += " " + name;
      exec(line); // BAD command-injection
      for (const key in req.body.flags) exec("ls " + key); // BAD command-injection
      for (let at = 0; at < 3; at++) if (at === 2) exec("ls " + req.body.names[at]); // BAD command-injection
      req.body.names.forEach((name) => exec("rm " + name)); // BAD command-injection
      exec(["ls", req.query.dir].join(" ")); // BAD command-injection
      const words = ["ls"];
      words.push(req.query.dir);
      exec(words.join(" ")); // BAD command-injection
      exec("ls " + req.body.names.map((name) => \`"\${name}"\`).join(" ")); // BAD command-injection
      exec("kill " + req.body.ids.map(Number).join(" "));
      exec("kill " + req.body.ids.map((id) => Number(id)).join(" "));
      exec("ls " + req.body.names.reduce((all, name) => all + " " + name, "")); // BAD command-injection
      exec("ls " + req.body.names.filter(Boolean).join(" ")); // BAD command-injection
      exec("ls " + req.body.names.filter((name) => name).join(" ")); // BAD command-injection
      exec("ls " + req.body.names.filter((name) => name.length > 0).sort((a, b) => a - b).join(" ")); // BAD command-injection
      Object.entries(req.query).forEach(([key, value]) => exec("git config " + value)); // BAD command-injection
      Promise.resolve(req.query.dir).then((dir) => exec("ls " + dir)); // BAD command-injection
      exec("ls {dir}".replace("{dir}", req.query.dir)); // BAD command-injection
      exec("ls " + JSON.stringify(req.query.dir)); // BAD command-injection
      if (req.query.deep) { var hoisted = req.query.dir; }
      exec("ls " + hoisted); // BAD command-injection
      const shadowed = "fixed";
      if (req.query.deep) { const shadowed = req.query.dir; log(shadowed); }
      exec("ls " + shadowed);
      const options = Object.assign({}, { dir: "." }, req.body);
      exec("ls " + options.dir); // BAD command-injection
      const spread = { size: 1, ...req.body };
      exec("ls " + spread.dir); // BAD command-injection
    });
    app.post("/c", (req, res) => {
      let body = "";
      req.on("data", (chunk) => { body += chunk; });
      req.on("end", () => exec("ls " + JSON.parse(body).dir)); // BAD command-injection
    });
  `,
  "guards.js": `
    const fs = require("fs");
    const path = require("path");
    const { exec } = require("child_process");
    const SORTS = ["name", "date"];
    const TOOLS = new Set(["ls", "du"]);
    const FLAGS = { long: "-l" };
    const ROOT = path.resolve("files");
    function members(req) {
      const { a, b, c, d, e, f } = req.query;
      if (SORTS.includes(a)) exec("ls " + a);
      if (~SORTS.indexOf(b)) exec("ls " + b);
      if (SORTS.indexOf(c) === -1) exec("ls " + c); // BAD command-injection
      if (TOOLS.has(d)) exec(d);
      if (Object.prototype.hasOwnProperty.call(FLAGS, e)) exec("ls " + e);
      exec("ls " + FLAGS[f]);
      switch (f) { case "x": case "y": exec("ls " + f); break; default: exec("ls " + f); } // BAD command-injection
    }
    function shapes(req) {
      const { a, b, c, d, e } = req.body;
      if (typeof a === "number") exec("kill " + a);
      if (typeof b === "string") exec("kill " + b); // BAD command-injection
      if (/^[\\w-]+$/.test(c)) exec("kill " + c);
      if (!isNaN(d)) exec("kill " + d);
      exec("kill " + e.replace(/[^\\w]/g, ""));
      exec("ls '" + e.replace(/'/g, "'\\\\''") + "'");
    }
    function prefix(req) {
      const file = path.join(ROOT, req.params.name);
      if (!file.startsWith(ROOT + path.sep)) return;
      fs.readFileSync(file);
    }
    function position(req) {
      const file = path.resolve(ROOT, req.params.name);
      if (file.indexOf(ROOT) !== 0) throw new Error("Outside");
      fs.readFileSync(file);
    }
    function relative(req) {
      const file = path.join(ROOT, req.params.name);
      if (path.relative(ROOT, file).startsWith("..")) return;
      fs.readFileSync(file);
    }
    function relativeSearch(req) {
      const file = ROOT + req.params.name;
      if (path.relative(ROOT, file).includes("..")) return;
      fs.readFileSync(file);
    }
    function dots(req) {
      if (req.url.indexOf("..") > -1) return;
      fs.readFileSync(ROOT + req.url);
    }
    function dotsByRegex(req) {
      if (/\\.\\./.test(req.url)) return;
      fs.readFileSync(ROOT + req.url);
    }
    function dotsBySearch(req) {
      if (req.url.search(/\\.\\./) !== -1) return;
      fs.readFileSync(ROOT + req.url);
    }
    function decodedLater(req) {
      if (req.url.includes("..")) return;
      fs.readFileSync(ROOT + decodeURIComponent(req.url)); // BAD path-traversal
    }
    function extension(req) {
      if (path.extname(req.url) === ".css") fs.readFileSync(ROOT + req.url); // BAD path-traversal
    }
    function leadingNumber(req) {
      if (parseInt(req.query.port)) exec("lsof -i :" + req.query.port); // BAD command-injection
    }
    function rooted(req) {
      fs.readFileSync(path.join(ROOT, path.join("/", req.query.name)));
      fs.readFileSync(path.join(ROOT, path.normalize("/" + req.query.name)));
      fs.readFileSync(path.join(ROOT, path.basename(req.query.name)));
      fs.readFileSync(path.join(ROOT, req.query.name.replace(/\\.\\./g, "")));
      fs.readFileSync(path.join(ROOT, path.normalize(req.query.name))); // BAD path-traversal
    }
    function stripped(req) {
      fs.readFileSync(path.join(ROOT, path.normalize(req.query.name).replace(/^(\\.\\.[/\\\\])+/, "")));
    }
    function normalUrl(req) {
      fs.readFileSync(path.join(ROOT, new URL(req.url, "http://localhost").pathname));
      fs.readFileSync(path.join(ROOT, path.normalize(req.url)));
      fs.readFileSync(path.join(ROOT, require("url").parse(req.url).pathname)); // BAD path-traversal
      fs.readFileSync(path.join(ROOT, new URL(req.url, "http://localhost").searchParams.get("f"))); // BAD path-traversal
    }
    function quoted(req) {
      const escape = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
      const table = (text) => text.replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
      app.get("/", (req, res) => res.send(escape(req.query.a) + table(req.query.b)));
    }
  `,
  "characters.js": `
app.get("/", (req, res) => {
  const { next } = req.query;
  if (next[0] === "h") res.redirect(next); // BAD open-redirect
  res.redirect(next); // BAD open-redirect
  if (next[0] === "/" && next[1] !== "/") res.redirect(next); // DOUBT open-redirect
});`,

  "objects.js": `
    const cp = require("child_process");
    function Archive(file) { this.file = file; }
    Archive.prototype.list = function () {
      const self = this;
      return new Promise((resolve) => cp.exec("tar tf " + self.file, resolve)); // BAD command-injection
    };
    class Disk {
      #run(line) { cp.exec(line); } // BAD command-injection
      usage = (folder) => this.#run("du " + folder);
    }
    const tools = {
      line(host) { return "ping " + host; },
      ping(host) { cp.exec(this.line(host)); }, // BAD command-injection
    };
    exports.trace = function (host) { cp.exec("traceroute " + host); }; // BAD command-injection
    function variadic() { cp.exec("ls " + Array.prototype.slice.call(arguments).join(" ")); } // BAD command-injection
    function later(value) { return new Promise((resolve) => resolve(value)); }
    function withLine(host, done) { done(null, "ping " + host); }
    app.get("/", async (req) => {
      new Archive(req.query.file).list();
      new Disk().usage(req.query.folder);
      tools.ping(req.query.host);
      module.exports.trace(req.query.host);
      variadic(req.query.host);
      cp.exec("ls " + (await later(req.query.host))); // BAD command-injection
      withLine(req.query.host, (error, line) => cp.exec(line)); // BAD command-injection
    });
  `,
  "wrapped-library.js": `
    (function () {
      var cp = require("child_process");
      var format = require("util").format;
      function open(target, application) {
        cp.exec((application || "xdg-open") + ' "' + target + '"'); // DOUBT command-injection
      }
      function notify(message, options) {
        var words = [options.urgent ? "notify-send -u" : "notify-send"];
        words.push('"' + message + '"');
        cp.exec(words.join(" ")); // DOUBT command-injection
      }
      function pid(id) { cp.exec(format("ps -p %d", id)); }
      function name(id) { cp.exec(format("pgrep %s", id)); } // DOUBT command-injection
      function fixed(flag) { cp.exec("ls " + flag); }
      fixed("-l");
      module.exports = { open: open, notify: notify, pid: pid, name: name, own: function (tag) {
        require("shelljs").exec(\`git tag \${tag}\`); // DOUBT command-injection
      } };
    })();
  `,
  "library.js": `
    var cp = require("child_process");
    var exec = cp.exec;
    var lib = module.exports = {};
    function run(cmd, cb) { exec(cmd, cb); } // DOUBT command-injection
    lib.kill = function (pid, cb) { run("kill " + pid, cb); };
    lib.each = function (hosts) { hosts.forEach(function (h) { exec("ping " + h); }); }; // DOUBT command-injection
    lib.assigned = function (opts) {
      opts = Object.assign({ size: 1 }, opts);
      exec(\`convert \${opts.file}\`); // DOUBT command-injection
    };
    lib.spread = function (opts = {}) {
      const o = { size: 1, ...opts };
      exec(\`convert \${o.file}\`); // DOUBT command-injection
    };
    lib.extended = function (opts) {
      var o = require("xtend")({ size: 1 }, opts);
      exec(\`convert \${o.file}\`); // DOUBT command-injection
    };
    lib.joined = function (a, b) { exec([BIN, "-i", a].concat(b).join(" ")); }; // DOUBT command-injection
    lib.flag = function (a) { exec("kill -" + a); }; // DOUBT command-injection
    lib.version = function (a) { exec("npm i left-pad@" + a); }; // DOUBT command-injection
    lib.keys = function (o) { var c = "tool"; Object.keys(o).forEach(function (k) { c += " --" + k + " " + o[k]; }); exec(c); }; // DOUBT command-injection
    lib.typed = function (a) { if (typeof a !== "string") throw new Error(); exec("ls " + a.trim()); }; // DOUBT command-injection
    lib.existing = function (a) { require("fs").exists(a, function (ok) { if (ok) exec("du " + require("path").resolve(a)); }); }; // DOUBT command-injection
    lib.inParallel = function (a) { require("async").each(a, function (f, cb) { exec("du " + f, cb); }); }; // DOUBT command-injection
    lib.withLodash = function (a) { _.each(a, function (f) { exec("du " + f); }); }; // DOUBT command-injection
    lib.formatted = function (a) { exec(require("sprintf-js").sprintf("du %s", a)); }; // DOUBT command-injection
    lib.baseName = function (a) { exec("du " + require("path").basename(a)); }; // DOUBT command-injection
    lib.inShell = function (a) { cp.spawn("/bin/sh", ["-c", "du " + a]); }; // DOUBT command-injection
    lib.evaluated = function (a) { return eval("(" + a + ")"); }; // DOUBT eval
  `,
  "pollution.js": `
    const store = {};
    app.post("/", (req) => {
      store[req.body.group][req.body.key] = req.body.value; // BAD prototype-pollution
      store[req.body.group] = req.body.value;
      setPath({}, req.body.path, 1);
    });
    function setPath(object, path, value) {
      const keys = path.split(".");
      for (let at = 0; at < keys.length - 1; at++) object = object[keys[at]];
      object[keys[keys.length - 1]] = value; // BAD prototype-pollution
    }
  `,
};

describe("flows in JavaScript", () => {
  test.each(Object.entries(PROGRAMS))("%s", async (path, text) => {
    const { found, marked } = await foundAndMarked({ [path]: text });
    expect(found).toEqual(marked);
  });

  test("reads on past patterns and types that are nested very deeply", async () => {
    const pattern = `${"{ a: ".repeat(5000)}b${" }".repeat(5000)}`;
    const type = `${"(".repeat(20000)}Pool${")".repeat(20000)}`;
    const { found, marked } = await foundAndMarked({
      "deep.ts": `const ${pattern} = settings; let pool: ${type};
        app.get("/", (req) => execSync("ls " + req.query.folder)); // BAD command-injection`,
    });
    expect(found).toEqual(marked);
  });

  test("follows both kinds of export into other files", async () => {
    const { found, marked } = await foundAndMarked({
      "routes.ts": `
        import archive, { list as listed } from "./tools";
        import * as disk from "./disk.js";
        app.get("/", (req) => [archive(req.query.a), listed(req.query.b), disk.usage(req.query.c), disk.size(req.query.d)]);`,
      "tools/index.ts": `
        export * from "./list";
        export { pack as default } from "./pack";`,
      "tools/list.ts": `export const list = (folder: string) => execSync("ls " + folder); // BAD command-injection`,
      "tools/pack.js": `exports.pack = function (folder) { execSync("tar c " + folder); }; // BAD command-injection`,
      "disk.js": `
        const size = (file) => execSync("wc " + file); // BAD command-injection
        module.exports = {
          size,
          usage(folder) { execSync("du " + folder); }, // BAD command-injection
        };`,
    });
    expect(found).toEqual(marked);
  });
});
