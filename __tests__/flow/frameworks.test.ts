import { describe, expect, test } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

/** Each program is named for the file of the vocabulary that it tries. */
const PROGRAMS: Record<string, string> = {
  "angular.ts": `
    import { ActivatedRoute } from "@angular/router";
    function show(route: ActivatedRoute, sanitizer) {
      sanitizer.bypassSecurityTrustResourceUrl(route.snapshot.queryParams.video); // BAD html-injection
      sanitizer.bypassSecurityTrustResourceUrl("https://videos.example/" + route.snapshot.queryParams.video);
    }`,
  "aws-lambda.ts": `
    import { execSync } from "node:child_process";
    import type { APIGatewayProxyEventV2 } from "aws-lambda";
    export function handler(event: APIGatewayProxyEventV2) {
      execSync("ls " + event.queryStringParameters.folder); // BAD command-injection
      execSync("ls " + JSON.parse(event.body).folder); // BAD command-injection
      execSync("ls " + event.requestContext.stage.length);
    }`,
  "fastify.js": `
    require("fastify")().get("/", (request, reply) => {
      reply.header("Content-Type", "text/html").send(request.query.name); // BAD html-injection
      reply.header("Cache-Control", "no-store").send(request.query.name);
    });`,
  "h3.ts": `
    export default defineEventHandler(async (event) => {
      await sendRedirect(event, (await readBody(event)).next); // DOUBT open-redirect
      await sendRedirect(event, getQuery(event).next); // BAD open-redirect
      await sendRedirect(event, "/items/" + getRouterParam(event, "id"));
    });`,
  "hapi.js": `
    server.route({ method: "POST", path: "/", handler(request, h) {
      h.response("Hello " + request.payload.name); // BAD html-injection
      h.response({ name: request.payload.name });
      h.response(request.payload);
      return h.redirect(request.query.next); // BAD open-redirect
    } });`,
  "knex.js": `
    function list(req) {
      knex("items").whereRaw("name = '" + req.query.name + "'"); // BAD sql-injection
      knex("items").whereRaw("name = ?", [req.query.name]).orderBy(req.query.order);
      knex.raw("select " + req.query.column); // BAD sql-injection
    }`,
  "lodash.js": `
    const _ = require("lodash");
    function show(req, res) {
      _.template(req.body.layout); // BAD template-injection
      _.set({}, req.body.path, req.body.value);
      res.send("<p>" + _.escape(req.query.name));
    }`,
  "node-archives.js": `
    function unpack(zip) {
      zip.on("entry", (entry) => fs.createWriteStream("out/" + entry.fileName));
      require("tar-stream").extract().on("entry", (header) => fs.createWriteStream("out/" + header.name)); // WHOLE archive-extraction
    }`,
  "node-http-clients.js": `
    const api = require("axios").create({ baseURL: "https://api.example" });
    function load(req) {
      api.get(req.query.address); // BAD request-forgery
      api.get("/items/" + req.query.id);
    }`,
  "node-shells.js": `
    import { execaCommand } from "execa";
    function run(req) {
      execaCommand("git show " + req.query.commit);
      execaCommand("git show " + req.query.commit, { shell: true }); // BAD command-injection
      execaCommand(req.query.tool + " --version"); // BAD command-injection
    }`,
  "node-sql.js": `
    const mysql = require("mysql2");
    const format = require("pg-format");
    function find(req) {
      mysql.format("SELECT * FROM items WHERE name = ?", [req.query.name]);
      mysql.format("SELECT * FROM items WHERE id = ? ORDER BY " + req.query.order, [1]); // BAD sql-injection
      format("SELECT * FROM items WHERE name = %L", req.query.name);
      format("SELECT * FROM items WHERE name = '%s'", req.query.name); // BAD sql-injection
    }`,
  "node-templates.js": `
    const jsesc = require("jsesc");
    function show(req, res) {
      res.send("<script>a = '" + jsesc(req.query.a) + "'</script>"); // BAD html-injection
      res.send("<script>a = '" + jsesc(req.query.a, { isScriptContext: true }) + "'</script>");
      res.send("<script>a = " + require("serialize-javascript")(req.query.a) + "</script>");
    }`,
  "restify.js": `
    require("restify").createServer().get("/:name", (incoming) => {
      fs.readFileSync("pages/" + incoming.params.name); // BAD path-traversal
      fs.readFileSync("pages/" + incoming.getQuery()); // BAD path-traversal
    });`,
  "sequelize.js": `
    function find(req) {
      sequelize.query("SELECT * FROM items WHERE name = :name", { replacements: { name: req.query.name } });
      Item.findAll({ order: sequelize.literal(req.query.order) }); // BAD sql-injection
    }`,
  "socket-io.js": `
    io.on("connection", (socket) => {
      socket.on("open-file", (name) => fs.readFileSync(name)); // BAD path-traversal
      socket.on("disconnect", (reason) => fs.readFileSync(reason));
    });`,
  "sql-tags.ts": `
    import { sql } from "kysely";
    function order(req) {
      sql.raw(req.query.order); // BAD sql-injection
      sql.ref(req.query.order);
      sql.lit(req.query.name);
    }`,
  "typeorm.ts": `
    function find(req, items) {
      items.createQueryBuilder("item").where("item.name = :name", { name: req.query.name });
      items.createQueryBuilder("item").where("item.shown").orderBy(req.query.order); // BAD sql-injection
    }`,
  "antchfx.go": `
    package shop
    import ("net/http"; "github.com/antchfx/xmlquery")
    func find(r *http.Request, top *xmlquery.Node) {
      xmlquery.Find(top, "//item[@name='" + r.FormValue("name") + "']") // BAD xpath-injection
    }`,
  "beego.go": `
    package shop
    import ("github.com/beego/beego/v2/server/web")
    type Shop struct { web.Controller }
    func (shop *Shop) Get() {
      shop.Redirect(shop.GetString("next"), 302) // BAD open-redirect
      shop.Ctx.Output.Download("files/" + shop.Ctx.Input.Query("name")) // BAD path-traversal
      shop.SaveToFile(shop.GetString("field"), "files/upload")
    }`,
  "go-interpreters.go": `
    package shop
    import ("net/http"; "github.com/dop251/goja")
    import lua "github.com/yuin/gopher-lua"
    func run(r *http.Request) {
      goja.New().RunString(r.FormValue("code")) // BAD eval
      goja.New().RunScript(r.FormValue("name"), "1")
      goja.New().RunScript("rule", r.FormValue("code")) // BAD eval
      lua.NewState().DoString(r.FormValue("code")) // BAD eval
    }`,
  "go-ldap.go": `
    package shop
    import ("net/http"; "github.com/go-ldap/ldap/v3")
    func find(r *http.Request) {
      name := r.FormValue("name")
      ldap.NewSearchRequest("dc=shop", 2, 0, 0, 0, false, "(uid=" + ldap.EscapeFilter(name) + ")", nil, nil)
      ldap.NewSearchRequest("dc=shop", 2, 0, 0, 0, false, "(uid=" + ldap.EscapeDN(name) + ")", nil, nil) // BAD ldap-injection
    }`,
  "gorm.go": `
    package shop
    import ("strconv"; "github.com/gin-gonic/gin"; "gorm.io/gorm")
    type Filter struct { ID uint; Name string }
    func find(c *gin.Context, db *gorm.DB, item *Item) {
      key := c.Param("id")
      db.First(item, key) // BAD sql-injection
      db.Find(item, "name = '" + c.Query("name") + "'") // BAD sql-injection
      db.First(item, "id = ?", c.Param("id"))
      id, _ := strconv.Atoi(c.Param("id"))
      db.Delete(item, id)
      db.Find(item, Item{Name: c.Query("name")})
      var filter Filter
      c.ShouldBindJSON(&filter)
      db.First(item, filter.ID)
      db.Find(item, &filter)
    }`,
  "httprouter.go": `
    package shop
    import ("net/http"; "os"; "github.com/julienschmidt/httprouter")
    func show(w http.ResponseWriter, r *http.Request, params httprouter.Params) {
      os.ReadFile("pages/" + params.ByName("name")) // DOUBT path-traversal
    }`,
  "macaron.go": `
    package shop
    import ("gopkg.in/macaron.v1")
    func show(page *macaron.Context) {
      page.Redirect(page.Query("next")) // BAD open-redirect
      page.Redirect(page.GetCookie("next"))
    }`,
  "resty.go": `
    package shop
    import ("net/http"; "github.com/go-resty/resty/v2")
    func load(r *http.Request) {
      resty.New().R().SetHeader("Accept", "text/plain").Get(r.FormValue("address")) // BAD request-forgery
      resty.New().R().SetQueryParam("q", r.FormValue("q")).Get("https://api.example/search")
    }`,
  "resty-3.go": `
    package shop
    import ("net/http"; "resty.dev/v3")
    func load(r *http.Request) {
      resty.New().R().Get(r.FormValue("address")) // BAD request-forgery
    }`,
  "sqlx.go": `
    package shop
    import ("net/http"; "github.com/jmoiron/sqlx")
    func find(r *http.Request, db *sqlx.DB, items *[]Item) {
      db.PreparexContext(r.Context(), r.FormValue("query")) // BAD sql-injection
      sqlx.Select(db, items, "SELECT * FROM items ORDER BY " + r.FormValue("order")) // BAD sql-injection
      sqlx.Select(db, items, "SELECT * FROM items WHERE name = ?", r.FormValue("name"))
    }`,
  "squirrel.go": `
    package shop
    import ("net/http"; "github.com/Masterminds/squirrel")
    func find(r *http.Request) {
      items := squirrel.Select("*").From("items")
      items.Where(squirrel.Eq{"name": r.FormValue("name")}).Where("size = ?", r.FormValue("size"))
      items.OrderBy("rank", r.FormValue("order")) // BAD sql-injection
    }`,
  "xorm.go": `
    package shop
    import ("net/http"; "xorm.io/xorm")
    func find(r *http.Request, engine *xorm.Engine) {
      engine.Where("name = ?", r.FormValue("name"))
      engine.Where("name = '" + r.FormValue("name") + "'") // BAD sql-injection
    }`,
  "cakephp.php": `<?php
    class Files extends \\Cake\\Controller\\Controller {
      function show() { return $this->response->withFile('files/' . $this->request->getQuery('name')); } // BAD path-traversal
    }`,
  "codeigniter.php": `<?php
    class Items extends CI_Controller {
      function show() {
        echo $this->input->get('name'); // BAD html-injection
        echo $this->input->get('name', TRUE);
        $this->db->query("SELECT * FROM items WHERE id = " . $this->input->get('id', TRUE)); // BAD sql-injection
        $this->db->query("SELECT * FROM items WHERE id = " . $this->db->escape($this->input->get('id')));
      }
    }`,
  "curl-php.php": `<?php
    $handle = curl_init();
    curl_setopt($handle, CURLOPT_URL, $_GET['address']); // BAD request-forgery
    curl_setopt($handle, CURLOPT_POSTFIELDS, $_GET['text']);`,
  "drupal.php": `<?php
    use Drupal\\Component\\Utility\\Html;
    use Drupal\\Core\\Render\\Markup;
    $name = \\Drupal::request()->query->get('name');
    \\Drupal::database()->query("SELECT * FROM {node} WHERE title = '$name'"); // BAD sql-injection
    Markup::create($name); // BAD html-injection
    Markup::create(Html::escape($name));`,
  "laravel.php": `<?php
    use Illuminate\\Support\\Facades\\Http;
    Http::withToken('a')->timeout(5)->get(request('address')); // BAD request-forgery
    Http::get('https://api.example')->collect()->get(request('key'));
    redirect()->guest(request('next')); // BAD open-redirect`,
  "mongo-php.php": `<?php
    $users = (new MongoDB\\Client())->shop->users;
    $users->findOne(['name' => $_POST['name']]); // BAD nosql-injection
    $users->findOne(['name' => strval($_POST['name'])]);
    $users->findOne(['name' => (string) $_POST['name']]);`,
  "php-jwt.php": `<?php
    use Firebase\\JWT\\JWT;
    JWT::urlsafeB64Decode(explode('.', $_COOKIE['token'])[1]); // WHOLE unverified-jwt
    JWT::decode($_COOKIE['token'], $key);`,
  "php-web.php": `<?php
    echo filter_input(INPUT_GET, 'site', FILTER_SANITIZE_URL); // BAD html-injection
    $email = $_POST['email'];
    if (!filter_var($email, FILTER_VALIDATE_EMAIL)) exit;
    pg_query_params($link, "SELECT * FROM users WHERE email = '$email' AND id = $1", [1]); // BAD sql-injection
    pg_query_params($link, 'SELECT * FROM users WHERE email = $1', [$email]);
    unserialize($_COOKIE['cart'], ['allowed_classes' => true]); // BAD unsafe-deserialization
    unserialize($_COOKIE['cart'], ['allowed_classes' => false]);`,
  "wordpress.php": `<?php
    $email = $_POST['email'];
    if (is_email($email)) system("notify $email"); // BAD command-injection`,
  "yii.php": `<?php
    $name = Yii::$app->request->get('name');
    Yii::$app->db->createCommand("SELECT * FROM items WHERE name = '$name'"); // BAD sql-injection
    Yii::$app->db->createCommand('SELECT * FROM items WHERE name = :name', [':name' => $name]);
    echo \\yii\\helpers\\Html::encode($name);`,
  "android.java": `
    import android.content.Intent;
    import android.database.sqlite.SQLiteDatabase;
    class Shop { void handle(Intent intent, SQLiteDatabase db) {
      String name = intent.getStringExtra("name");
      db.query("items", null, "name = '" + name + "'", null, null, null, null); // BAD sql-injection
      db.query("items", null, "name = ?", new String[] { name }, null, null, null);
    } }`,
  "apache-commons.java": `
    import java.sql.Connection;
    import org.apache.commons.dbutils.QueryRunner;
    import org.apache.commons.fileupload2.core.FileItem;
    class Shop { void handle(FileItem item, QueryRunner runner, Connection connection) {
      runner.update(connection, "DELETE FROM files WHERE name = '" + item.getName() + "'"); // BAD sql-injection
      runner.update("DELETE FROM files WHERE name = ?", item.getName());
    } }`,
  "guava.java": `
    import jakarta.servlet.http.*;
    import com.google.common.net.UrlEscapers;
    class Shop { void handle(HttpServletRequest request, HttpServletResponse response) {
      response.sendRedirect(UrlEscapers.urlFragmentEscaper().escape(request.getParameter("next"))); // BAD open-redirect
      response.sendRedirect(UrlEscapers.urlPathSegmentEscaper().escape(request.getParameter("next")));
    } }`,
  "java-http-clients.java": `
    import jakarta.servlet.http.*;
    import okhttp3.Request;
    import org.apache.hc.client5.http.classic.methods.HttpGet;
    class Shop { void handle(HttpServletRequest request) {
      new HttpGet(request.getParameter("address")); // BAD request-forgery
      new Request.Builder().header("Accept", "text/plain").url(request.getParameter("address")); // BAD request-forgery
      new HttpGet("https://api.example/items/" + request.getParameter("id"));
    } }`,
  "java-jwt.java": `
    import jakarta.servlet.http.*;
    import com.auth0.jwt.JWT;
    import org.jose4j.jwt.consumer.JwtConsumerBuilder;
    class Shop { void handle(HttpServletRequest request) {
      JWT.decode(request.getHeader("Token")); // WHOLE unverified-jwt
      new JwtConsumerBuilder().setSkipSignatureVerification(); // DOUBT unverified-jwt
    } }`,
  "java-mongodb.java": `
    import jakarta.servlet.http.*;
    import org.bson.Document;
    class Shop { void handle(HttpServletRequest request) {
      Document.parse("{ name: '" + request.getParameter("name") + "' }"); // BAD nosql-injection
      new Document("name", request.getParameter("name"));
      new Document("$where", "this.name == '" + request.getParameter("name") + "'"); // BAD nosql-injection
    } }`,
  "java-runtime.java": `
    import jakarta.servlet.http.*;
    import javax.naming.directory.DirContext;
    import javax.naming.ldap.Rdn;
    import org.springframework.ldap.support.LdapEncoder;
    class Shop { void handle(HttpServletRequest request, DirContext directory) {
      directory.search("dc=shop", "(uid=" + Rdn.escapeValue(request.getParameter("name")) + ")", null); // BAD ldap-injection
      directory.search("dc=shop", "(uid=" + LdapEncoder.filterEncode(request.getParameter("name")) + ")", null);
    } }`,
  "java-serializers.java": `
    import jakarta.servlet.http.*;
    import com.thoughtworks.xstream.XStream;
    class Shop { void handle(HttpServletRequest request) {
      XStream stream = new XStream();
      stream.fromXML(request.getReader()); // BAD unsafe-deserialization
      stream.allowTypes(new Class[] { Item.class });
      stream.fromXML(request.getReader());
    } }`,
  "java-templates.java": `
    import jakarta.servlet.http.*;
    import freemarker.template.Template;
    import groovy.lang.GroovyShell;
    import java.io.StringReader;
    import org.apache.velocity.app.Velocity;
    import org.thymeleaf.TemplateEngine;
    class Shop { void handle(HttpServletRequest request) {
      new TemplateEngine().process(request.getParameter("layout"), null); // BAD template-injection
      new TemplateEngine().process("mail/" + request.getParameter("name"), null);
      new Template("page", new StringReader(request.getParameter("layout")), null); // BAD template-injection
      Velocity.evaluate(null, null, "page", request.getParameter("layout")); // BAD template-injection
      Velocity.evaluate(null, null, request.getParameter("name"), "Hello");
      new GroovyShell().evaluate(request.getParameter("rule")); // BAD eval
    } }`,
  "javalin.java": `
    import io.javalin.Javalin;
    class Shop { void handle() {
      Javalin.create().get("/", page -> {
        page.html("Hello " + page.queryParam("name")); // BAD html-injection
        page.result("Hello " + page.queryParam("name"));
      });
    } }`,
  "jpa.java": `
    import jakarta.servlet.http.*;
    import com.baomidou.mybatisplus.core.conditions.query.QueryWrapper;
    class Shop { void handle(HttpServletRequest request) {
      new QueryWrapper<Item>().inSql("id", request.getParameter("ids")); // BAD sql-injection
      new QueryWrapper<Item>().apply("name = {0}", request.getParameter("name"));
    } }`,
  "owasp-encoders.java": `
    import jakarta.servlet.http.*;
    import org.owasp.esapi.ESAPI;
    class Shop { void handle(HttpServletRequest request, HttpServletResponse response) {
      String name = request.getParameter("name");
      response.getWriter().print(ESAPI.validator().getValidPrintable("name", name, 99, false)); // BAD html-injection
      response.getWriter().print(ESAPI.validator().getValidSafeHTML("name", name, 99, false));
    } }`,
  "struts.java": `
    import org.apache.struts2.ServletActionContext;
    import org.apache.struts2.util.ValueStack;
    class Shop { void handle(ValueStack stack) {
      stack.findValue(ServletActionContext.getRequest().getParameter("field")); // BAD eval
    } }`,
  "vertx.java": `
    import io.vertx.ext.web.Router;
    class Shop { void handle(Router router) {
      router.get("/").handler(route -> {
        route.response().putHeader("Content-Type", "text/html").end("<p>" + route.request().getParam("name")); // BAD html-injection
        route.response().sendFile("files/" + route.pathParam("name")); // BAD path-traversal
      });
    } }`,
  "ktor.kt": `
    suspend fun leave(call: ApplicationCall) {
      call.respondRedirect(call.parameters["next"]!!.encodeURLQueryComponent()) // BAD open-redirect
      call.respondRedirect(call.parameters["next"]!!.encodeURLParameter())
    }`,
  "dotnet-runtime.cs": `
    using Microsoft.AspNetCore.Mvc; using System.DirectoryServices;
    class Shop : Controller { async Task Handle([FromQuery] string input) {
      new DirectorySearcher("(uid=" + input + ")", new[] { "mail" }); // BAD ldap-injection
      RedirectPermanentPreserveMethod(input); // BAD open-redirect
      Scriban.Template.Parse(input);
    } }`,
  "dotnet-serializers.cs": `
    using Microsoft.AspNetCore.Mvc; using Newtonsoft.Json; using System.IO; using System.Xml;
    class Shop : Controller { async Task Handle([FromQuery] string input) {
      var reader = new XmlTextReader(new StringReader(input));
      reader.Read();
      reader.XmlResolver = new XmlUrlResolver();
      reader.Read(); // BAD xxe
      XmlReader.Create(new StringReader(input));
      var resolving = new XmlReaderSettings { DtdProcessing = DtdProcessing.Parse, XmlResolver = new XmlUrlResolver() };
      XmlReader.Create(new StringReader(input), resolving); // BAD xxe
      Html.Raw(JsonConvert.SerializeObject(input)); // BAD html-injection
      var escaping = new JsonSerializerSettings { StringEscapeHandling = StringEscapeHandling.EscapeHtml };
      Html.Raw(JsonConvert.SerializeObject(input, escaping));
    } }`,
  "flurl.cs": `
    using Microsoft.AspNetCore.Mvc; using Flurl.Http;
    class Shop : Controller { async Task Handle([FromQuery] string input) {
      await input.WithTimeout(5).GetStringAsync(); // BAD request-forgery
      await "https://api.example".SetQueryParam("q", input).GetStringAsync();
    } }`,
  "spring-web.java": `
    import jakarta.servlet.http.*;
    import org.springframework.web.util.UriUtils;
    class Shop { void handle(HttpServletRequest request, HttpServletResponse response) {
      String next = UriUtils.encodeQueryParam(request.getParameter("next"), "UTF-8");
      response.sendRedirect(next); // BAD open-redirect
      response.sendRedirect("/login?next=" + next);
    } }`,
};

describe("the vocabulary of a library", () => {
  test.each(Object.entries(PROGRAMS))("%s", async (path, program) => {
    const { found, marked } = await foundAndMarked({ [path]: program });
    expect(marked).not.toEqual([]);
    expect(found).toEqual(marked);
  });
});
