framework: bottle
language: python
documentation: https://bottlepy.org/docs/stable/api.html

sources:
  fields:
    name: "bottle.request.{query,params,GET,query_string}"
    safe_for: nosql
  form: { name: "bottle.request.{forms,POST}", safe_for: nosql, posted: true }
  headers: { name: "bottle.request.{cookies,headers,get_header}", safe_for: [nosql, redirect] }
  body: { name: "bottle.request.{json,body}", posted: true }

sinks:
  redirect: { name: bottle.redirect, kind: redirect }
  file-root: { name: bottle.static_file, kind: path, argument: [1, root] }
  template: { name: bottle.SimpleTemplate, kind: template }
  # A name with markup in it is taken for the template itself.
  inline-template: { name: bottle.template, kind: template, text: "[<{]" }

sanitizers:
  escape: { name: bottle.html_escape, for: html }

steps:
  abort: { name: "bottle.{abort,redirect}", does: exit }
