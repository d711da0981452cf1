framework: tornado
language: python
documentation: https://www.tornadoweb.org/en/stable/web.html

types:
  socket: { name: tornado.websocket.WebSocketHandler, is: tornado.web.RequestHandler }

sources:
  # Applications put a base class of their own between, often in another file.
  arguments:
    name: ["tornado.web.RequestHandler.get_{,query_,body_}argument{,s}", "*.get_{query,body}_argument{,s}"]
    safe_for: nosql
  fields: { name: "tornado.web.RequestHandler.{path_args,path_kwargs}", safe_for: nosql }
  cookie: { name: tornado.web.RequestHandler.get_cookie, safe_for: [nosql, redirect] }
  request:
    name: "tornado.web.RequestHandler.request.{body,query,arguments,*_arguments,files}"
  headers: { name: "tornado.web.RequestHandler.request.{headers,cookies}", safe_for: redirect }

sinks:
  write: { name: "tornado.web.RequestHandler.{write,finish}", kind: html }
  redirect: { name: tornado.web.RequestHandler.redirect, kind: redirect, argument: [0, url] }
  template: { name: tornado.template.Template, kind: template }
  fetch: { name: &fetch "tornado.httpclient.{,Async}HTTPClient.fetch", kind: url }

sanitizers:
  escape: { name: "tornado.escape.{xhtml_escape,linkify,json_encode}", for: html }
  url-escape: { name: tornado.escape.url_escape, for: [html, url, redirect, path] }
  rendered: { name: ["tornado.web.RequestHandler.{render_string,reverse_url,static_url}", *fetch] }

steps:
  decode: { name: "tornado.escape.{json_decode,url_unescape,xhtml_unescape}", does: decode }
  same-text:
    name: ["tornado.escape.{utf8,to_unicode,native_str}", tornado.httpclient.HTTPRequest]
    from: [0, url]
  add-query: { name: tornado.httputil.url_concat, from: 0 }
