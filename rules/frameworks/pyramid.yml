framework: pyramid
language: python
documentation: https://docs.pylonsproject.org/projects/pyramid/en/latest/api/request.html

types:
  request-variable: { variable: request, is: pyramid.request.Request }

sources:
  fields: { name: "pyramid.request.Request.{GET,matchdict}", safe_for: nosql }
  form: { name: pyramid.request.Request.POST, safe_for: nosql, posted: true }
  cookies: { name: pyramid.request.Request.cookies, safe_for: [nosql, redirect] }
  body: { name: pyramid.request.Request.json_body, posted: true }

sinks:
  response:
    name: pyramid.response.Response
    kind: html
    argument: [0, body, text]
    unless: { argument: content_type }
  file: { name: pyramid.response.FileResponse, kind: path }
  redirect:
    name: "pyramid.httpexceptions.HTTP{Found,SeeOther,MovedPermanently,*Redirect}"
    kind: redirect
    argument: [0, location]

sanitizers:
  route: { name: "pyramid.request.Request.{route,resource,static}_{url,path}" }
