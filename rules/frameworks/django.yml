framework: django
language: python
documentation: https://docs.djangoproject.com/en/stable/ref/

types:
  request:
    name: ["django.http.request.HttpRequest", "django.core.handlers.*.{WSGI,ASGI}Request"]
    is: django.http.HttpRequest
  request-variable: { variable: request, is: django.http.HttpRequest }
  view-request: { name: "django.{views,contrib}.**.request", is: django.http.HttpRequest }
  cursor: { name: "django.db.{connection,connections}.cursor", is: dbapi.Cursor }

sources:
  fields: { name: django.http.HttpRequest.GET, safe_for: nosql }
  form: { name: django.http.HttpRequest.POST, safe_for: nosql, posted: true }
  headers: { name: "django.http.HttpRequest.{COOKIES,headers}", safe_for: [nosql, redirect] }
  body: { name: "django.http.HttpRequest.{body,read}", posted: true }
  # An upload's name has lost its folders.
  files: { name: django.http.HttpRequest.FILES, safe_for: [path, nosql] }
  meta: { name: django.http.HttpRequest.META, safe_for: [redirect, nosql] }
  form-field:
    name: "*.cleaned_data"
    safe_for: [nosql, redirect, path]
    doubt: The form's field may restrict it.

sinks:
  raw:
    name: ["*.objects.**.raw", "**.objects.**.raw", "django.db.models{,.expressions}.RawSQL"]
    kind: sql
    argument: [0, raw_query, sql]
  extra-where: { name: "*.extra", kind: sql, argument: where, reads: contents }
  extra-select: { name: "*.extra", kind: sql, argument: select, reads: contents }
  extra-tables: { name: "*.extra", kind: sql, argument: tables, reads: contents }
  response:
    name: &response "django.http{,.response}.HttpResponse{,BadRequest,NotFound,Forbidden,ServerError,Gone}"
    kind: html
    argument: [0, content]
    unless: { argument: [content_type, 1] }
  page:
    name: *response
    kind: html
    argument: [0, content]
    if: { argument: [content_type, 1], matches: html }
  mark-safe:
    name: ["django.utils.{safestring,html}.{mark_safe,SafeString,SafeText}", django.utils.html.format_html]
    kind: html
  redirect:
    name: [django.shortcuts.redirect, "django.http{,.response}.HttpResponse{,Permanent}Redirect"]
    kind: redirect
    argument: [0, to, redirect_to]
  template:
    name: ["django.template{,.base}.Template", "django.template.{Engine,engines}.**.from_string"]
    kind: template

sanitizers:
  escape:
    name:
      - "django.utils.html.{escape,conditional_escape,escapejs,format_html,format_html_join,json_script,strip_tags}"
      - "django.template.defaultfilters.{escape,force_escape}"
    for: html
  rendered:
    name:
      [
        django.shortcuts.render,
        "django.template.loader.**",
        django.http.JsonResponse,
        "django.template.Template.render",
      ]
  reverse: { name: "django.{urls,shortcuts}.{reverse,reverse_lazy}" }
  look-up:
    name:
      [
        "**.objects.**",
        "django.shortcuts.get_{object,list}_or_404",
        "django.core.cache.**",
        django.contrib.auth.authenticate,
      ]
  key: { name: "*.{id,pk}" }
  slug:
    name:
      [
        "django.utils.text.{slugify,get_valid_filename}",
        django.template.defaultfilters.slugify,
        slugify.slugify,
      ]
  dates: { name: "django.utils.dateparse.*" }
  signed: { name: "django.core.signing.**" }
  encode-query:
    name: ["django.utils.http.{urlencode,urlquote*}", "*.urlencode"]
    for: [html, url, redirect, path, sql, shell]
  safe-join: { name: django.utils._os.safe_join, for: path }
  storage: { name: "django.core.files.storage.**" }

guards:
  required-record:
    { name: "{django.shortcuts,rest_framework.generics}.get_{object,list}_or_404", test: unclear }
  allowed-host:
    name: "django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}"
    value: [0, url]
    for: [redirect, url]
  validator:
    name: "django.core.validators.validate_{slug,unicode_slug,integer,ipv4_address,ipv6_address,ipv46_address}"
    passes: returns

steps:
  header: { name: django.http.HttpRequest.headers.get, does: get }
  same-text:
    name: ["django.utils.encoding.{force_*,smart_*,iri_to_uri}", django.shortcuts.resolve_url]
    from: 0
  decode: { name: django.utils.http.urlsafe_base64_decode, does: decode }
