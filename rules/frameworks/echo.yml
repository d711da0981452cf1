framework: echo
language: go
documentation: https://echo.labstack.com/docs
types:
  request: { name: "github.com/labstack/echo*.Context.Request", is: net/http.Request }
  response: { name: "github.com/labstack/echo*.Context.Response", is: net/http.ResponseWriter }
  upload: { name: "github.com/labstack/echo*.Context.FormFile", is: mime/multipart.FileHeader }
  values: { name: "github.com/labstack/echo*.Context.{QueryParams,FormParams}", is: net/url.Values }
sources:
  query: { name: "github.com/labstack/echo*.Context.{QueryParam*,QueryString}" }
  form: { name: "github.com/labstack/echo*.Context.{FormValue,FormParams}" }
  param: { name: "github.com/labstack/echo*.Context.{Param,ParamValues,PathParam}", segment: true }
  cookie: { name: "github.com/labstack/echo*.Context.{Cookie,Cookies}", safe_for: redirect }
  bind: { name: "github.com/labstack/echo*.Context.Bind", at: argument }
sinks:
  redirect: { name: "github.com/labstack/echo*.Context.Redirect", kind: redirect, argument: 1 }
  html: { name: "github.com/labstack/echo*.Context.{HTML,HTMLBlob}", kind: html, argument: 1 }
  file: { name: "github.com/labstack/echo*.Context.{File,Attachment,Inline}", kind: path }
