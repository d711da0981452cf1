import { expect, test } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const NODE = `import { z } from "zod"; import Joi from "joi"; import express from "express"; import { exec } from "child_process";
  import { body, query, validationResult } from "express-validator"; const app = express();`;
const LARAVEL = String.raw`<?php use Illuminate\Http\Request; use Illuminate\Support\Facades\DB; use Illuminate\Support\Facades\Validator;`;
const GO = `package shop; import ("database/sql"; "encoding/json"; "fmt"; "net/http"; "github.com/gin-gonic/gin"; "gorm.io/gorm";
  "go.mongodb.org/mongo-driver/bson"; "go.mongodb.org/mongo-driver/mongo")`;

const REPOSITORIES: Record<string, Record<string, string>> = {
  "Zod's fields, from another file": {
    "schemas.ts": `import { z } from "zod";
      export const Job = z.object({
        mode: z.enum(["fast", "slow"]), count: z.coerce.number().optional(), ids: z.array(z.string().uuid()),
        slug: z.string().regex(/^[a-z-]+$/), start: z.string().regex(/^[a-z]/), mail: z.string().email(), note: z.string().min(1),
      }).strict();
      export const Refined = z.object({ note: z.string() }).refine(isKnown);`,
    "routes.ts": `${NODE} import { Job, Refined } from "./schemas";
      app.post("/a", (req, res) => {
        const job = Job.parse(req.body);
        exec(\`run \${job.mode} \${job.count} \${job.ids.join(" ")} \${job.slug} \${req.body.mode}\`);
        exec("run " + job.start); // DOUBT command-injection
        exec("run " + job.mail); // DOUBT command-injection
        exec("run " + job.note); // BAD command-injection
        exec("run " + req.body.other); // BAD command-injection
        users.findOne({ note: job.note, again: req.body.note });
      });
      app.post("/b", (req, res) => {
        const { data } = Job.safeParse(req.body);
        exec("run " + data.mode);
        exec("run " + data.note); // BAD command-injection
        exec("run " + req.body.mode); // DOUBT command-injection
      });
      app.post("/c", (req, res) => exec("run " + Refined.parse(req.body).note)); // DOUBT command-injection
      app.post("/d", (req, res) => exec("run " + Job.partial().parse(req.body).mode)); // DOUBT command-injection
      function read(schema, input) { return schema.parse(input); }
      app.post("/e", (req, res) => exec("run " + read(Job, req.body).mode)); // DOUBT command-injection
      const readJob = (req) => Job.parse(req.body);
      app.post("/f", (req, res) => exec("run " + readJob(req).mode));
      function demand(schema, input) { if (!schema.safeParse(input).success) throw new Error(); }
      app.post("/g", (req, res) => { demand(Job, req.body); exec("run " + req.body.mode); }); // DOUBT command-injection`,
  },
  "Joi's fields": {
    "a.js": `${NODE} const Job = Joi.object().keys({ id: Joi.number(), mode: Joi.string().valid("a"), note: Joi.string().required() });
      app.get("/", (req, res) => {
        const { error, value } = Job.validate(req.query);
        if (error) return;
        exec("run " + value.id + value.mode);
        exec("run " + value.note); // BAD command-injection
      });`,
  },
  "a route's pattern and middleware": {
    "a.js": String.raw`${NODE}
      app.get("/:id(\\d+)/:name", (req, res) => {
        exec("run " + req.params.id);
        exec("run " + req.params.name); // BAD command-injection
      });
      app.post("/", [query("id").isInt(), body("note").trim().notEmpty(), body("mail").isEmail()], wrap((req, res) => {
        if (!validationResult(req).isEmpty()) return;
        exec("run " + req.query.id);
        exec("run " + req.body.mail); // DOUBT command-injection
        exec("run " + req.body.note); // BAD command-injection
      }));
      app.get("/unread-errors", query("id").isInt(), (req, res) => exec("run " + req.query.id)); // BAD command-injection
      app.get("/converted", query("id").toInt(), (req, res) => exec("run " + req.query.id));
      app.get("/helper", validate(Job), (req, res) => exec("run " + req.query.id)); // DOUBT command-injection
      app.get("/login", requireUser, validateToken, (req, res) => exec("run " + req.query.id)); // BAD command-injection
      export function show(req, res) {
        if (!validationResult(req).isEmpty()) return;
        exec("run " + req.query.id); // DOUBT command-injection
      }`,
  },
  "class-validator": {
    "a.ts": `import { Get, Query } from "@nestjs/common"; import { exec } from "child_process";
      class Job { @IsIn(["a", "b"]) mode: string; @Matches(/^\\w+$/) slug: string; @IsEmail() mail: string; }
      class Jobs { @Get() run(@Query() job: Job) {
        exec("run " + job.mode + job.slug);
        exec("run " + job.mail); // DOUBT command-injection
      } }`,
  },
  "Bean Validation": {
    "Jobs.java": `import org.springframework.web.bind.annotation.*;
      class Jobs {
        record Job(@Pattern(regexp = "[a-z]+") String mode, @Pattern(regexp = ".+") String any, @NotBlank String note) {}
        static class Form { @Pattern(message = "no", regexp = "a|b") private String mode; String getMode() { return mode; } }
        @PostMapping("/") void run(@Valid @RequestBody Job job, @Valid Form form) throws Exception {
          Runtime.getRuntime().exec("run " + job.mode() + form.getMode());
          Runtime.getRuntime().exec("run " + job.any()); // DOUBT command-injection
          Runtime.getRuntime().exec("run " + job.note()); // BAD command-injection
        }
        record Batch(List<@UUID String> ids, Map<@UUID String, String> notes) {}
        @PostMapping("/all") void all(@Valid @RequestBody Batch batch) throws Exception {
          Runtime.getRuntime().exec("run " + batch.ids().get(0));
          Runtime.getRuntime().exec("run " + batch.notes().get(id)); // BAD command-injection
        }
        @GetMapping("/") void one(@RequestParam @Pattern(regexp = "[a-z]+") String mode, @RequestParam @Email String mail) throws Exception {
          Runtime.getRuntime().exec("run " + mode);
          Runtime.getRuntime().exec("run " + mail); // DOUBT command-injection
        }
      }`,
    "Tasks.kt": `import org.springframework.web.bind.annotation.*
      data class Task(@field:Pattern(regexp = "[a-z]+") val mode: String, val note: String)
      class Tasks {
        @PostMapping("/") fun run(@Valid @RequestBody task: Task) {
          Runtime.getRuntime().exec("run " + task.mode)
          Runtime.getRuntime().exec("run " + task.note) // BAD command-injection
        }
      }`,
  },
  "data annotations": {
    "Jobs.cs": `using Microsoft.AspNetCore.Mvc; using System.Data.SqlClient;
      public class Job { [RegularExpression(@"^\\w+$")] public string Mode { get; set; } [EmailAddress] public string Mail { get; set; } [Required] public string Note { get; set; } }
      public class JobsController : ControllerBase {
        [HttpPost] public void Run([FromBody] Job job) {
          new SqlCommand("SELECT * FROM jobs ORDER BY " + job.Mode);
          new SqlCommand("SELECT * FROM jobs ORDER BY " + job.Mail); // DOUBT sql-injection
          new SqlCommand("SELECT * FROM jobs ORDER BY " + job.Note); // BAD sql-injection
        }
      }`,
  },
  "Go's tags and structs without a name": {
    "a.go": `${GO}
      type Job struct {
        Mode string \`json:"mode" binding:"required,oneof=a b"\`
        Mail string \`binding:"email"\`
        Note string \`json:"uuid" binding:"required,max=90"\`
      }
      func run(c *gin.Context, db *sql.DB) {
        var job Job
        c.ShouldBindJSON(&job)
        db.Query("SELECT * FROM jobs ORDER BY " + job.Mode)
        db.Query("SELECT * FROM jobs ORDER BY " + job.Mail) // DOUBT sql-injection
        db.Query("SELECT * FROM jobs ORDER BY " + job.Note) // BAD sql-injection
      }
      func page(r *http.Request, db *sql.DB) {
        in := struct { Size int; Page struct{ At int }; By string }{}
        json.NewDecoder(r.Body).Decode(&in)
        db.Query(fmt.Sprintf("SELECT * FROM jobs LIMIT %v, %v", in.Size, in.Page.At))
        db.Query(fmt.Sprintf("SELECT * FROM jobs ORDER BY %v", in.By)) // BAD sql-injection
      }`,
  },
  "Laravel's rules": {
    "a.php": `${LARAVEL}
      function run(Request $request) {
        $data = $request->validate(['by' => ['required', Rule::in(['a'])], 'n' => 'integer', 'mail' => 'email', 'note' => 'required|string']);
        DB::select("SELECT * FROM jobs ORDER BY {$data['by']} {$request->by} LIMIT " . $request->input('n') . $request->only('by', 'n')['n']);
        DB::select("SELECT * FROM jobs ORDER BY {$data['mail']}"); // DOUBT sql-injection
        DB::select("SELECT * FROM jobs ORDER BY {$data['note']}"); // BAD sql-injection
        DB::select("SELECT * FROM jobs ORDER BY {$request->other}"); // BAD sql-injection
      }
      function unread(Request $request) {
        $request->validate(rules());
        DB::select("SELECT * FROM jobs ORDER BY {$request->by}"); // DOUBT sql-injection
      }
      function made(Request $request) {
        if (Validator::make($request->all(), ['by' => 'in:a,b'])->fails()) return;
        DB::select("SELECT * FROM jobs ORDER BY {$request->by}"); // DOUBT sql-injection
      }`,
  },
  "the value that Laravel's when hands on": {
    "a.php": `${LARAVEL}
      function find(Request $request) {
        DB::table('jobs')->when($request->by, fn ($query, $by) => $query->orderByRaw($by)); // BAD sql-injection
        DB::table('jobs')->when($request->n, fn ($query, int $n) => $query->whereRaw("n = $n"));
      }`,
  },
  "cURL's options in an array": {
    "a.php": `<?php
      $options = [CURLOPT_URL => $_GET['to']];
      curl_setopt_array($handle, $options); // BAD request-forgery
      curl_setopt_array($handle, [CURLOPT_URL => 'https://example.com/', \\CURLOPT_POSTFIELDS => $_POST['text']]);`,
  },
  "values that MongoDB only compares": {
    "a.js": `${NODE} app.post("/", (req, res) => {
      users.findOne({ id: { $in: req.body.ids, $nin: req.body.seen }, age: { $gte: req.body.age } });
      users.findOne({ id: { $not: req.body.id } }); // BAD nosql-injection
    });`,
  },
  "an element of no declared type in a Go filter": {
    "a.go": `${GO}
      func login(c *gin.Context, users *mongo.Collection) {
        var loose map[string]interface{}
        var texts map[string]string
        c.BindJSON(&loose)
        c.BindJSON(&texts)
        users.FindOne(c, bson.M{"name": loose["name"]}) // BAD nosql-injection
        users.InsertOne(c, bson.M{"name": loose["name"]})
        users.FindOne(c, bson.M{"name": texts["name"], "key": loose["key"].(string)})
        if _, ok := loose["mail"].(string); !ok { return }
        users.FindOne(c, bson.M{"mail": loose["mail"]})
      }`,
  },
  "who made a tar archive, and its filter": {
    "a.py": `import tarfile
from flask import request
def upload():
    archive = tarfile.open(fileobj=request.files["f"])
    archive.extractall("/srv", filter="data")
    archive.extractall("/srv", filter="fully_trusted")  # WHOLE archive-extraction
    for entry in archive.getmembers():
        archive.extract(entry, "/srv")  # WHOLE archive-extraction
def unpack(path):
    with tarfile.open(path) as archive:
        for entry in archive.getmembers():
            archive.extract(entry, "/srv")  # DOUBT archive-extraction
`,
  },
};

test.each(Object.keys(REPOSITORIES))("%s", async (name) => {
  const { found, marked } = await foundAndMarked(REPOSITORIES[name] ?? {});
  expect(found).toEqual(marked);
});
