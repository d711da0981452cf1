framework: fiber
language: go
documentation: https://docs.gofiber.io/api/ctx
types:
  upload: { name: "github.com/gofiber/fiber*.Ctx.FormFile", is: mime/multipart.FileHeader }
sources:
  query: { name: "github.com/gofiber/fiber*.Ctx.{Query,Queries}" }
  param: { name: "github.com/gofiber/fiber*.Ctx.{Params,AllParams}", segment: true }
  body: { name: "github.com/gofiber/fiber*.Ctx.{Body,BodyRaw,FormValue}" }
  header: { name: "github.com/gofiber/fiber*.Ctx.{Get,GetReqHeaders,Cookies}", safe_for: redirect }
  parse: { name: "github.com/gofiber/fiber*.Ctx.{BodyParser,QueryParser,ParamsParser,Bind.*}", at: argument }
sinks:
  redirect: { name: "github.com/gofiber/fiber*.Ctx.{Redirect,Redirect.To,Location}", kind: redirect }
  send:
    name: "github.com/gofiber/fiber*.Ctx.{Send,SendString,WriteString}"
    kind: html
    text: '(?i)</?[a-z][a-z\d]*[\s>]'
  file: { name: "github.com/gofiber/fiber*.Ctx.{SendFile,Download}", kind: path }
  save-upload: { name: "github.com/gofiber/fiber*.Ctx.SaveFile", kind: path, argument: 1 }
