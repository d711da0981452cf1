import { describe, expect, it } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS = {
  "actions bind requests to parameters": `
using Microsoft.AspNetCore.Mvc;
namespace Shop;
public class UsersController(ShopContext db, HttpClient client) : ControllerBase {
  [HttpGet("a")]
  public async Task<IActionResult> List(string name, int size, [FromBody] Filter filter) {
    db.Users.FromSqlRaw($"SELECT a FROM b WHERE c = '{name}'"); // BAD sql-injection
    db.Users.FromSqlRaw("SELECT a FROM b WHERE c = {0}", name); // GOOD
    db.Users.FromSqlInterpolated($"SELECT a FROM b WHERE c = {name}"); // GOOD
    db.Users.FromSqlRaw($"SELECT TOP {size} a FROM b"); // GOOD
    using SqlCommand command = new(string.Format("SELECT {0} FROM b", filter?.Column)); // BAD sql-injection
    var other = new SqlCommand { CommandText = "SELECT " + Request.Query["a"] }; // BAD sql-injection
    await connection.QueryAsync<User>("SELECT a FROM b WHERE c = " + name); // BAD sql-injection
    await connection.QueryAsync<User>("SELECT a FROM b WHERE c = @name", new { name }); // GOOD
    await client.GetStringAsync(name); // BAD request-forgery
    Process.Start("cmd.exe", "/c ping " + name); // BAD command-injection
    Process.Start("ping", name); // GOOD
    if (size > 1) return Content($"<h1>{name}</h1>", "text/html"); // BAD html-injection
    if (size > 2) return Content($"<h1>{WebUtility.HtmlEncode(name)}</h1>", "text/html"); // GOOD
    if (Url.IsLocalUrl(name)) return Redirect(name); // GOOD
    return Redirect(name); // BAD open-redirect
  }
}`,

  "guards count on the path that they guard": `
class Sorted {
  private static readonly HashSet<string> Columns = new() { "a", "b" };
  private static readonly Regex Word = new(@"^\\w+$");
  public void List([FromQuery] string by) {
    if (Columns.Contains(by)) new SqlCommand("SELECT a FROM b ORDER BY " + by); // GOOD
    if (by is "a" or "b") new SqlCommand("SELECT a FROM b ORDER BY " + by); // GOOD
    if (Word.IsMatch(by)) new SqlCommand("SELECT a FROM b ORDER BY " + by); // GOOD
    if (Regex.IsMatch(by, "^[a-z]+$")) new SqlCommand("SELECT a FROM b ORDER BY " + by); // GOOD
    if (Regex.IsMatch(by, "[a-z]+")) new SqlCommand("SELECT a FROM b ORDER BY " + by); // BAD sql-injection
    if (int.TryParse(by, out var size)) new SqlCommand($"SELECT TOP {size} {by} FROM b"); // GOOD
    new SqlCommand(by switch { "a" => "SELECT a", _ => "SELECT b" }); // GOOD
    if (!string.IsNullOrEmpty(by)) new SqlCommand(Select(by)); // BAD sql-injection
  }
  private static string Select(string column) => new StringBuilder("SELECT ").Append(column).ToString();
}`,

  "actions and handlers need no attribute": `
app.MapGet("/a/{name}", (string name, int id) => File.ReadAllText(name)); // BAD path-traversal
app.MapGet("/b/{id}", (int id) => File.ReadAllText("/srv/" + id)); // GOOD
public class HomeController : Controller {
  public IActionResult Back(string address) => Redirect(address); // BAD open-redirect
  [NonAction] public IActionResult Helper(string address) => Redirect(address); // GOOD
  public async Task Fetch(string address) => await address.WithTimeout(5).GetStringAsync(); // BAD request-forgery
  public IActionResult Read(string xml) {
    new XmlDocument().LoadXml(xml); // GOOD
    var document = new XmlDocument { XmlResolver = new XmlUrlResolver() };
    document.LoadXml(xml); // BAD xxe
  }
}`,

  "paths stay under their root": `
class Files {
  public string Plain([FromQuery] string name) => File.ReadAllText(Path.Combine(root, name)); // BAD path-traversal
  public string Named([FromQuery] string name) => File.ReadAllText(Path.Combine(root, Path.GetFileName(name))); // GOOD
  public string Checked([FromQuery] string name) {
    var path = Path.GetFullPath(Path.Combine(root, name));
    if (!path.StartsWith(root, StringComparison.Ordinal)) throw new IOException();
    return System.IO.File.ReadAllText(path); // GOOD
  }
  public void Unpack(ZipArchive archive) {
    foreach (var entry in archive.Entries) entry.ExtractToFile(Path.Combine(root, entry.FullName)); // WHOLE archive-extraction
  }
  public void Header(HttpContext http) {
    if (http.Request.Headers.TryGetValue("X-File", out var name)) File.Delete(name); // BAD path-traversal
    new BinaryFormatter().Deserialize(http.Request.Body); // BAD unsafe-deserialization
  }
}`,
};

describe("flows in C#", () => {
  it.each(Object.entries(PROGRAMS))("%s", async (_, program) => {
    const { found, marked } = await foundAndMarked({ "Main.cs": program });
    expect(found).toEqual(marked);
  });
});
