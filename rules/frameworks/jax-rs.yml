framework: jax-rs
language: [java, kotlin]
documentation: https://jakarta.ee/specifications/restful-ws/
sources:
  parameter:
    name: "{javax,jakarta}.ws.rs.{QueryParam,FormParam,MatrixParam,BeanParam}"
    at: parameter
  header-parameter:
    name: "{javax,jakarta}.ws.rs.{HeaderParam,CookieParam}"
    at: parameter
    safe_for: redirect
  path-parameter: { name: "{javax,jakarta}.ws.rs.PathParam", at: parameter, segment: true }
  body: { name: "{javax,jakarta}.ws.rs.{POST,PUT,PATCH}", at: parameter }
  address: { name: "{javax,jakarta}.ws.rs.core.UriInfo.{getQueryParameters,getPathParameters}" }
  header:
    name: "{javax,jakarta}.ws.rs.{core.HttpHeaders,container.ContainerRequestContext}.{getRequestHeader*,getHeader*,getCookies}"
    safe_for: redirect
  resteasy:
    name: "org.jboss.resteasy.reactive.{RestQuery,RestPath,RestForm,RestHeader,RestCookie}"
    at: parameter
  micronaut: { name: "io.micronaut.http.annotation.{QueryValue,Body,CookieValue}", at: parameter }
sinks:
  redirect:
    name: "{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect,status.location}"
    kind: redirect
  page:
    name: "{javax,jakarta}.ws.rs.core.Response.{ok,status.entity}"
    kind: html
    text: "(?i)</?(html|body|div|span|p|h[1-6]|a|script)\\b"
  client: { name: "{javax,jakarta}.ws.rs.client.{Client,ClientBuilder.newClient}.target", kind: url }
steps:
  address: { name: "{javax,jakarta}.ws.rs.core.UriBuilder.fromUri", from: 0 }
  address-part: { name: "{javax,jakarta}.ws.rs.core.UriBuilder.**.{path,queryParam,build}", from: receiver }
