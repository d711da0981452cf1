framework: chi
language: go
documentation: https://pkg.go.dev/github.com/go-chi/chi/v5
sources:
  param: { name: "github.com/go-chi/chi*.{URLParam,URLParamFromCtx,RouteContext.URLParam}", segment: true }
  bind: { name: "github.com/go-chi/render.{Bind,Decode,DecodeJSON,DecodeForm}", at: argument, argument: 1 }
sinks:
  html: { name: github.com/go-chi/render.HTML, kind: html, argument: 2 }
