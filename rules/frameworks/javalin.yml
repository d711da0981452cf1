framework: javalin
language: [java, kotlin]
documentation: https://javalin.io/documentation#context
types:
  handler:
    name: "io.javalin.{Javalin.**,apibuilder.ApiBuilder}.{get,post,put,patch,delete,before}"
    callback: io.javalin.http.Context
sources:
  parameter:
    name: "io.javalin.http.Context.{queryParam,queryParams,formParam,formParams,pathParam,body,bodyAsClass,bodyInputStream}"
  header: { name: "io.javalin.http.Context.{header,cookie}", unless: { argument: 1 }, safe_for: redirect }
  upload: { name: "io.javalin.http.{UploadedFile,Context.uploadedFile}.filename" }
sinks:
  page: { name: io.javalin.http.Context.html, kind: html }
  redirect: { name: io.javalin.http.Context.redirect, kind: redirect }
