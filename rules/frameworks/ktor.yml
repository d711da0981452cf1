framework: ktor
language: kotlin
documentation: https://ktor.io/docs/server-requests.html
types:
  call-variable: { variable: call, is: io.ktor.server.application.ApplicationCall }
  call:
    name: "io.ktor.{application.ApplicationCall,server.routing.RoutingCall}"
    is: io.ktor.server.application.ApplicationCall
sources:
  parameters:
    name: "io.ktor.server.application.ApplicationCall.{parameters,pathParameters,queryParameters}"
  request:
    name: "io.ktor.server.application.ApplicationCall.request.{queryParameters,queryString}"
  headers:
    name: "io.ktor.server.application.ApplicationCall.request.{headers,header,cookies}"
    safe_for: redirect
  body: { name: "io.ktor.server.application.ApplicationCall.receive*" }
  upload: { name: "*.originalFileName" }
sinks:
  page:
    name: io.ktor.server.application.ApplicationCall.respondText
    kind: html
    argument: [text, 0]
    text: "<[a-zA-Z/!]"
  redirect: { name: io.ktor.server.application.ApplicationCall.respondRedirect, kind: redirect }
  file:
    name: "io.ktor.server.application.ApplicationCall.{respondFile,respondPath}"
    kind: path
    unless: { argument: 1 }
  client: { name: "io.ktor.client.HttpClient.{get,post,put,patch,delete,head,request,submitForm}", kind: url }
sanitizers:
  html: { name: "*.escapeHTML", for: html }
  url: { name: "*.{encodeURLParameter,encodeURLPathPart}", for: [html, url, redirect] }
  # It leaves `:` and `/`.
  query: { name: "*.encodeURLQueryComponent", for: html }
  reply: { name: "io.ktor.client.HttpClient.*" }
steps:
  required: { name: "*.{getOrFail,getAll}", does: get, key: 0 }
