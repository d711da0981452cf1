import { describe, expect, it } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS = {
  "text that is built in steps": `
from flask import request
import os
def view():
    name = request.args["name"]
    os.system(f"ls {name!r}")  # BAD command-injection
    os.system("ls %s %s" % ("-l", name))  # BAD command-injection
    os.system("ls {folder}".format(folder=name))  # BAD command-injection
    os.system(" ".join(["ls", name.strip().lower()]))  # BAD command-injection
    os.system("ls " "-l " + name[1:])  # BAD command-injection
    os.system(f"sleep {name:d}")  # GOOD
    os.system("sleep %d" % name)  # GOOD
    command = "ls "
    command += name
    os.system(command)  # BAD command-injection
    os.system(f"sleep {int(name)}")  # GOOD
    os.system(f"sleep {name}")  # GOOD
`,
  "imports under other names": `
import os as system_calls, urllib.parse
from flask import request as incoming
try:
    from subprocess import getoutput as run
except ImportError:
    pass
def view():
    system_calls.system(urllib.parse.unquote(incoming.args["a"]))  # BAD command-injection
    run(incoming.form.get("a", ""))  # BAD command-injection
`,
  "containers and comprehensions": `
from flask import request
import os
def view():
    options = {"fixed": "ls"}
    options["given"] = request.form["a"]
    os.system(options["given"])  # BAD command-injection
    os.system(options["fixed"])  # GOOD
    first, second = "ls", request.form["b"]
    os.system(first)  # GOOD
    os.system(second)  # BAD command-injection
    names = request.form.getlist("n")
    os.system("ls " + " ".join(name.strip() for name in names))  # BAD command-injection
    os.system("kill " + " ".join([str(int(name)) for name in names]))  # GOOD
    os.system("ls " + " ".join(name for name in names if name.isalnum()))  # GOOD
    os.system({"a": "ls", "b": "pwd"}.get(second, "true"))  # GOOD
`,
  "keys and indexes beside untrusted values": `
from flask import request
import os
def view():
    given = {"folder": request.args["a"]}
    for key, value in given.items():
        os.system("unset " + key)  # GOOD
        os.system("ls " + value)  # BAD command-injection
    for index, value in enumerate(request.args.getlist("b")):
        os.system(f"sleep {index}")  # GOOD
    os.system(" ".join(f"--{key}" for key, _ in request.args.items()))  # BAD command-injection
`,
  "statements that bind a name": `
from flask import request
import os
def view(flag):
    if (name := request.args.get("a")):
        os.system(name)  # BAD command-injection
    if flag:
        typed: str = request.args["a"]
    os.system(typed)  # BAD command-injection
    for key, value in request.args.items():
        os.system(value)  # BAD command-injection
    match request.json:
        case {"run": script}:
            os.system(script)  # BAD command-injection
`,
  "constant conditions": `
from flask import request
import os
def view():
    limit = 10
    os.system("ls" if limit > 5 else request.args["a"])  # GOOD
    os.system("ls" if 1 < limit < 5 else request.args["a"])  # BAD command-injection
    match "abc"[1]:
        case "a" | "c":
            os.system(request.args["a"])  # GOOD
        case _:
            os.system(request.args["b"])  # BAD command-injection
`,
  guards: `
from flask import request, abort
import os, re
WORD = re.compile(r"[a-z]+")
ORDERS = ("asc", "desc")
def member():
    order = request.args["a"]
    if order not in ORDERS:
        order = "asc"
    os.system("sort " + order)  # GOOD
def whole():
    name = request.args["a"]
    if not WORD.fullmatch(name):
        abort(400)
    os.system("ls " + name)  # GOOD
def start_only():
    name = request.args["a"]
    if re.match(r"[a-z]+", name):
        os.system("ls " + name)  # BAD command-injection
def asserted():
    name = request.args["a"]
    assert name.isdigit()
    os.system("kill " + name)  # GOOD
def cleaned():
    os.system("ls " + re.sub(r"[^a-z0-9]", "", request.args["a"]))  # GOOD
def only_present():
    name = request.args.get("a")
    if name is None or len(name) > 80:
        return
    os.system("ls " + name)  # BAD command-injection
`,
  "paths that stay under their root": `
from flask import request, abort
from pathlib import Path
import os, codecs
ROOT = "/srv/files/"
def unchecked():
    with codecs.open(ROOT + request.args["a"]) as file:  # BAD path-traversal
        os.system(file.read())  # GOOD
    (Path(ROOT) / request.args["a"]).read_text()  # BAD path-traversal
    open(os.path.join(ROOT, os.path.basename(request.args["a"])))  # GOOD
def probed():
    return os.path.exists(ROOT + request.args["a"])  # DOUBT path-traversal
def probed_and_read():
    path = ROOT + request.args["a"]
    if os.path.exists(path):  # GOOD
        open(path)  # BAD path-traversal
def resolved():
    path = os.path.realpath(os.path.join(ROOT, request.args["a"]))
    if not path.startswith(ROOT):
        abort(404)
    open(path)  # GOOD
def unresolved():
    path = os.path.join(ROOT, request.args["a"])
    if path.startswith(ROOT):
        open(path)  # BAD path-traversal
def relative():
    path = (Path(ROOT) / request.args["a"]).resolve()
    if path.is_relative_to(ROOT):
        path.read_bytes()  # GOOD
def suffix_only():
    path = Path(ROOT) / request.args["a"]
    if path.suffix in (".png", ".jpg"):
        path.unlink()  # BAD path-traversal
def common():
    path = os.path.abspath(os.path.join(ROOT, request.args["a"]))
    if os.path.commonpath([ROOT, path]) != ROOT:
        abort(404)
    open(path)  # GOOD
`,
  "helpers and classes": `
from flask import request, send_file
import io, os
def _run(command, *, folder="."):
    os.system("ls " + folder)  # GOOD
    os.system(command)  # BAD command-injection
def _export(kind):
    return io.BytesIO(TABLES[kind].dump())
class Job:
    def __init__(self, script):
        self.script = script
    @property
    def line(self):
        return "sh " + self.script
    def start(self):
        os.system(self.line)  # BAD command-injection
def view():
    _run(request.args["a"], folder="/tmp")
    Job(request.args["a"]).start()
    send_file(_export(request.args["kind"]))  # GOOD
`,
  "code that is not seen": `
from flask import request
from elsewhere import tidy
import os
def view():
    os.system("ls " + tidy(request.args["a"]))  # DOUBT command-injection
`,
};

describe("flows in Python", () => {
  it.each(Object.entries(PROGRAMS))("%s", async (_, program) => {
    const { found, marked } = await foundAndMarked({ "app.py": program });
    expect(found).toEqual(marked);
  });
});
