framework: httprouter
language: go
documentation: https://pkg.go.dev/github.com/julienschmidt/httprouter
sources:
  param: { name: "github.com/julienschmidt/httprouter.{Params,ParamsFromContext}.ByName", segment: true }
