framework: vertx
language: [java, kotlin]
documentation: https://vertx.io/docs/vertx-web/java/
types:
  handler:
    name: "io.vertx.ext.web.Router.**.{handler,blockingHandler}"
    callback: io.vertx.ext.web.RoutingContext
  request: { name: io.vertx.ext.web.RoutingContext.request, is: io.vertx.core.http.HttpServerRequest }
  response:
    name:
      - "io.vertx.{ext.web.RoutingContext,core.http.HttpServerRequest}.response"
      - "io.vertx.core.http.HttpServerResponse.{put*,set*}"
    is: io.vertx.core.http.HttpServerResponse
sources:
  context:
    name: "io.vertx.ext.web.RoutingContext.{pathParam,pathParams,queryParam,queryParams,body,getBody*}"
  request:
    name: "io.vertx.core.http.HttpServerRequest.{getParam,params,getFormAttribute,formAttributes}"
  headers: { name: "io.vertx.core.http.HttpServerRequest.{getHeader,headers}", safe_for: redirect }
  upload: { name: io.vertx.ext.web.FileUpload.fileName }
sinks:
  page: { name: "io.vertx.core.http.HttpServerResponse.{end,write}", kind: html, text: "<[a-zA-Z/!]" }
  redirect: { name: io.vertx.ext.web.RoutingContext.redirect, kind: redirect }
  file: { name: io.vertx.core.http.HttpServerResponse.sendFile, kind: path }
  query: { name: "io.vertx.sqlclient.{SqlClient,SqlConnection,Pool}.{query,preparedQuery}", kind: sql }
