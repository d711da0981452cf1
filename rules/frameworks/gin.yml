framework: gin
language: go
documentation: https://pkg.go.dev/github.com/gin-gonic/gin
types:
  request: { name: github.com/gin-gonic/gin.Context.Request, is: net/http.Request }
  writer: { name: github.com/gin-gonic/gin.Context.Writer, is: net/http.ResponseWriter }
  upload: { name: github.com/gin-gonic/gin.Context.FormFile, is: mime/multipart.FileHeader }
sources:
  query: { name: "github.com/gin-gonic/gin.Context.{Query*,DefaultQuery,GetQuery*}" }
  # Where a saved diff does not show what `c` is.
  any-context: { name: "{c,ctx}.{Query,DefaultQuery,QueryParam,PostForm}" }
  any-param: { name: "{c,ctx}.{Param,Params}", segment: true }
  form: { name: "github.com/gin-gonic/gin.Context.{PostForm*,DefaultPostForm,GetPostForm*}", posted: true }
  param: { name: "github.com/gin-gonic/gin.Context.{Param,Params.ByName,Params.Get}", segment: true }
  body: { name: github.com/gin-gonic/gin.Context.GetRawData }
  header: { name: "github.com/gin-gonic/gin.Context.{GetHeader,Cookie}", safe_for: redirect }
  bind: { name: "github.com/gin-gonic/gin.Context.{Bind*,ShouldBind*,MustBindWith}", at: argument }
sinks:
  redirect: { name: github.com/gin-gonic/gin.Context.Redirect, kind: redirect, argument: 1 }
  any-redirect: { name: "{c,ctx}.Redirect", kind: redirect, argument: 1 }
  any-file: { name: "{c,ctx}.{File,FileAttachment,SendFile}", kind: path }
  location:
    name: github.com/gin-gonic/gin.Context.Header
    if: { argument: 0, matches: "(?i)^location$" }
    kind: redirect
    argument: 1
  file: { name: "github.com/gin-gonic/gin.Context.{File,FileAttachment}", kind: path }
  save-upload: { name: github.com/gin-gonic/gin.Context.SaveUploadedFile, kind: path, argument: 1 }
  data:
    name: github.com/gin-gonic/gin.Context.Data
    if: { argument: 1, matches: html }
    kind: html
    argument: 2
