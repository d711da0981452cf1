framework: psr-7
language: php
documentation: https://www.php-fig.org/psr/psr-7/
types:
  request:
    name: ["Slim.{Http,Psr7}.{Request,ServerRequest}", Laminas.Diactoros.ServerRequest]
    is: Psr.Http.Message.ServerRequestInterface
  response:
    name: ["Slim.{Http,Psr7}.Response", "Psr.Http.Message.ResponseInterface.with*"]
    is: Psr.Http.Message.ResponseInterface
  slim-route:
    name: "Slim.{App,Factory.AppFactory.create,Routing.RouteCollectorProxy}.{get,post,put,patch,delete,any,map}"
    callback:
      [Psr.Http.Message.ServerRequestInterface, Psr.Http.Message.ResponseInterface, Slim.RouteArguments]
sources:
  parameters: { name: "{Psr.Http.Message.ServerRequestInterface,*}.getQueryParams" }
  form: { name: "{Psr.Http.Message.ServerRequestInterface,*}.getParsedBody", posted: true }
  slim-parameter:
    name: "Psr.Http.Message.ServerRequestInterface.{getParam,getParams,getQueryParam,getParsedBodyParam}"
  body: { name: Psr.Http.Message.ServerRequestInterface.getBody }
  header:
    name: "Psr.Http.Message.ServerRequestInterface.{getHeader,getHeaderLine,getHeaders,getCookieParams}"
    safe_for: redirect
  upload-name: { name: "*.getClientFilename", safe_for: path }
  route-arguments: { name: Slim.RouteArguments }
sinks:
  write:
    name: "Psr.Http.Message.ResponseInterface.{getBody.write,write}"
    kind: html
    text: '(?i)</?[a-z][a-z\d]*[\s>]'
  location:
    name: "*.withHeader"
    if: { argument: 0, matches: "(?i)^location$" }
    kind: redirect
    argument: 1
  redirect: { name: ["*.withRedirect", Laminas.Diactoros.Response.RedirectResponse], kind: redirect }
  html-response: { name: Laminas.Diactoros.Response.HtmlResponse, kind: html }
  save-upload: { name: Psr.Http.Message.UploadedFileInterface.moveTo, kind: path }
steps:
  contents: { name: "Psr.Http.Message.**.getContents", from: receiver }
