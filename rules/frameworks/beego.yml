framework: beego
language: go
documentation: https://pkg.go.dev/github.com/beego/beego/v2/server/web
types:
  context: { name: "github.com/{beego,astaxie}/beego*.{Controller.Ctx,Context}", is: beego.Context }
  request: { name: beego.Context.Request, is: net/http.Request }
sources:
  value: { name: "github.com/{beego,astaxie}/beego*.Controller.{GetString,GetStrings,Input.Get}" }
  input: { name: "beego.Context.Input.{Query,RequestBody}" }
  param: { name: beego.Context.Input.Param, segment: true }
  parse: { name: "github.com/{beego,astaxie}/beego*.Controller.{ParseForm,Bind*}", at: argument }
sinks:
  redirect: { name: "github.com/{beego,astaxie}/beego*.Controller.Redirect", kind: redirect }
  context-redirect: { name: beego.Context.Redirect, kind: redirect, argument: 1 }
  download: { name: beego.Context.Output.Download, kind: path }
  save-upload: { name: "github.com/{beego,astaxie}/beego*.Controller.SaveToFile", kind: path, argument: 1 }
