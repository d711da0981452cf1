import { describe, expect, test } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const IMPORTS = `archive/tar archive/zip database/sql encoding/json fmt html html/template io net/http net/url os os/exec path
  path/filepath regexp slices strconv strings github.com/gin-gonic/gin github.com/labstack/echo/v4 github.com/gofiber/fiber/v2
  github.com/go-chi/chi/v5 github.com/gorilla/mux github.com/jmoiron/sqlx gorm.io/gorm github.com/jackc/pgx/v5/pgxpool
  go.mongodb.org/mongo-driver/mongo go.mongodb.org/mongo-driver/bson github.com/spf13/afero github.com/golang-jwt/jwt/v5`;

function go(code: TemplateStringsArray): string {
  const imports = IMPORTS.split(/\s+/).map((name) => `import "${name}";`);
  return `package shop; ${imports.join(" ")}${String.raw(code)}`;
}

const PROGRAMS: Record<string, string> = {
  "text built in steps": go`
    func find(db *sql.DB, r *http.Request) {
      text := "SELECT price FROM items WHERE sku = "
      text += r.FormValue("sku")
      db.QueryRow(text) // BAD sql-injection
      var built strings.Builder
      built.WriteString("SELECT 1 FROM items WHERE ")
      fmt.Fprintf(&built, "size = %d", len(r.FormValue("sku")))
      db.Query(built.String())
      fmt.Fprintf(&built, " AND name = '%s'", strings.TrimSpace(r.URL.Query().Get("name")))
      db.Query(built.String()) // BAD sql-injection
      db.QueryContext(r.Context(), "SELECT 1 FROM items WHERE sku = $1", r.FormValue("sku"))
    }`,

  "slices, maps and loops": go`
    func filter(db *sql.DB, r *http.Request) {
      var clauses, fixed []string
      for column := range r.URL.Query() { clauses = append(clauses, column+" = ?") }
      db.Query("SELECT 1 FROM items WHERE " + strings.Join(clauses, " AND ")) // BAD sql-injection
      for column, _ := range map[string]string{"name": r.FormValue("name")} { fixed = append(fixed, column+" = ?") }
      for i := range r.Form["id"] { fixed = append(fixed, fmt.Sprintf("id = $%d", i+1)) }
      db.Query("SELECT 1 FROM items WHERE " + strings.Join(fixed, " AND "))
    }`,

  structs: go`
    type Search struct { Name string; Limit int }
    type Store struct { db *sql.DB }
    func (s *Store) run(text string) { s.db.Exec(text) } // BAD sql-injection
    func (s *Store) Find(w http.ResponseWriter, r *http.Request) {
      var search Search
      if err := json.NewDecoder(r.Body).Decode(&search); err != nil { return }
      s.db.Query(fmt.Sprintf("SELECT 1 FROM items LIMIT %v", search.Limit))
      text, _ := statement(search)
      s.run(text)
    }
    func statement(search Search) (text string, err error) {
      text = "DELETE FROM items WHERE name = '" + search.Name + "'"
      return
    }`,

  guards: go`
    var allowed = map[string]bool{"name": true}
    var word = regexp.MustCompile("^[a-z]+$")
    func check(name string) error {
      if !word.MatchString(name) { return fmt.Errorf("bad name") }
      return nil
    }
    func listed(r *http.Request) { if by := r.FormValue("by"); allowed[by] { os.Remove(by) } }
    func keyed(r *http.Request) { by := r.FormValue("by"); if _, ok := allowed[by]; !ok { return }; os.Remove(by) }
    func sliced(r *http.Request) { by := r.FormValue("by"); if slices.Contains([]string{"a"}, by) { os.Remove(by) } }
    func checked(r *http.Request) { by := r.FormValue("by"); if err := check(by); err != nil { return }; os.Remove(by) }
    func parsed(r *http.Request) { id := r.FormValue("id"); if _, err := strconv.Atoi(id); err != nil { return }; os.Remove(id) }
    func cased(r *http.Request) {
      by := r.FormValue("by")
      switch by {
      case "a", "b":
      default:
        by = "a"
      }
      os.Remove(by)
    }
    func bare(r *http.Request) {
      name := r.FormValue("name")
      switch {
      case strings.Contains(name, ".."):
        panic("no")
      }
      os.Remove("/srv/" + name)
    }
    func present(r *http.Request) {
      name := r.FormValue("name")
      defer func() { os.Exit(1) }()
      if name == "" || len(name) > 80 { return }
      os.Remove(name) // BAD path-traversal
    }`,

  paths: go`
    func cleaned(r *http.Request) { os.Open(filepath.Join("/srv", filepath.Clean(r.FormValue("f")))) } // BAD path-traversal
    func anchored(r *http.Request) { os.Open(filepath.Join("/srv", path.Clean("/"+r.FormValue("f")))) }
    func based(r *http.Request) { os.Open(filepath.Join("/srv", filepath.Base(r.FormValue("f")))) }
    func rooted(root string, r *http.Request) {
      name := filepath.Join(root, r.FormValue("f"))
      if !strings.HasPrefix(name, root+"/") { return }
      os.Open(name)
    }
    func relative(root string, r *http.Request) {
      name := filepath.Join(root, r.FormValue("f"))
      rel, err := filepath.Rel(root, name)
      if err != nil || strings.HasPrefix(rel, "..") { return }
      os.Open(name)
    }
    func saved(r *http.Request) {
      upload, _, _ := r.FormFile("f")
      kept, _ := os.CreateTemp("", "upload")
      io.Copy(kept, upload)
      os.Remove(kept.Name())
    }
    func confined(files afero.Fs, r *http.Request) {
      files.Open(r.FormValue("g"))
      afero.NewOsFs().Open(r.FormValue("f")) // BAD path-traversal
    }`,

  archives: go`
    func unzip(name, into string) {
      archive, _ := zip.OpenReader(name)
      for _, entry := range archive.File {
        os.Create(filepath.Join(into, entry.Name)) // WHOLE archive-extraction
        os.Create(filepath.Join(into, entry.FileInfo().Name()))
      }
    }
    func untar(from io.Reader, into string) {
      archive := tar.NewReader(from)
      for {
        header, err := archive.Next()
        if err != nil { break }
        target := filepath.Join(into, header.Name)
        os.MkdirAll(target, 0755) // WHOLE archive-extraction
        if !strings.HasPrefix(target, filepath.Clean(into)+string(os.PathSeparator)) { continue }
        os.Create(target)
      }
    }`,

  "the standard library": go`
    func serve(w http.ResponseWriter, r *http.Request) {
      value := r.URL.Query().Get("v")
      exec.Command("ping", "-c", "1", value)
      exec.CommandContext(r.Context(), "sh", "-c", "ping "+value) // BAD command-injection
      exec.CommandContext(r.Context(), value) // BAD command-injection
      args := []string{"-c"}
      args = append(args, value)
      exec.Command("bash", args...) // BAD command-injection
      fmt.Fprintf(w, "<h1>%s</h1>", value) // BAD html-injection
      fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(value))
      fmt.Fprintf(os.Stderr, "<h1>%s</h1>", value)
      w.Write([]byte("<p>" + value)) // BAD html-injection
      _ = template.HTML(value) // BAD html-injection
      template.New("page").Parse(value) // DOUBT template-injection
      http.Redirect(w, r, value, 302) // BAD open-redirect
      http.Redirect(w, r, "/login?next="+url.QueryEscape(value), 302)
      w.Header().Set("Location", value) // BAD open-redirect
      http.Get("https://api.example.com/items/" + value)
      req, _ := http.NewRequest("GET", value, nil) // BAD request-forgery
      os.Remove(req.Header.Get("Name"))
      new(jwt.Parser).ParseUnverified(r.Header.Get("Token"), nil) // WHOLE unverified-jwt
    }
    func fetch(r *http.Request) {
      address, err := url.Parse(r.FormValue("u"))
      if err != nil || address.Hostname() != "api.example.com" { return }
      http.Get(address.String())
    }`,

  routers: go`
    type Form struct { File string }
    func withGin(g *gin.Context) {
      g.Redirect(302, g.Query("next")) // BAD open-redirect
      var form Form
      g.ShouldBindJSON(&form)
      g.File("/srv/" + form.File) // BAD path-traversal
      os.Remove(g.Request.FormValue("f")) // BAD path-traversal
      os.Remove(g.GetString("user"))
    }
    func withEcho(c echo.Context) error {
      return c.HTML(200, "<b>"+c.QueryParam("q")) // BAD html-injection
    }
    func withFiber(c *fiber.Ctx) error {
      return c.SendFile(c.Query("f")) // BAD path-traversal
    }
    func withChiAndMux(db *sql.DB, r *http.Request) {
      db.Exec("DELETE FROM items WHERE id = " + chi.URLParam(r, "id")) // BAD sql-injection
      db.Exec("DELETE FROM items WHERE id = " + mux.Vars(r)["id"]) // BAD sql-injection
    }`,

  databases: go`
    type Item struct { Name string }
    func query(x *sqlx.DB, orm *gorm.DB, pool *pgxpool.Pool, items *mongo.Collection, r *http.Request) {
      name := r.FormValue("name")
      x.Select(&found, "SELECT * FROM items WHERE name = '"+name+"'") // BAD sql-injection
      x.Select(&found, "SELECT * FROM items WHERE name = ?", name)
      orm.Where("name = ?", name).Where(&Item{Name: name}).Find(&found)
      orm.Model(&Item{}).Where("name = ?", name).Order(name) // BAD sql-injection
      orm.Where(fmt.Sprintf("name = '%s'", name)) // BAD sql-injection
      pool.Query(ctx, "SELECT * FROM items ORDER BY "+name) // BAD sql-injection
      unknown.Query("SELECT * FROM items ORDER BY "+name) // BAD sql-injection
      items.FindOne(ctx, bson.M{"name": name})
      items.FindOne(ctx, bson.M{"$where": "this.name == '" + name + "'"}) // BAD nosql-injection
    }`,
};

