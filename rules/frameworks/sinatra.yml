framework: sinatra
language: ruby
documentation: https://sinatrarb.com/intro.html

types:
  request-variable: { variable: [request, req], is: Rack.Request }
  route:
    name: [get, post, put, patch, delete]
    callback: [Sinatra.Capture, Sinatra.Capture, Sinatra.Capture]

sources:
  capture: { name: Sinatra.Capture, safe_for: nosql }
  fields: { name: "Rack.Request.{params,GET,POST,query_string,body}" }
  headers: { name: "Rack.Request.{cookies,user_agent}", safe_for: redirect }

sinks:
  redirect: { name: [redirect, Rack.Response.redirect], kind: redirect }
  inline-template: { name: [erb, haml, slim], kind: template, text: "[<\\s]" }
  body: { name: [get, post, put, patch, delete], kind: html, at: result, text: '<\w' }

sanitizers:
  escape-html: { name: [Rack.Utils.escape_html, escape_html], for: html }
  escape:
    name: "Rack.Utils.{escape,escape_path,build_query,build_nested_query}"
    for: [html, url, redirect]
  clean-path: { name: Rack.Utils.clean_path_info, for: path }
  rendered: { name: [erb, haml, slim, json] }

steps:
  halt: { name: [halt, redirect, pass], does: exit }
  decode: { name: "Rack.Utils.{unescape,unescape_path,parse_query,parse_nested_query}", does: decode }
