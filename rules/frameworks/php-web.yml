framework: php-web
language: php
documentation: https://www.php.net/manual/en/reserved.variables.php
sources:
  parameters: { name: [$_GET, $_REQUEST] }
  form: { name: $_POST, posted: true }
  # Another site cannot choose a visitor's cookies or headers, so they send nobody anywhere, and headers write to no page.
  cookie: { name: $_COOKIE, safe_for: redirect }
  header:
    name: ["$_SERVER.HTTP_{USER_AGENT,REFERER,X_*,CLIENT_IP,AUTHORIZATION,COOKIE}"]
    safe_for: [redirect, html]
  headers: { name: [getallheaders, apache_request_headers], safe_for: [redirect, html] }
  credentials: { name: "$_SERVER.PHP_AUTH_{USER,PW}", safe_for: [redirect, html] }
  # A browser percent-encodes what would be markup. PHP decodes only the path's variables.
  address: { name: "$_SERVER.{REQUEST_URI,QUERY_STRING}", safe_for: [redirect, url, html] }
  path: { name: "$_SERVER.{PATH_INFO,PHP_SELF}", safe_for: [redirect, url, path] }
  # PHP keeps only the last part of the name that the client sends.
  upload-name: { name: "$_FILES.**.{name,type}", safe_for: path }
  body: { name: [file_get_contents, fopen], if: { argument: 0, is: "php://input" } }
  filter-input: { name: filter_input, unless: { argument: 2 } }
  # An address may hold quotes, backticks and angle brackets.
  filter-input-raw:
    name: filter_input
    if: { argument: 2, type: [FILTER_DEFAULT, FILTER_UNSAFE_RAW, FILTER_VALIDATE_URL, FILTER_SANITIZE_URL] }
  filter-input-email:
    name: filter_input
    if: { argument: 2, type: "FILTER_{VALIDATE,SANITIZE}_EMAIL" }
    safe_for: [html, path, redirect, url]
sinks:
  echo: { name: [echo, print, exit], kind: html }
  print-formatted: { name: [printf, vprintf], kind: html, reads: format }
  location: { name: header, kind: redirect, text: '(?i)^\s*location:\s*' }
  any-redirect: { name: "*.redirect", kind: redirect }
  fetch: { name: [get_headers, fsockopen, pfsockopen, stream_socket_client], kind: url }
sanitizers:
  escape-html: { name: [htmlspecialchars, htmlentities, strip_tags, highlight_string], for: html }
  purifier: { name: ["HTMLPurifier.purify", "*.purify"], for: html }
  # It escapes `/`, so no tag can be closed, and its usual reader is a script.
  json: { name: json_encode, for: [html, code] }
  encode-address:
    name: [urlencode, rawurlencode, http_build_query]
    for: [html, redirect, url, path, sql, shell, code]
  filter:
    name: filter_var
    if:
      {
        argument: 1,
        type:
          ["FILTER_VALIDATE_{INT,FLOAT,BOOL,BOOLEAN,IP,MAC,REGEXP}", "FILTER_SANITIZE_{NUMBER_*,ENCODED}"],
      }
  filter-html:
    name: filter_var
    if:
      {
        argument: 1,
        type: ["FILTER_SANITIZE_{STRING,SPECIAL_CHARS,FULL_SPECIAL_CHARS,EMAIL}", FILTER_VALIDATE_EMAIL],
      }
    for: html
guards:
  filter:
    name: filter_var
    if: { argument: 1, type: "FILTER_VALIDATE_{INT,FLOAT,BOOL,BOOLEAN,IP,MAC,REGEXP}" }
  # An email address may hold an apostrophe or a backtick.
  filter-email:
    name: filter_var
    if: { argument: 1, type: FILTER_VALIDATE_EMAIL }
    for: [html, path, redirect, url]
  filter-address: { name: filter_var, if: { argument: 1, type: FILTER_VALIDATE_URL }, test: harmless }
  uploaded: { name: is_uploaded_file, for: path }
steps:
  exit: { name: exit, does: exit }
  filter: { name: filter_var, from: 0 }
  decode:
    name: [urldecode, rawurldecode, html_entity_decode, htmlspecialchars_decode, stripcslashes]
    does: decode
    from: 0
  # It leaves entities and percent signs alone, so what was escaped for a page stays so.
  unslash: { name: stripslashes, from: 0 }
  parse-address: { name: parse_url, does: part, from: 0, decides: [redirect, url] }
  parse-query: { name: [parse_str, mb_parse_str], does: fill, into: 1, from: 0 }
