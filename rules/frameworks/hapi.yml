framework: hapi
language: [javascript, typescript]
documentation: https://hapi.dev/api/
types:
  request: { name: "@hapi/hapi.Request", is: http.IncomingMessage }
  toolkit: { variable: h, is: "@hapi/hapi.ResponseToolkit" }
sources:
  payload: { name: http.IncomingMessage.payload, posted: true }
sinks:
  # An object is sent as JSON.
  response:
    name: "@hapi/hapi.ResponseToolkit.response"
    kind: html
    unless: { argument: 0, type: "http.IncomingMessage.{payload,query,params,headers}" }
  redirect: { name: "@hapi/hapi.ResponseToolkit.redirect", kind: redirect }
