import { describe, expect, test } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const php = (code: TemplateStringsArray) => `<?php ${String.raw(code)}`;

const PROGRAMS: Record<string, string> = {
  "text built in steps": php`
    $sql = "SELECT * FROM pets WHERE ";
    $sql .= "name = '$_GET[name]'";
    $pdo->query($sql); // BAD sql-injection
    $kind = trim(strtolower($_POST['kind'] ?? 'cat'));
    mysqli_query($link, sprintf("SELECT * FROM pets WHERE kind = '%s'", $kind)); // BAD sql-injection
    mysqli_query($link, sprintf("SELECT * FROM pets WHERE age = %d", $kind));
    $pdo->exec(/* BAD sql-injection */ <<<SQL
      DELETE FROM pets
      WHERE kind = '{$kind}'
      SQL);`,

  "arrays and loops": php`
    $clauses = [];
    foreach ($_GET['filter'] as $column => $value) $clauses[] = "$column = ?";
    $pdo->prepare("SELECT * FROM pets WHERE " . implode(" AND ", $clauses)); // BAD sql-injection
    $changes = [];
    foreach (['name' => $_POST['name']] as $field => $new) $changes[] = "$field = ?";
    $pdo->prepare("UPDATE pets SET " . implode(", ", $changes));
    $row = ['safe' => 'ls', 'sent' => $_GET['c']];
    system($row['safe']);
    system($row['sent']); // BAD command-injection
    [$first, , $third] = ['ls', 1, $_GET['c']];
    system($first);
    system($third); // BAD command-injection
    $ids = implode(',', array_map('intval', $_GET['ids']));
    $pdo->query("SELECT * FROM pets WHERE id IN ($ids)");
    $names = implode(',', array_map('trim', $_GET['names']));
    $pdo->query("SELECT * FROM pets WHERE id IN ($names)"); // BAD sql-injection
    echo array_map(htmlspecialchars(...), $_POST)['name'];
    $marks = implode(',', array_fill(0, count($_GET['ids']), '?'));
    $pdo->prepare("SELECT * FROM pets WHERE id IN ($marks)");`,

  output: php`
    echo "<p>", $_GET['a'], "</p>"; // BAD html-injection
    echo htmlspecialchars($_GET['a']), (int) $_GET['b'], $_GET['c'] + 1, $_GET['d'] * 2;
    echo json_encode(['name' => $_GET['a']]);
    echo $_GET['tab'] === 'all' ? 'selected' : '';
    echo isset($_GET['a']) ? $_GET['a'] : ''; // BAD html-injection
    printf("<b>%d</b>", $_GET['a']);
    printf("<b>%s</b>", $_GET['a']); // BAD html-injection
    echo $_SERVER['PHP_SELF']; // BAD html-injection
    echo $_SERVER['REQUEST_METHOD'], $_FILES['f']['size'];
    echo $_FILES['f']['name']; // BAD html-injection
    ?><p><?= $_GET['a'] /* BAD html-injection */ ?></p>
    <p><?= intval($_GET['a']) ?></p><?php
    $found or die("No " . $_GET['a']); // BAD html-injection`,

  "a response that is no page": php`
    if ($_GET['as'] === 'text') {
      header('Content-Type: text/plain; charset=UTF-8');
      if ($_GET['a']) echo $_GET['a'];
      exit($_GET['a']);
    }
    header('Content-Type: text/html');
    echo $_GET['a']; // BAD html-injection`,

  guards: php`
    function listed() { $by = $_GET['by']; if (!in_array($by, ['a', 'b'], true)) exit; system("sort $by"); }
    function numeric() { if (is_numeric($_GET['n'])) system("sleep " . $_GET['n']); }
    function anchored() { $n = $_GET['n']; if (!preg_match('/^[a-z]+$/i', $n)) die('no'); system("id $n"); }
    function loose() { $n = $_GET['n']; if (preg_match('/[a-z]+/', $n)) system("id $n"); } // BAD command-injection
    function stripped() { system("id " . preg_replace('/[^a-z0-9]/', '', $_GET['n'])); }
    function present() { if (!empty($_GET['n'])) system("id " . $_GET['n']); } // BAD command-injection
    function keyed($pages) { $p = $_GET['p']; if (isset($pages[$p])) include "pages/$p.php"; }
    function filtered() { $ip = $_GET['ip']; if (filter_var($ip, FILTER_VALIDATE_IP)) system("ping $ip"); }
    function cased() { switch ($_GET['p']) { case 'a': case 'b': include $_GET['p']; break; } }
    function matched() { include match ($_GET['p']) { 'a' => 'a.php', default => 'b.php' }; }
    function rooted() {
      $path = realpath("/srv/files/" . $_GET['f']);
      if ($path === false || strpos($path, "/srv/files/") !== 0) throw new Exception();
      readfile($path);
    }
    function dotless() { $f = $_GET['f']; if (strpos($f, '..') !== false) return; readfile("/srv/$f"); }
    function existing() { $f = "/srv/" . $_GET['f']; if (file_exists($f)) unlink($f); } // BAD path-traversal
    function optional() { $n = $_GET['n']; if (!empty($n) && !is_numeric($n)) return; system("sleep $n"); }
    function pieces() { $ip = explode('.', $_GET['ip']); if (is_numeric($ip[0])) system("ping " . $ip[0]); }
    function converted() { $n = $_GET['n']; settype($n, 'int'); system("sleep $n"); }
    function refuse(): never { http_response_code(400); exit(); }
    function ended() { $n = $_GET['n']; if (!ctype_digit($n)) refuse(); system("sleep $n"); }`,

  "classes and helpers": php`
    namespace Shop;
    use PDO as Database;
    class Pets {
      private const ORDER = ['name', 'age'];
      public function __construct(private Database $store) {}
      private function run(string $sql) { return $this->store->query($sql); } // BAD sql-injection
      public function search() { return $this->run(self::filter($_GET['q'])); }
      private static function filter($text) { return "SELECT * FROM pets WHERE name = '$text'"; }
      public function byId(int $id) { return $this->store->query("SELECT * FROM pets WHERE id = $id"); }
      public function byName($name) { return $this->store->query("SELECT * FROM pets WHERE name = '$name'"); } // DOUBT sql-injection
      public function sorted() {
        $by = in_array($_GET['by'], self::ORDER) ? $_GET['by'] : 'name';
        return $this->store->query("SELECT * FROM pets ORDER BY $by");
      }
    }`,

  "the standard library": php`
    header("Location: " . $_GET['next']); // BAD open-redirect
    header("Location: /pets/" . $_GET['id']);
    header("X-Next: " . $_GET['next']);
    header("Location: " . $_SERVER['HTTP_REFERER']);
    unserialize(base64_decode($_COOKIE['cart'])); // BAD unsafe-deserialization
    unserialize($_COOKIE['cart'], ['allowed_classes' => false]);
    $body = json_decode(file_get_contents('php://input'), true);
    eval("return " . $body['formula'] . ";"); // BAD eval
    curl_setopt($handle, CURLOPT_URL, $body['hook']); // BAD request-forgery
    curl_setopt($handle, CURLOPT_POSTFIELDS, $body['hook']);
    curl_init("https://api.example.com/?q=" . $body['q']);
    file_get_contents("https://api.example.com/?q=" . $body['q']);
    file_get_contents("https://" . $body['host'] . "/status"); // BAD request-forgery
    move_uploaded_file($_FILES['f']['tmp_name'], "up/" . $_FILES['f']['name']);
    move_uploaded_file($_FILES['f']['tmp_name'], "up/" . $_POST['name']); // BAD path-traversal
    simplexml_load_string($_POST['xml']);
    simplexml_load_string($_POST['xml'], null, LIBXML_NOENT | LIBXML_NOCDATA); // BAD xxe
    $xpath = new DOMXPath($document);
    $xpath->query("//pet[@name='" . $_GET['name'] . "']"); // BAD xpath-injection
    ldap_search($link, "dc=x", "(uid=" . $_GET['u'] . ")"); // BAD ldap-injection
    system("ping " . filter_input(INPUT_GET, 'h')); // BAD command-injection
    system("ping " . filter_input(INPUT_GET, 'h', FILTER_VALIDATE_IP));
    $zip = new ZipArchive();
    file_put_contents("out/" . $zip->getNameIndex($i), $zip->getFromIndex($i)); // WHOLE archive-extraction
    $pets = (new MongoDB\Client())->shop->pets;
    $pets->findOne(['name' => $_POST['name']]); // BAD nosql-injection
    $pets->findOne(['name' => (string) $_POST['name']]);`,

  "escaping outside quotes": php`
    $name = mysqli_real_escape_string($link, $_GET['name']);
    mysqli_query($link, "SELECT * FROM pets WHERE name = '$name'");
    mysqli_query($link, "SELECT * FROM pets WHERE id = $name"); // BAD sql-injection
    $pdo->query("SELECT * FROM pets WHERE name = " . $pdo->quote($_GET['name']));`,

  Laravel: php`
    use Illuminate\Http\Request;
    use Illuminate\Support\Facades\{DB, Http, Blade};
    class SortRequest extends \Illuminate\Foundation\Http\FormRequest {}
    class PetController {
      function index(Request $sent) {
        DB::select("SELECT * FROM pets WHERE name = '" . $sent->input('name') . "'"); // BAD sql-injection
        DB::select("SELECT * FROM pets WHERE name = ?", [$sent->input('name')]);
        Pet::where('name', $sent->input('name'))->orderByRaw($sent->query('by')); // BAD sql-injection
        Pet::query()->whereRaw("name = '{$sent->name}'"); // BAD sql-injection
        Pet::query()->whereRaw("owner = {$sent->user()->id} AND age = " . $sent->integer('age'));
        Http::withToken('a')->get(request('hook')); // BAD request-forgery
        Blade::render($sent->get('text')); // BAD template-injection
        response()->download(storage_path('files/' . $sent->input('f'))); // BAD path-traversal
        redirect($sent->headers->get('referer'));
        redirect($sent->user()->home);
        redirect()->route('pets', ['q' => $sent->input('q')]);
        return redirect($sent->input('next')); // BAD open-redirect
      }
      function validated(Request $request, SortRequest $sort) {
        $request->validate(['by' => 'in:name,age']);
        Pet::orderByRaw($request->input('by'));
        Pet::orderByRaw($sort->by); // DOUBT sql-injection
      }
      function sorted(Request $request) {
        $by = $request->input('by');
        abort_unless(in_array($by, ['name', 'age']), 400);
        return Pet::orderByRaw($by);
      }
    }`,

  "Symfony, Doctrine and Twig": php`
    use Doctrine\ORM\EntityManagerInterface;
    use Symfony\Bundle\FrameworkBundle\Controller\AbstractController;
    use Symfony\Component\HttpFoundation\{Request, Response};
    use Symfony\Component\Process\Process;
    use Symfony\Component\Routing\Attribute\Route;
    class PetController extends AbstractController {
      #[Route('/pets/{name}')]
      function show(string $name, Request $request, EntityManagerInterface $em, \Twig\Environment $views) {
        $em->createQuery("SELECT p FROM Pet p WHERE p.name = '$name'"); // BAD sql-injection
        $em->createQueryBuilder()->where('p.name = :n')->setParameter('n', $name)
          ->orderBy('p.' . $request->query->get('by')); // BAD sql-injection
        $em->createQuery("SELECT p FROM Pet p WHERE p.id = " . $request->query->getInt('id'));
        $views->createTemplate($request->request->get('text')); // BAD template-injection
        new Process(['ls', $name]);
        Process::fromShellCommandline("ls $name"); // BAD command-injection
        $this->redirect($request->get('next')); // BAD open-redirect
        new Response($views->render('pet.html.twig', ['name' => $name]));
        return new Response("<h1>$name</h1>"); // BAD html-injection
      }
    }`,

  "Slim and Guzzle": php`
    use Psr\Http\Message\{ResponseInterface, ServerRequestInterface};
    $app = \Slim\Factory\AppFactory::create();
    $app->get('/pets/{name}', function ($in, $out, $args) {
      $out->getBody()->write("<h1>{$args['name']}</h1>"); // BAD html-injection
    });
    function go(ServerRequestInterface $in, ResponseInterface $out) {
      $query = $in->getQueryParams();
      (new \GuzzleHttp\Client())->request('GET', $query['url']); // BAD request-forgery
      return $out->withStatus(302)->withHeader('Location', $query['next']); // BAD open-redirect
    }`,

  WordPress: php`
    function pets() {
      global $wpdb;
      $name = sanitize_text_field(wp_unslash($_GET['name']));
      echo $name, esc_attr($_GET['a']), absint($_GET['b']);
      $wpdb->get_results("SELECT * FROM {$wpdb->prefix}pets WHERE name = '$name'"); // BAD sql-injection
      $wpdb->get_results($wpdb->prepare("SELECT * FROM pets WHERE name = %s", $name));
      wp_safe_redirect($_GET['next']);
      wp_redirect(add_query_arg('q', $name, admin_url('pets.php')));
      wp_redirect($_GET['next']); // BAD open-redirect
      wp_remote_get(esc_url_raw($_POST['feed'])); // BAD request-forgery
    }`,
};

describe("flows in PHP", () => {
  test.each(Object.entries(PROGRAMS))("%s", async (_, code) => {
    const { found, marked } = await foundAndMarked({ "pets.php": code });
    expect(found).toEqual(marked);
  });

  test("follows a function into the file that defines it", async () => {
    const { found, marked } = await foundAndMarked({
      "index.php": php`require __DIR__ . '/lib/run.php'; run($_GET['a']); run_quoted($_GET['a']);`,
      "lib/run.php": php`
        if (!function_exists('run')) {
          function run($command) { system($command); } // BAD command-injection
        }
        if (!function_exists('escapeshellarg')) {
          function escapeshellarg($text) { return "'" . $text . "'"; }
        }
        function run_quoted($name) { system('id ' . escapeshellarg($name)); }`,
    });
    expect(found).toEqual(marked);
  });
});
