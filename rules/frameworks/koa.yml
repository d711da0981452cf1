framework: koa
language: [javascript, typescript]
documentation: https://koajs.com/
types:
  context: { variable: ctx, is: koa.Context }
  # In Koa 1 the context is `this`. Any object may have a `path` or a `query`, so only its `request` is believed.
  old-context: { variable: this, is: koa.This }
  old-request: { name: koa.This.request, is: koa.Context.request }
  contexts:
    name: ["koa.{ParameterizedContext,BaseContext}", "{koa-router,@koa/router}.RouterContext"]
    is: koa.Context
  middleware:
    name: [koa.use, "{koa-router,@koa/router}.**.{get,post,put,patch,delete,all,use}"]
    callback: koa.Context
sources:
  query: { name: "koa.Context.{query,params,request.query,request.params}", safe_for: nosql }
  body: { name: "koa.Context.request.{body,rawBody}", posted: true }
  url:
    name: &url "koa.{Context,Context.request}.{url,originalUrl,path,querystring}"
    safe_for: [nosql, redirect, url]
  own-path: { name: *url, kind: own-path }
  headers:
    name: ["koa.Context.{headers,header,cookies.get}", "koa.Context.request.{headers,header,get}"]
    safe_for: [nosql, redirect]
sinks:
  body: { name: "koa.{Context,This}.{body,response.body}", kind: html, at: assignment, text: "<[a-zA-Z!/]" }
  redirect: { name: "koa.{Context,This}.{redirect,response.redirect}", kind: redirect }
  send: { name: koa-send, kind: path, argument: 1, unless: { argument: 2, key: root } }
steps:
  throw: { name: koa.Context.throw, does: exit }
guards:
  assert: { name: koa.Context.assert, test: assert }
