import { describe, expect, test } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS: Record<string, string> = {
  "servers.ts": `
    import http from "node:http";
    import fs from "node:fs/promises";
    import Koa from "koa";
    import Fastify from "fastify";
    import { Hono } from "hono";
    import { Router, type Request } from "express";
    import { Body, Controller, Get, Param, ParseIntPipe, Query } from "@nestjs/common";
    import { NextResponse, type NextRequest } from "next/server";
    http.createServer((incoming, outgoing) => {
      outgoing.writeHead(302, { Location: incoming.url }); // DOUBT open-redirect
      outgoing.end("No page " + incoming.url); // BAD html-injection
    });
    http.createServer((req, res) => {
      res.setHeader("Content-Type", "text/plain");
      res.end("No page " + req.url);
    });
    http.createServer((req, res) => {
      res.writeHead(200, { "Content-Type": "application/json" });
      res.end(JSON.stringify({ page: req.url }));
    });
    Router().get("/", (input, output) => {
      output.status(404).send("No page " + input.query.page); // BAD html-injection
      output.send({ page: input.query.page });
      output.send(input.body);
      output.json(input.query.page);
      output.sendFile(input.query.page, { root: "pages" });
      output.sendFile("/pages/" + input.query.page); // BAD path-traversal
      output.redirect(301, input.query.next as string); // BAD open-redirect
      output.redirect("/pages/" + input.query.page);
      output.type("text").send("No page " + input.query.page);
    });
    const typed = (incoming: Request) => fs.rm(incoming.params.name!); // BAD path-traversal
    new Koa().use(async (context) => {
      context.body = \`<p>\${context.query.name}</p>\`; // BAD html-injection
      context.body = { name: context.query.name };
      context.redirect(context.request.body.next); // DOUBT open-redirect
    });
    new Koa().use(function* () {
      yield fs.readFile("site" + this.request.url); // BAD path-traversal
    });
    Fastify().get("/", (request, reply) => {
      reply.send("Hello " + request.query.name);
      reply.type("text/html").send(request.query.name); // BAD html-injection
    });
    new Hono().get("/", async (c) => {
      const { url } = await c.req.json();
      await fetch(url); // BAD request-forgery
      return c.html(\`<p>\${c.req.query("name")}</p>\`); // BAD html-injection
    });
    @Controller()
    export class Files {
      @Get(":name")
      read(@Param("name") name: string, @Query("page") page: number, @Param("id", ParseIntPipe) id, @Body() { to }: Copy) {
        fs.readFile(name); // BAD path-traversal
        fs.readFile("pages/" + page + id);
        fs.rm(to); // DOUBT path-traversal
      }
    }
    export async function GET(request: NextRequest) {
      const { searchParams } = new URL(request.url);
      await fetch(searchParams.get("feed")); // BAD request-forgery
      await fetch(\`https://api.example.com/users/\${searchParams.get("id")}\`);
      NextResponse.redirect(new URL("/login", request.url));
      NextResponse.redirect(request.nextUrl.searchParams.get("next")); // BAD open-redirect
      const own = new URL(request.url);
      NextResponse.redirect(\`\${own.origin}/home\`);
      own.pathname = "/login";
      return NextResponse.redirect(own);
    }
    export function legacy(context) {
      fs.readFile(require("url").parse(context.req.url, true).query.file); // BAD path-traversal
    }
    export const lambda = (event) => fs.rm(event.pathParameters.name); // BAD path-traversal
  `,
  "downloads.js": `
app.get("/a", (req, res) => {
  res.attachment("page.html");
  res.send("<p>" + req.query.text); // GOOD
});
app.get("/b", (req, res) => {
  res.setHeader("Content-Disposition", "attachment; filename=" + name);
  res.send("<p>" + req.query.text); // GOOD
});
app.get("/c", (req, res) => {
  res.setHeader("Content-Disposition", "inline");
  res.send("<p>" + req.query.text); // BAD html-injection
});
export async function POST(request) {
  const page = "<p>" + (await request.text());
  new Response(page, { headers: { "Content-Disposition": "attachment" } }); // GOOD
  new Response(page, { headers: { "content-type": "text/plain" } }); // GOOD
  new Response(page, { headers: { "Content-Type": "text/html" } }); // BAD html-injection
}`,

  "bytes.js": `
const { MongoClient } = require("mongodb");
const keys = new MongoClient(address).db().collection("keys");
app.post("/", (req) => {
  keys.findOne({ id: Buffer.from(req.body.id, "base64") }); // GOOD
  keys.findOne(JSON.parse(Buffer.from(req.body.id, "base64").toString())); // BAD nosql-injection
});`,

  "file-server.js": `
    var http = require("http"), fs = require("fs"), path = require("path"), url = require("url"), qs = require("querystring");
    http.createServer(function (req, res) {
      var uri = url.parse(req.url).pathname, name = path.join(process.cwd(), uri);
      if (uri == "/") name += "index.html";
      fs.exists(name, function (ok) { // DOUBT path-traversal
        if (!ok) { res.writeHead(404, {"Content-Type": "text/html"}); res.write("No " + uri); return; } // BAD html-injection
        if (fs.statSync(name).isDirectory()) name += "/index.html"; // DOUBT path-traversal
        fs.readFile(name, "binary", function (e, f) { res.write(f, "binary"); }); // BAD path-traversal
      });
    });
    http.createServer((req, res) => {
      const file = "." + req.url.replace(/\\?.*$/, "");
      const ext = path.extname(file);
      if (!TYPES[ext]) return;
      fs.createReadStream(file).pipe(res); // BAD path-traversal
    });
    http.createServer((req, res) => {
      fs.readdir(ROOT, (e, files) => {
        files.forEach((f) => res.write("<a href='" + f + "'>" + f + "</a>")); // WHOLE html-injection
      });
      fs.readFile(ROOT + require("parseurl")(req).pathname); // BAD path-traversal
      fs.readFile(ROOT + qs.unescape(url.parse(req.url).path)); // BAD path-traversal
      req.file = ROOT + req.url;
      fs.readFile(req.file); // BAD path-traversal
      fs.readFile(ROOT + /^\\/s\\/(.*)$/.exec(req.url)[1]); // BAD path-traversal
      require("micro").send(res, 404, "No " + req.url); // BAD html-injection
    });
    http.createServer().on("request", function (a, b) { fs.readFile("." + a.url); }); // BAD path-traversal
    module.exports = function (root) { return function (req, res, next) {
      var p = req.path.replace("..", "");
      fs.readFile(root + p); // BAD path-traversal
      try { x(); } catch (e) { res.send(e.message); }
    }; };
  `,
  "databases.ts": `
    import { Pool } from "pg";
    import mysql from "mysql2/promise";
    import { sql } from "drizzle-orm";
    import { sql as slonik } from "slonik";
    import { Prisma } from "@prisma/client";
    import mongoose from "mongoose";
    import { z } from "zod";
    const User = mongoose.model("User", schema);
    class Pets {
      constructor(private readonly pool: Pool) {}
      list(req) {
        this.pool.query("SELECT * FROM pets WHERE name = '" + req.query.name + "'"); // BAD sql-injection
        this.pool.query("SELECT * FROM pets WHERE name = $1", [req.query.name]);
        this.pool.query({ text: \`SELECT * FROM pets ORDER BY \${req.query.by}\` }); // BAD sql-injection
        this.pool.query({ text: "SELECT * FROM pets WHERE name = $1", values: [req.query.name] });
      }
      byId({ id }: { id: number }, order: "asc" | "desc") {
        this.pool.query(\`SELECT * FROM pets WHERE id = \${id} AND way = \${order}\`);
      }
    }
    async function drivers(req) {
      const connection = await mysql.createConnection(settings);
      await connection.execute(\`DELETE FROM pets WHERE id = \${req.params.id as number}\`); // BAD sql-injection
      await connection.query("DELETE FROM pets WHERE id = " + connection.escape(req.params.id));
      await db.all(\`SELECT * FROM pets WHERE id = \${req.params.id}\`); // BAD sql-injection
      await cache.get(\`pet \${req.params.id}\`);
      await knex("pets").whereRaw("id = " + req.params.id); // BAD sql-injection
      await knex("pets").where("id", req.params.id).whereRaw("age > ?", [req.query.age]);
      await sequelize.query("SELECT * FROM pets WHERE id = " + req.params.id); // BAD sql-injection
      await pets.createQueryBuilder().orderBy(req.query.by); // BAD sql-injection
      await pets.createQueryBuilder().where("id = :id", { id: req.params.id });
    }
    function checked(req) {
      const { by } = z.object({ by: sortKey }).parse(req.query);
      return db.query("SELECT * FROM pets ORDER BY " + by); // DOUBT sql-injection
    }
    async function tags(req) {
      await pool.query(slonik.type(Pet)\`SELECT * FROM pets WHERE org = \${req.query.org}\`);
      await db.execute(sql\`SELECT * FROM pets ORDER BY \${sql.raw(req.query.by)}\`); // BAD sql-injection
      await prisma.$queryRaw<Pet[]>\`SELECT * FROM pets WHERE org = \${req.query.org}\`;
      await prisma.$queryRaw\`SELECT * FROM pets ORDER BY \${Prisma.raw(req.query.by)}\`; // BAD sql-injection
      await prisma.$queryRawUnsafe(\`SELECT * FROM pets ORDER BY \${req.query.by}\`); // BAD sql-injection
    }
    async function documents(req) {
      await User.findOne({ token: req.body.token }); // DOUBT nosql-injection
      await User.findOne({ token: String(req.body.token) });
      await User.findOne({ token: req.params.token });
      await User.findOne({ token: { $eq: req.body.token } });
      await User.findOne({ token: \`\${req.body.token}\` });
      await User.findOne({ token: z.string().parse(req.body.token) });
      await Account.findOne({ where: { token: req.body.token } });
      await User.find({ $where: "this.name == '" + req.params.name + "'" }); // BAD eval
      if (typeof req.body.name !== "string") return;
      await User.findOne({ name: req.body.name });
    }
  `,
  "page.tsx": `
    import DOMPurify from "dompurify";
    import { useSearchParams } from "next/navigation";
    const name = new URLSearchParams(window.location.search).get("name");
    document.getElementById("a").innerHTML = name; // BAD html-injection
    document.getElementById("a").textContent = name;
    document.write(decodeURIComponent(location.hash.slice(1))); // BAD html-injection
    $("#a").find("p").html(name); // BAD html-injection
    $("#a").append($("<p>").text(name));
    $(\`<p>\${name}</p>\`); // BAD html-injection
    $("#" + name);
    location.href = name; // BAD open-redirect
    window.location.href = "/find?name=" + name;
    const reload = () => location.assign(document.URL);
    setTimeout(() => show(name), 10);
    window.addEventListener("message", (event) => eval(event.data)); // BAD eval
    socket.on("topic", (data) => $("h1").html(data.topic)); // BAD html-injection
    $("#a").html(Handlebars.templates.user({ name }));
    $("#a").html(_.escape(name));
    fetch("/a").then((reply) => reply.json()).then((pet) => { list.innerHTML = \`<li>\${pet.name}</li>\`; }); // DOUBT html-injection
    export function Greeting() {
      const text = useSearchParams().get("text");
      return (
        <div title={text}>
          <p dangerouslySetInnerHTML={{ __html: text }} /> {/* BAD html-injection */}
          <p dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(text) }} />
        </div>
      );
    }
    import { inject } from "@angular/core";
    import { ActivatedRoute } from "@angular/router";
    class Search {
      private readonly route = inject(ActivatedRoute);
      show() {
        this.route.queryParams.subscribe(({ text }) => this.sanitizer.bypassSecurityTrustHtml(text)); // BAD html-injection
      }
    }
  `,
  "libraries.js": `
    const fs = require("fs-extra");
    const path = require("path");
    const axios = require("axios");
    const jwt = require("jsonwebtoken");
    function outgoing(req) {
      axios.get(req.query.url); // BAD request-forgery
      axios({ method: "get", url: req.query.url }); // BAD request-forgery
      axios.get("http://backend" + req.url);
      axios.post("https://api.example.com/pets", { url: req.query.url });
      require("got")(\`http://\${req.query.host}/status\`); // BAD request-forgery
      require("https").request({ hostname: req.query.host }); // BAD request-forgery
      require("https").request({ hostname: "example.com", path: req.url });
      if (HOSTS.includes(new URL(req.body.url).hostname)) axios.get(req.body.url);
    }
    function parsers(req) {
      require("ejs").render(req.body.template); // BAD template-injection
      require("ejs").render("<%= name %>", { name: req.body.name });
      require("libxmljs").parseXml(req.body.xml, { noent: true }); // BAD xxe
      require("libxmljs").parseXml(req.body.xml);
      require("node-serialize").unserialize(req.cookies.cart); // BAD unsafe-deserialization
      require("vm").runInNewContext(req.body.code); // BAD eval
      new Function("a", "return " + req.body.code); // BAD eval
      jwt.decode(req.headers.authorization); // WHOLE unverified-jwt
      jwt.verify(req.cookies.token, key);
    }
    function shells(req) {
      require("shelljs").exec("ls " + req.query.dir); // BAD command-injection
      require("shelljs").exec("ls " + require("shell-quote").quote([req.query.dir]));
      require("execa")("ls", [req.query.dir]);
    }
    function archives(file, folder) {
      fs.createReadStream(file).pipe(require("unzipper").Parse()).on("entry", (entry) => {
        entry.pipe(fs.createWriteStream(path.join(folder, entry.path))); // WHOLE archive-extraction
      });
      fs.createReadStream(file).pipe(require("unzipper").Parse()).on("entry", (entry) => {
        const target = path.join(folder, entry.path);
        if (target.indexOf(folder) != 0) return;
        fs.createWriteStream(target);
      });
      for (const entry of new AdmZip(file).getEntries()) fs.outputFile(folder + entry.entryName, ""); // WHOLE archive-extraction
      require("jszip").loadAsync(file).then((zip) => {
        for (const name of Object.keys(zip.files)) fs.writeFile(path.join(folder, name), ""); // DOUBT archive-extraction
      });
    }
    function uploads(req) {
      require("libxmljs").parseXmlString(req.files.list.data.toString("utf8"), { noent: true }); // BAD xxe
      fs.move(req.file.path, "uploads/" + req.file.originalname);
      execSync("gzip " + req.file.originalname); // BAD command-injection
      fs.unlink(req.file.path);
    }
  `,
};

describe("flows through JavaScript's frameworks", () => {
  test.each(Object.entries(PROGRAMS))("%s", async (path, text) => {
    const { found, marked } = await foundAndMarked({ [path]: text });
    expect(found).toEqual(marked);
  });
});
