framework: python-http
language: python
documentation: https://docs.python.org/3/library/urllib.html

sources:
  handler: { name: "{http.server,BaseHTTPServer}.*HTTPRequestHandler.{path,rfile}" }
  headers: { name: "{http.server,BaseHTTPServer}.*HTTPRequestHandler.headers", safe_for: redirect }
  cgi-form: { name: cgi.FieldStorage }

sinks:
  urlopen:
    name: "{urllib.request,urllib2,six.moves.urllib.request}.{urlopen,urlretrieve}"
    kind: url
    argument: [0, url]
  connection: { name: "http.client.HTTP{,S}Connection", kind: url, argument: [0, host] }
  urllib3: { name: ["urllib3.request", "urllib3.*Manager.{request,urlopen}"], kind: url, argument: [1, url] }
  location:
    name: "http.server.*.send_header"
    kind: redirect
    argument: 1
    if: { argument: 0, matches: "(?i)^location$" }
  location-header: { name: ["*.Location", "*.headers.location"], kind: redirect, at: assignment }
  handler-body: { name: "http.server.*.wfile.write", kind: html, text: "<\\w" }

sanitizers:
  local-part: { name: "urllib.parse.{urlparse,urlsplit}.path", for: [redirect, url] }
  # Slashes stay, unless `safe` says otherwise.
  quote:
    name: "{urllib,six.moves.urllib}{,.parse}.quote"
    for: [html, sql, shell, code, template, xpath, ldap, url]
  quote-all:
    name: "{urllib,six.moves.urllib}{,.parse}.{quote_plus,urlencode}"
    for: &encoded [html, sql, shell, code, template, xpath, ldap, url, redirect, path]
  quote-with-slashes: { name: urllib.parse.quote, if: { argument: [1, safe], is: "" }, for: *encoded }
  response: { name: ["urllib.request.{urlopen,urlretrieve}", "urllib3.**.request"] }

steps:
  unquote:
    name: ["{urllib,six.moves.urllib}{,.parse}.{unquote*,parse_qs,parse_qsl}", urllib.request.url2pathname]
    does: decode
    from: 0
  parse:
    name: ["{urllib.parse,urlparse}.{urlparse,urlsplit,urlunparse,urlunsplit,urldefrag}", "{yarl,httpx}.URL"]
    from: 0
  unparse: { name: "*.geturl", from: receiver }
  host:
    name:
      - "{urllib.parse,urlparse}.{urlparse,urlsplit}.{netloc,hostname}"
      - "{yarl.URL,httpx.URL,werkzeug.urls.url_parse}.{netloc,host}"
    does: part
    from: receiver
    decides: [url, redirect]
  # An absolute second address takes the first one's place.
  join: { name: "{urllib.parse,urlparse}.urljoin", from: any }
  request: { name: "{urllib.request,urllib2}.Request", from: [0, url] }
