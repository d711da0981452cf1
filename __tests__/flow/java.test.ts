import { describe, expect, it } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS = {
  "names resolve through imports, variables and qualified names": `
import static java.nio.file.Files.readString;
import java.sql.*;
class Tools {
  private Connection connection;
  void run(HttpServletRequest request) throws Exception {
    Runtime runtime = Runtime.getRuntime();
    runtime.exec("du " + request.getParameter("dir")); // BAD command-injection
    new java.io.FileReader("/srv/" + request.getHeader("X-Report")); // BAD path-traversal
    connection.prepareStatement("SELECT a FROM b WHERE c = " + request.getQueryString()); // BAD sql-injection
    var statement = connection.createStatement();
    statement.execute(request.getParameter("q")); // BAD sql-injection
    connection.prepareStatement("SELECT a FROM b WHERE c = ?").setString(1, request.getParameter("c")); // GOOD
  }
}`,

  "text is followed through builders, formats and decoders": `
class Search {
  void run(HttpServletRequest request, Statement db) throws Exception {
    String name = request.getParameter("name");
    StringBuilder sql = new StringBuilder("SELECT a FROM b");
    sql.append(" WHERE c = '").append(name.trim()).append("'");
    db.executeQuery(sql.toString()); // BAD sql-injection
    db.executeQuery(String.format("SELECT a FROM b WHERE c = '%s'", name)); // BAD sql-injection
    db.executeQuery("SELECT a FROM b WHERE c = '%s'".formatted(name)); // BAD sql-injection
    db.executeQuery("SELECT " + new String(Base64.getDecoder().decode(name))); // BAD sql-injection
    db.executeQuery("SELECT a FROM b LIMIT " + Integer.parseInt(name)); // GOOD
    db.executeQuery("SELECT a FROM b LIMIT " + name.length()); // GOOD
    db.executeQuery("SELECT " + name.replaceAll("[^a-z]", "") + " FROM b"); // GOOD
  }
}`,

  "containers keep their keys and positions": `
class Holder {
  void run(HttpServletRequest request, Statement db) throws Exception {
    Map<String, String> map = new HashMap<>();
    map.put("mine", "a");
    map.put("theirs", request.getParameter("a"));
    db.execute(map.get("mine")); // GOOD
    db.execute(map.get("theirs")); // BAD sql-injection
    List<String> list = new ArrayList<>();
    list.add("a");
    list.add(request.getParameter("b"));
    db.execute(list.get(0)); // GOOD
    list.remove(0);
    db.execute(list.get(0)); // BAD sql-injection
    for (Cookie cookie : request.getCookies()) db.execute(cookie.getValue()); // BAD sql-injection
    list.forEach(each -> db.execute(each)); // BAD sql-injection
  }
}`,

  "constant conditions prune branches": `
class Branches {
  void run(HttpServletRequest request, Statement db) throws Exception {
    String given = request.getParameter("a");
    int size = 12;
    db.execute(size * 2 > 20 ? "a" : given); // GOOD
    db.execute(size * 2 > 30 ? "a" : given); // BAD sql-injection
    String chosen;
    switch ("xyz".charAt(1)) {
      case 'x': chosen = given; break;
      case 'y': chosen = "a"; break;
      default: chosen = given;
    }
    db.execute(chosen); // GOOD
    db.execute(switch (given) { case "a", "b" -> given; default -> "c"; }); // GOOD
    db.execute(switch (given) { case "a" -> "b"; default -> { yield given; } }); // BAD sql-injection
  }
}`,

  "guards count on the path that they guard": `
class Sorted {
  private static final Set<String> COLUMNS = Set.of("a", "b");
  private static final Pattern WORD = Pattern.compile("[a-z_]+");
  void member(@RequestParam String by, Statement db) throws Exception {
    if (COLUMNS.contains(by)) db.execute("SELECT a FROM b ORDER BY " + by); // GOOD
    else db.execute("SELECT a FROM b ORDER BY " + by); // BAD sql-injection
  }
  void matching(@RequestParam String by, Statement db) throws Exception {
    if (!by.matches("\\\\w+")) throw new IllegalArgumentException();
    db.execute("SELECT a FROM b ORDER BY " + by); // GOOD
  }
  void compiled(@RequestParam String by, Statement db) throws Exception {
    if (WORD.matcher(by).matches()) db.execute("SELECT a FROM b ORDER BY " + by); // GOOD
    Matcher match = WORD.matcher(by);
    if (match.find()) db.execute("SELECT a FROM b ORDER BY " + match.group()); // GOOD
    else db.execute("SELECT a FROM b ORDER BY " + by); // BAD sql-injection
  }
  void equal(@RequestParam String way, Statement db) throws Exception {
    if ("asc".equals(way) || way.equalsIgnoreCase("desc")) db.execute("SELECT a FROM b ORDER BY a " + way); // GOOD
    if (way != null && !way.isEmpty()) db.execute("SELECT a FROM b ORDER BY a " + way); // BAD sql-injection
  }
}`,

  "a search for each text of a list in a field leaves a doubt": `
import java.io.File;
class Files {
  static final List<String> FORBIDDEN = load();
  static boolean isIllegal(String name) {
    for (String text : FORBIDDEN) if (name.contains(text)) return true;
    return false;
  }
  void delete(@RequestParam String name, @RequestParam String other) {
    if (isIllegal(name)) return;
    new File(folder + name).delete(); // DOUBT path-traversal
    new File(folder + other).delete(); // BAD path-traversal
  }
}`,

  "a path may be built before it is checked": `
class Downloads {
  private Path root;
  byte[] checked(@RequestParam String name) throws Exception {
    Path path = root.resolve(name).normalize(); // GOOD
    if (!path.startsWith(root)) throw new SecurityException();
    return Files.readAllBytes(path); // GOOD
  }
  byte[] unnormalized(@RequestParam String name) throws Exception {
    Path path = root.resolve(name);
    if (!path.startsWith(root)) throw new SecurityException();
    return Files.readAllBytes(path); // BAD path-traversal
  }
  InputStream canonical(@RequestParam String name) throws Exception {
    File file = new File("/srv", name); // GOOD
    if (!file.getCanonicalPath().startsWith("/srv/")) throw new SecurityException();
    return new FileInputStream(file); // GOOD
  }
  InputStream once(@RequestParam String name) throws Exception {
    File file = new File("/srv", name); // GOOD
    return new FileInputStream(file); // BAD path-traversal
  }
  File returned(@RequestParam String name) {
    return new File("/srv/" + name); // BAD path-traversal
  }
  InputStream named(@RequestParam String name) throws Exception {
    return new FileInputStream("/srv/" + new File(name).getName()); // GOOD
  }
}`,

  "an archive's entry names are untrusted": `
class Unpack {
  void run(ZipInputStream zip, File folder) throws Exception {
    ZipEntry entry;
    while ((entry = zip.getNextEntry()) != null) {
      try (var out = new FileOutputStream(new File(folder, entry.getName()))) { // WHOLE archive-extraction
        zip.transferTo(out);
      }
    }
  }
}`,

  "helpers neither hide a flow nor invent one": `
class Users {
  private JdbcTemplate jdbc;
  enum Order { NAME, AGE }
  record Filter(String column, String value) {}
  @GetMapping("/a")
  void list(String name, long id, Order order, @RequestParam List<Long> ids) {
    jdbc.queryForList(where(name)); // BAD sql-injection
    jdbc.queryForList(fixed(name)); // GOOD
    jdbc.queryForList(where("" + id)); // GOOD
    jdbc.queryForList("SELECT a FROM b ORDER BY " + order); // GOOD
    jdbc.queryForList("SELECT a FROM b WHERE c IN " + ids); // GOOD
    Filter filter = new Filter("a", name);
    jdbc.queryForList(where(filter.column())); // GOOD
    jdbc.queryForList(where(filter.value())); // BAD sql-injection
    count("users");
  }
  private static String where(String name) { return "SELECT a FROM b WHERE c = '" + name + "'"; }
  private String fixed(String name) { return name == null ? "SELECT 1" : "SELECT 2"; }
  private void count(String table) { jdbc.execute("SELECT count(*) FROM " + table); } // GOOD
}`,

  "a program's arguments run only through a shell": `
class Ping {
  void run(@RequestParam String host) throws Exception {
    new ProcessBuilder("ping", host).start(); // GOOD
    new ProcessBuilder("sh", "-c", "ping " + host).start(); // BAD command-injection
    List<String> words = new ArrayList<>();
    words.add("bash");
    words.add("-c");
    words.add("ping " + host);
    new ProcessBuilder().command(words); // BAD command-injection
    Runtime.getRuntime().exec(new String[] {"ping", host}); // GOOD
    Runtime.getRuntime().exec("ping", new String[] {"HOST=" + host}); // GOOD
    Runtime.getRuntime().exec("ping", new String[] {host}); // BAD command-injection
  }
}`,

  "servlets write pages and redirect": `
import jakarta.servlet.http.*;
class Hello extends HttpServlet {
  void doGet(HttpServletRequest in, HttpServletResponse reply) throws Exception {
    String name = in.getParameter("name");
    PrintWriter page = reply.getWriter();
    page.println("<h1>" + name); // BAD html-injection
    page.printf("<h1>%s", name); // BAD html-injection
    page.println("<h1>" + Encode.forHtml(name)); // GOOD
    System.out.println("<h1>" + name); // GOOD
    reply.sendRedirect(name); // BAD open-redirect
    reply.setHeader("Location", name); // BAD open-redirect
    reply.setHeader("X-Name", name); // GOOD
  }
  void doPost(HttpServletRequest in, HttpServletResponse reply) throws Exception {
    reply.setContentType("application/json");
    reply.getWriter().write(in.getParameter("name")); // GOOD
  }
}`,

  "Spring and JAX-RS bind requests to parameters": `
class Api {
  private RestTemplate rest;
  private EntityManager entities;
  @PostMapping("/a")
  String post(@RequestBody Form form, @RequestParam MultipartFile upload) throws Exception {
    rest.getForObject(form.getAddress(), String.class); // BAD request-forgery
    upload.transferTo(new File("/srv/" + upload.getOriginalFilename())); // BAD path-traversal
    new SpelExpressionParser().parseExpression(form.getRule()); // BAD eval
    return "redirect:" + form.getNext(); // DOUBT open-redirect
  }
  @GET
  Object get(@QueryParam("name") String name) throws Exception {
    new URL(name).openStream(); // BAD request-forgery
    new Template("t", new StringReader(name), settings); // BAD template-injection
    Document.parse("{a: '" + name + "'}"); // BAD nosql-injection
    entities.createQuery("from A where b = :b").setParameter("b", name); // GOOD
    return entities.createQuery("from A where b = '" + name + "'"); // BAD sql-injection
  }
}`,

  "parsers are open until a setting closes them": `
class Parsers {
  void open(HttpServletRequest request) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setNamespaceAware(true);
    DocumentBuilder builder = factory.newDocumentBuilder();
    builder.parse(request.getInputStream()); // BAD xxe
    new ObjectInputStream(request.getInputStream()).readObject(); // BAD unsafe-deserialization
    Jwts.parser().parseClaimsJwt(request.getHeader("Token")); // WHOLE unverified-jwt
  }
  void closed(HttpServletRequest request) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    factory.newDocumentBuilder().parse(request.getInputStream()); // GOOD
    XMLInputFactory streams = XMLInputFactory.newFactory();
    streams.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    streams.createXMLStreamReader(request.getInputStream()); // GOOD
    ObjectInputStream objects = new ObjectInputStream(request.getInputStream());
    objects.setObjectInputFilter(ORDERS);
    objects.readObject(); // GOOD
    Jwts.parser().setSigningKey(key).parseClaimsJws(request.getHeader("Token")); // GOOD
  }
}`,

  "a file's extension cannot leave its folder": `
class Uploads {
  void save(MultipartFile upload, Path root) throws Exception {
    String name = upload.getOriginalFilename();
    int dot = name.lastIndexOf('.');
    upload.transferTo(root.resolve(UUID.randomUUID() + name.substring(dot))); // GOOD
    upload.transferTo(root.resolve(name.substring(name.lastIndexOf("/") + 1))); // GOOD
    upload.transferTo(root.resolve(name.substring(name.indexOf("/") + 1))); // BAD path-traversal
  }
}`,

  "streams, method references and Lombok's accessors are read": `
@Data class Form { private String name; private Long id; }
class Lists {
  void run(@RequestParam String ids, @RequestBody Form form, Statement db) throws Exception {
    db.execute("SELECT " + Optional.of(ids).map(String::trim).orElse("a")); // BAD sql-injection
    db.execute("SELECT " + Arrays.stream(ids.split(",")).map(Long::parseLong).toList()); // GOOD
    db.execute("SELECT " + form.getName()); // BAD sql-injection
    db.execute("SELECT " + form.getId()); // GOOD
  }
  void unpack(ZipFile zip, Path root) {
    zip.stream().forEach(entry -> Files.copy(zip.getInputStream(entry), root.resolve(entry.getName()))); // WHOLE archive-extraction
  }
}`,

  "a parser may be closed in an initializer, a helper or a try": `
class Parsers {
  static final DocumentBuilderFactory SHARED = DocumentBuilderFactory.newInstance();
  static { SHARED.setFeature(NO_DOCTYPE, true); }
  static void close(DocumentBuilderFactory factory) { factory.setFeature(NO_DOCTYPE, true); }
  void run(HttpServletRequest request) throws Exception {
    SHARED.newDocumentBuilder().parse(request.getInputStream()); // GOOD
    DocumentBuilderFactory helped = DocumentBuilderFactory.newInstance();
    close(helped);
    helped.newDocumentBuilder().parse(request.getInputStream()); // GOOD
    SAXParserFactory tried = SAXParserFactory.newInstance();
    try { tried.setFeature(NO_DOCTYPE, true); } catch (SAXException error) { log(error); }
    tried.newSAXParser().parse(request.getInputStream(), handler); // GOOD
    SAXParserFactory.newInstance().newSAXParser().parse(request.getInputStream(), handler); // BAD xxe
  }
}`,

  "MyBatis pastes a value after a dollar sign, and binds one after a hash": `
import org.apache.ibatis.annotations.*;
interface Users {
  @Select("SELECT a FROM b " + "ORDER BY \${by}") // BAD sql-injection
  List<User> sorted(@Param("by") String column);
  @Select("SELECT a FROM \${table} WHERE c = #{name}") // GOOD
  User named(String table, String name);
}
class Page {
  private Users users;
  void show(@RequestParam String text) {
    users.sorted(text);
    users.named("b", text);
  }
}`,

  "anonymous classes, patterns and loops are followed": `
class Shapes {
  void run(HttpServletRequest request, Statement db) throws Exception {
    Object given = request.getParameter("a");
    if (given instanceof String text) db.execute(text); // BAD sql-injection
    new Thread(new Runnable() {
      public void run() { db.execute((String) given); } // BAD sql-injection
    });
    String last = "a";
    for (int i = 0; i < 2; i++) {
      db.execute(last); // BAD sql-injection
      last = request.getParameter("b");
    }
  }
}`,
};

describe("flows in Java", () => {
  it.each(Object.entries(PROGRAMS))("%s", async (_, program) => {
    const { found, marked } = await foundAndMarked({ "Main.java": program });
    expect(found).toEqual(marked);
  });

  it("follows a class that is named with its package", async () => {
    const { found, marked } = await foundAndMarked({
      "com/acme/web/Page.java": `package com.acme.web;
class Page {
  void run(HttpServletRequest request, Statement db) throws Exception {
    db.execute(new com.acme.util.Inputs(request).text("a")); // BAD sql-injection
    db.execute(com.acme.util.Inputs.fixed(request.getParameter("a"))); // GOOD
  }
}`,
      "com/acme/util/Inputs.java": `package com.acme.util;
public class Inputs {
  private final HttpServletRequest source;
  public Inputs(HttpServletRequest source) { this.source = source; }
  public String text(String key) { return source.getParameter(key); }
  public static String fixed(String text) { return "SELECT 1"; }
}`,
    });
    expect(found).toEqual(marked);
  });
});