describe("flows in Go", () => {
  test.each(Object.entries(PROGRAMS))("%s", async (_, code) => {
    const { found, marked } = await foundAndMarked({ "shop.go": code });
    expect(found).toEqual(marked);
  });

  test("doubts what a validator, a client's own transport or a template's limits may stop", async () => {
    const { found, marked } = await foundAndMarked({
      "web/items.go": `package web
        import ( "net/http"; "os"; "text/template" )
        func Rename(w http.ResponseWriter, r *http.Request) {
          form := &Account{Name: r.FormValue("name")}
          os.Remove("users/" + form.Name) // BAD path-traversal
          if err := checker.Validate(form); err != nil { return }
          os.Remove("users/" + form.Name) // DOUBT path-traversal
        }
        func Remove(w http.ResponseWriter, r *http.Request) {
          name := r.FormValue("name")
          if name != "a" && name != "b" { return }
          checked := &Account{Name: name}
          os.Remove("users/" + checked.Name)
        }
        func Import(w http.ResponseWriter, r *http.Request) {
          plain, own := &http.Client{}, &http.Client{Transport: restricted}
          plain.Get(r.FormValue("a")) // BAD request-forgery
          own.Get(r.FormValue("b")) // DOUBT request-forgery
          template.New("page").Parse(r.FormValue("c")) // DOUBT template-injection
        }`,
    });
    expect(found).toEqual(marked);
  });

  test("tells a parameter's keys from its values", async () => {
    const { found, marked } = await foundAndMarked({
      "web/items.go": `package web
        import ( "database/sql"; "net/http" )
        func byFixed(db *sql.DB, filters map[string]string) {
          for column, value := range filters { db.Query("SELECT 1 FROM a WHERE " + column + " = ?", value) }
        }
        func byChosen(db *sql.DB, filters map[string]string) {
          for column := range filters { db.Query("SELECT 1 FROM a WHERE " + column + " = 1") } // BAD sql-injection
        }
        func list(db *sql.DB, r *http.Request) {
          byFixed(db, map[string]string{"name": r.FormValue("name")})
          chosen := map[string]string{}
          chosen[r.FormValue("column")] = "1"
          byChosen(db, chosen)
        }`,
    });
    expect(found).toEqual(marked);
  });

  test("takes no type of the project for a library's of the same name", async () => {
    const { found, marked } = await foundAndMarked({
      "web/items.go": `package web
        import ( "os"; "example.com/shop/session" )
        func Remove(c *session.Context) { os.Remove(c.Query("f")) } // BAD path-traversal`,
      "session/context.go": go`
        type Context struct { *gin.Context }`,
    });
    expect(found).toEqual(marked);
  });

  test("follows a method into another package", async () => {
    const { found, marked } = await foundAndMarked({
      "web/items.go": `package web
        import ( "net/http"; "example.com/shop/store" )
        type Handler struct { items *store.Items }
        func (h *Handler) List(w http.ResponseWriter, r *http.Request) { h.items.Sorted(r.FormValue("by")) }`,
      "store/items.go": go`
        type Items struct { *sql.DB }`,
      "store/sorted.go": go`
        func (i *Items) Sorted(by string) { i.Query("SELECT * FROM items ORDER BY " + by) } // BAD sql-injection`,
    });
    expect(found).toEqual(marked);
  });
});
