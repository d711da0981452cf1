import { describe, expect, it } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS = {
  processes: `
from flask import request
import shlex, subprocess
def view():
    name = request.args["a"]
    subprocess.run(f"ls {name}", shell=True)  # BAD command-injection
    subprocess.run(["sh", "-c", f"ls {name}"])  # BAD command-injection
    subprocess.run(f"ls {name}".split())  # GOOD
    subprocess.run(["ls", name])  # GOOD
    subprocess.run(f"ls {shlex.quote(name)}", shell=True)  # GOOD
`,
  Flask: `
from flask import Flask, Response, jsonify, make_response, redirect, render_template, render_template_string, request, send_file, url_for
from markupsafe import Markup, escape
from urllib.parse import urlsplit
from werkzeug.utils import secure_filename
app = Flask(__name__)
@app.route("/hello/<name>")
def hello(name):
    return f"<h1>{name}</h1>"  # BAD html-injection
@app.route("/escaped/<name>")
def escaped(name):
    return f"<h1>{escape(name)}</h1>"  # GOOD
@app.route("/book/<int:number>")
def book(number):
    return f"<h1>{number}</h1>"  # GOOD
@app.get("/files/<path:name>")
def file(name):
    return send_file("/srv/" + name)  # BAD path-traversal
@app.post("/others")
def others():
    name = request.form["name"]
    render_template_string("Hello " + name)  # BAD template-injection
    render_template_string("Hello {{ name }}", name=name)  # GOOD
    redirect(name)  # DOUBT open-redirect
    redirect(url_for("hello", name=name))  # GOOD
    redirect("/" if urlsplit(name).netloc else name)  # GOOD
    redirect(request.url)  # GOOD
    Response(f"<b>{name}</b>")  # BAD html-injection
    Response(f"<b>{name}</b>", mimetype="text/plain")  # GOOD
    Markup(request.form["a"])  # BAD html-injection
    Markup(request.form["b"]).striptags()  # GOOD
    upload = request.files["a"]
    upload.save("/srv/" + upload.filename)  # BAD path-traversal
    upload.save("/srv/" + secure_filename(upload.filename))  # GOOD
    eval(request.args.get("n", type=int))  # GOOD
    if name:
        return jsonify(name=name)  # GOOD
    return render_template("a.html", name=name)  # GOOD
@app.post("/plain")
def plain():
    response = make_response("Hello " + request.form["name"])  # GOOD
    response.mimetype = "text/plain"
    return response
@app.post("/header")
def header():
    response = make_response("Hello " + request.form["name"])  # GOOD
    response.headers["Content-Type"] = "text/plain"
    return response
@app.post("/page")
def page():
    return make_response("Hello " + request.form["name"])  # BAD html-injection
@app.post("/echo")
def echo():
    return {"name": request.form["name"]}  # GOOD
`,
  Django: `
from django.db import connection
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import mark_safe
from django.views import View
from rest_framework.views import APIView
def search(request):
    name = request.GET.get("name")
    with connection.cursor() as cursor:
        cursor.execute("SELECT id FROM people WHERE name = '%s'" % name)  # BAD sql-injection
        cursor.execute("SELECT id FROM people WHERE name = %s", [name])  # GOOD
    Person.objects.raw(f"SELECT id FROM people ORDER BY {name}")  # BAD sql-injection
    Person.objects.filter(active=True).extra(where=[f"name = '{name}'"])  # BAD sql-injection
    mark_safe(f"<b>{name}</b>")  # BAD html-injection
    HttpResponse(format_html("<b>{}</b>", name))  # GOOD
    redirect(get_object_or_404(Person, name=name))  # GOOD
    redirect(Person.objects.get(name=name).homepage)  # GOOD
    redirect("person", name=name)  # GOOD
    if url_has_allowed_host_and_scheme(name, allowed_hosts=None):
        return redirect(name)  # GOOD
class Login(View):
    def form_valid(self, form):
        eval(form.cleaned_data["sum"])  # DOUBT eval
        return HttpResponseRedirect(self.request.POST["next"])  # DOUBT open-redirect
class Sum(APIView):
    def post(self, request):
        return eval(request.data["sum"])  # BAD eval
`,
  FastAPI: `
from typing import Annotated, Literal
from fastapi import APIRouter, Depends, Header, Request
from fastapi.responses import FileResponse, HTMLResponse
import os, pydantic
router = APIRouter()
class Job(pydantic.BaseModel):
    script: str
    process: int
    user: str = pydantic.Field(pattern="^[a-z]+$")
    shell: str
    @pydantic.field_validator("shell")
    def known_shell(cls, value):
        return SHELLS[value]
@router.post("/jobs")
def start(job: Job):
    os.system(f"sh {job.script}")  # BAD command-injection
    os.system(f"su {job.user} -s {job.shell}")  # GOOD
    os.system(f"kill {job.process}")  # GOOD
@router.get("/files")
async def files(name: str | None, page: int, kind: Literal["a", "b"], agent: Annotated[str, Header()], root=Depends(folder)):
    FileResponse(name)  # BAD path-traversal
    os.system(f"echo {agent}")  # BAD command-injection
    os.system(f"ls {kind} {page}")  # GOOD
    FileResponse(root)  # GOOD
    return f"<b>{name}</b>"  # GOOD
@router.get("/files/{name}")
def segment(name: str):
    os.system("ls " + name)  # BAD command-injection
    return FileResponse("/srv/" + name)  # DOUBT path-traversal
@router.post("/page", response_class=HTMLResponse)
async def page(incoming: Request):
    body = await incoming.json()
    return f"<b>{body['name']}</b>"  # BAD html-injection
`,
  "aiohttp and Tornado": `
import aiohttp, tornado.web
from aiohttp import web
async def proxy(request):
    async with aiohttp.ClientSession() as session:
        await session.get(request.query["url"])  # BAD request-forgery
    raise web.HTTPFound(request.query["next"])  # BAD open-redirect
class Hello(tornado.web.RequestHandler):
    def get(self):
        self.write("<b>" + self.get_argument("name") + "</b>")  # BAD html-injection
        self.write({"name": self.get_argument("name")})  # GOOD
`,
  "Bottle and Pyramid": `
import bottle
from pyramid.httpexceptions import HTTPFound
def download():
    bottle.static_file(bottle.request.query.name, root="/srv")  # GOOD
    bottle.static_file("a.txt", root=bottle.request.query.folder)  # BAD path-traversal
def login(request):
    HTTPFound(location=request.route_url("home", q=request.GET["q"]))  # GOOD
    HTTPFound(location=request.GET["next"])  # BAD open-redirect
`,
  databases: `
from flask import request
from sqlalchemy import select, text
import ldap3, pymongo, sqlite3
from ldap3.utils.conv import escape_filter_chars
def view(session, unknown):
    name = request.args["name"]
    sqlite3.connect("a.db").cursor().execute("PRAGMA " + name)  # BAD sql-injection
    unknown.execute(f"SELECT id FROM people WHERE name = '{name}'")  # BAD sql-injection
    unknown.execute(f"greet {name}")  # GOOD
    session.execute(text(f"SELECT id FROM people ORDER BY {name}"))  # BAD sql-injection
    session.execute(select(Person).where(Person.name == name))  # GOOD
    people = pymongo.MongoClient().shop.people
    people.find_one({"name": request.json["name"]})  # BAD nosql-injection
    people.find_one({"name": str(request.json["name"])})  # GOOD
    people.find_one({"name": name})  # GOOD
    directory = ldap3.Connection("directory")
    directory.search("o=a", f"(uid={name})")  # BAD ldap-injection
    directory.search("o=a", f"(uid={escape_filter_chars(name)})")  # GOOD
`,
  "HTTP clients": `
from flask import request
from urllib.parse import urlparse
from urllib.request import Request, urlopen
import httpx, requests
def view():
    address = request.args["url"]
    reply = requests.get(address)  # BAD request-forgery
    requests.get(reply.json()["next"])  # GOOD
    requests.Session().request("GET", url=address)  # BAD request-forgery
    urlopen(Request(address))  # BAD request-forgery
    httpx.get("https://example.com/", params={"q": address})  # GOOD
    if urlparse(address).hostname in {"example.com"}:
        httpx.get(address)  # GOOD
`,
  parsers: `
from flask import request
from lxml import etree
import base64, io, jinja2, jwt, pickle, xml.sax, yaml
def view():
    body = request.get_data()
    jinja2.Environment().from_string(body)  # BAD template-injection
    etree.parse("a.xml").xpath(f"//a[@id='{body}']")  # BAD xpath-injection
    pickle.load(io.BytesIO(base64.b64decode(body)))  # BAD unsafe-deserialization
    yaml.load(body, Loader=yaml.Loader)  # BAD unsafe-deserialization
    yaml.load(body, Loader=yaml.SafeLoader)  # GOOD
    etree.fromstring(body, etree.XMLParser(resolve_entities=True))  # BAD xxe
    etree.fromstring(body, etree.XMLParser(resolve_entities=False))  # GOOD
    parser = xml.sax.make_parser()
    parser.parse(io.BytesIO(body))  # GOOD
    parser.setFeature(xml.sax.handler.feature_external_ges, True)
    parser.parse(io.BytesIO(body))  # BAD xxe
    etree.parse("a.xml").xpath("//a[@id=$id]", id=body)  # GOOD
    jwt.decode(body, options={"verify_signature": False})  # DOUBT unverified-jwt
    jwt.decode(body, KEY, algorithms=["HS256"])  # GOOD
`,
  archives: `
import os, tarfile, zipfile
def _untar(stream):
    tarfile.open(fileobj=stream).extractall("/srv")  # WHOLE archive-extraction
    tarfile.open("a.tar").extractall("/srv")  # DOUBT archive-extraction
    tarfile.open(fileobj=stream).extractall("/srv", filter="data")  # GOOD
def _unpack():
    with zipfile.ZipFile("a.zip") as archive:
        archive.extractall("/srv")  # GOOD
        for name in archive.namelist():
            open(os.path.join("/srv", name), "wb")  # WHOLE archive-extraction
`,
};

describe("Python's libraries", () => {
  it.each(Object.entries(PROGRAMS))("%s", async (_, program) => {
    const { found, marked } = await foundAndMarked({ "app.py": program });
    expect(found).toEqual(marked);
  });
});
