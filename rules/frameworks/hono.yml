framework: hono
language: [javascript, typescript]
documentation: https://hono.dev/docs/api/context
types:
  context: { variable: c, is: hono.Context }
  request: { name: hono.Context.req, is: hono.HonoRequest }
  route: { name: "hono.Hono.**.{get,post,put,patch,delete,all,use,on}", callback: hono.Context }
sources:
  text:
    name: "hono.HonoRequest.{query,queries,param,path}"
    safe_for: nosql
  form: { name: "hono.HonoRequest.{text,parseBody,formData}", safe_for: nosql, posted: true }
  header: { name: hono.HonoRequest.header, safe_for: [nosql, redirect] }
  json: { name: hono.HonoRequest.json }
  cookie: { name: hono/cookie.getCookie, safe_for: [nosql, redirect] }
sinks:
  html: { name: [hono.Context.html, hono/html.raw], kind: html }
  redirect: { name: hono.Context.redirect, kind: redirect }
