framework: go-http
language: go
documentation: https://pkg.go.dev/net/http
types:
  writer-variable: { variable: [w, rw], is: net/http.ResponseWriter }
  request-copy: { name: "net/http.Request.{WithContext,Clone}", is: net/http.Request }
  default-client: { name: net/http.DefaultClient, is: net/http.Client }
  # One that the program sends is no input.
  outgoing-request: { name: "net/http.NewRequest*", is: net/http.OutgoingRequest }
sources:
  form-value: { name: net/http.Request.FormValue }
  posted-form: { name: "net/http.Request.{PostFormValue,PostForm}", posted: true }
  any-request:
    name: ["*.{FormValue,PostFormValue,PathValue}", "{r,req,request}.{URL.Query,URL.Query.Get,Form}"]
  any-header: { name: "{r,req,request}.Header.Get", safe_for: redirect }
  form: { name: [net/http.Request.Form, net/http.Request.MultipartForm.Value] }
  query: { name: "net/http.Request.URL.{Query,RawQuery}" }
  path-value: { name: net/http.Request.PathValue }
  # ServeMux redirects a path that holds `..`, and other routers need not.
  path: { name: "net/http.Request.URL.{Path,RawPath}", safe_for: [redirect, url], segment: true }
  address:
    name: [net/http.Request.RequestURI, "net/http.Request.URL.{String,RequestURI,EscapedPath}"]
    safe_for: [redirect, url, html]
  body: { name: "net/http.Request.{Body,FormFile}", posted: true }
  # Another site cannot choose a visitor's headers, so they neither send a visitor anywhere nor write to the page.
  header: { name: "net/http.Request.{Header,Referer,UserAgent,BasicAuth}", safe_for: [redirect, html] }
  cookie: { name: "net/http.Request.{Cookie,Cookies}", safe_for: redirect }
  upload-name: { name: mime/multipart.FileHeader.Filename, safe_for: path }
sinks:
  write:
    name: "net/http.ResponseWriter.{Write,WriteString}"
    kind: html
    text: &markup '(?i)</?[a-z][a-z\d]*[\s>]'
  print:
    name: ["fmt.{Fprint,Fprintln}", io.WriteString]
    if: &to-response { argument: 0, type: net/http.ResponseWriter }
    kind: html
    argument: 1
    text: *markup
  print-formatted:
    name: fmt.Fprintf
    if: *to-response
    kind: html
    argument: 1
    reads: format
    text: *markup
  redirect: { name: net/http.Redirect, kind: redirect, argument: 2 }
  redirect-handler: { name: net/http.RedirectHandler, kind: redirect }
  location:
    name: "net/http.ResponseWriter.Header.{Set,Add}"
    if: { argument: 0, matches: "(?i)^location$" }
    kind: redirect
    argument: 1
  serve-file: { name: net/http.ServeFile, kind: path, argument: 2, refuses: go-http/path }
  fetch:
    name: ["net/http.{Get,Head,Post,PostForm}", "net/http.Client.{Get,Head,Post,PostForm}"]
    kind: url
  own-transport:
    name: "net/http.Client.{Get,Head,Post,PostForm}"
    kind: url
    if: { argument: receiver, key: Transport }
    doubt: The client has a transport of its own, which may refuse private addresses.
  new-request: { name: net/http.NewRequest, kind: url, argument: 1 }
  new-request-with-context: { name: net/http.NewRequestWithContext, kind: url, argument: 2 }
  reverse-proxy: { name: net/http/httputil.NewSingleHostReverseProxy, kind: url }
  dial: { name: ["net.{Dial,DialTimeout}", net.Dialer.Dial], kind: url, argument: 1 }
sanitizers:
  local-part: { name: "net/url.{URL,Parse,ParseRequestURI}.{Path,EscapedPath}", for: [redirect, url] }
  context: { name: ["context.*", net/http.Request.Context] }
  query-escape: { name: "net/url.{QueryEscape,PathEscape}", for: [html, redirect, url, path, sql] }
  encode-values:
    name: ["net/url.Values.Encode", "net/*.**.Query.Encode"]
    for: [html, redirect, url, path, sql]
  # `netip.ParseAddr` keeps whatever follows a `%`.
  ip-address: { name: ["net.{ParseIP,ParseCIDR}", net/netip.ParsePrefix] }
  content-type: { name: [net/http.DetectContentType, net/http.StatusText, mime.TypeByExtension] }
  # What comes back is the other server's word.
  response: { name: ["net/http.{Get,Head,Post,PostForm}", "net/http.Client.{Do,Get,Head,Post,PostForm}"] }
guards:
  ip-address: { name: net.ParseIP, for: [sql, shell, html, path, code] }
  has-value: { name: "net/*.**.Has", test: harmless }
steps:
  parse-address: { name: "net/url.{Parse,ParseRequestURI}" }
  parse-query: { name: "net/url.{ParseQuery,QueryUnescape,PathUnescape}", does: decode }
  address-text: { name: "net/url.{URL,Parse,ParseRequestURI}.String", from: receiver }
  host: { name: "net/url.{URL,Parse,ParseRequestURI}.{Host,Hostname}", does: part, decides: [redirect, url] }
  address-part: { name: "net/url.{URL,Parse,ParseRequestURI}.{Query,EscapedPath,RequestURI}", does: part }
  join-address: { name: net/url.JoinPath, does: join-path }
  host-and-port: { name: net.JoinHostPort, does: concat }
  split-host: { name: net.SplitHostPort, does: part, decides: url }
  value: { name: ["net/*.**.{Query,Form,PostForm,Header,Values,ParseQuery}.{Get,Values}"], does: get }
  set-value: { name: "net/url.Values.{Set,Add}", does: put, from: 1 }
  limit-body: { name: net/http.MaxBytesReader, does: wrap, from: 1 }
