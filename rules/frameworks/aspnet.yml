framework: aspnet
language: csharp
documentation: https://learn.microsoft.com/aspnet/core/mvc/models/model-binding
types:
  controller:
    name:
      [
        "Microsoft.AspNetCore.Mvc.{Controller,ControllerBase,RazorPages.PageModel}",
        "System.Web.{Mvc.Controller,UI.Page}",
      ]
    is: aspnet.Controller
  context:
    name: ["aspnet.Controller.HttpContext", "*.HttpContext", System.Web.HttpContext.Current]
    is: Microsoft.AspNetCore.Http.HttpContext
  request:
    name: ["{aspnet.Controller,Microsoft.AspNetCore.Http.HttpContext}.Request"]
    is: Microsoft.AspNetCore.Http.HttpRequest
  response:
    name: ["{aspnet.Controller,Microsoft.AspNetCore.Http.HttpContext}.Response"]
    is: Microsoft.AspNetCore.Http.HttpResponse
  request-variable: { variable: Request, is: Microsoft.AspNetCore.Http.HttpRequest }
  response-variable: { variable: Response, is: Microsoft.AspNetCore.Http.HttpResponse }
  context-variable: { variable: [context, ctx, httpContext], is: Microsoft.AspNetCore.Http.HttpContext }
sources:
  bound:
    name: "Microsoft.AspNetCore.Mvc.{FromQuery,FromRoute}"
    at: parameter
  bound-body: { name: "Microsoft.AspNetCore.Mvc.{FromBody,FromForm}", at: parameter, posted: true }
  bound-header: { name: Microsoft.AspNetCore.Mvc.FromHeader, at: parameter, safe_for: redirect }
  action:
    name: "Microsoft.AspNetCore.Mvc.{HttpGet,HttpPost,HttpPut,HttpPatch,HttpDelete,Route}"
    at: parameter
  request:
    name: "Microsoft.AspNetCore.Http.HttpRequest.{Query,QueryString,Params,RouteValues}"
  body:
    name: "Microsoft.AspNetCore.Http.HttpRequest.{Form,Body,InputStream,ReadForm*,ReadFromJson*}"
    posted: true
  headers: { name: "Microsoft.AspNetCore.Http.HttpRequest.{Headers,Cookies}", safe_for: redirect }
  upload:
    name:
      [
        "Microsoft.AspNetCore.Http.IFormFile.{FileName,OpenReadStream}",
        System.Web.HttpPostedFileBase.FileName,
      ]
sinks:
  redirect:
    name:
      - "Redirect{,Permanent}{,PreserveMethod}"
      - "aspnet.Controller.Redirect{,Permanent}{,PreserveMethod}"
      - "Microsoft.AspNetCore.{Http.HttpResponse.Redirect,Http.Results.Redirect,Http.TypedResults.Redirect,Mvc.RedirectResult}"
    kind: redirect
  content:
    name: [Content, aspnet.Controller.Content, Microsoft.AspNetCore.Http.Results.Content]
    kind: html
    if: { argument: [contentType, 1], matches: "(?i)html" }
  write:
    name: "Microsoft.AspNetCore.Http.HttpResponse.{Write,WriteAsync}"
    kind: html
    text: "<[a-zA-Z/!]"
  raw:
    name:
      [
        Html.Raw,
        "Microsoft.AspNetCore.{Html.HtmlString,Components.MarkupString}",
        System.Web.Mvc.MvcHtmlString,
      ]
    kind: html
  file:
    name:
      - "{PhysicalFile,aspnet.Controller.PhysicalFile,Microsoft.AspNetCore.Mvc.PhysicalFileResult}"
      - "Microsoft.AspNetCore.Http.HttpResponse.{SendFileAsync,WriteFile,TransmitFile}"
      - System.Web.HttpPostedFileBase.SaveAs
    kind: path
sanitizers:
  link: { name: ["Url.{Action,Page,RouteUrl,Link}", "aspnet.Controller.Url.{Action,Page,RouteUrl,Link}"] }
guards:
  local: { name: "*.IsLocalUrl", for: redirect }
steps:
  query: { name: Microsoft.AspNetCore.WebUtilities.QueryHelpers.AddQueryString, from: 0 }
