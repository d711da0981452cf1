framework: fastapi
language: python
documentation: https://fastapi.tiangolo.com/reference/

types:
  request:
    name:
      [
        "fastapi{,.requests,.websockets}.{Request,WebSocket}",
        "starlette.{requests,websockets}.{HTTPConnection,WebSocket}",
      ]
    is: starlette.requests.Request
  request-variable: { variable: request, is: starlette.requests.Request }

sources:
  fields:
    name: "starlette.requests.Request.{query_params,path_params,form}"
    safe_for: nosql
  headers: { name: "starlette.requests.Request.{cookies,headers}", safe_for: [nosql, redirect] }
  body:
    name: "starlette.requests.Request.{json,body,stream,receive_text,receive_json,receive_bytes}"
    posted: true
  route:
    name: &route "*.{get,post,put,patch,delete,api_route,websocket}"
    at: parameter
    if: { argument: [0, path], matches: '^(/[^<{]*|.*:path\}.*)?$' }
    types: &inputs [any, pydantic.BaseModel, sqlmodel.SQLModel]
    safe_for: nosql
  route-with-segments:
    name: *route
    at: parameter
    if: &segments { argument: [0, path], matches: '^/.*\{\w+\}' }
    types: *inputs
    safe_for: [nosql, path]
  segment-as-path:
    name: *route
    at: parameter
    if: *segments
    types: *inputs
    safe_for: nosql
    doubt: If it is a segment of the route, it holds no slash.
  declared:
    name: "fastapi{,.params}.{Query,Path,Header,Cookie,File}"
    at: parameter
    safe_for: nosql
    unless: &constrained [{ argument: pattern }, { argument: regex }]
  declared-form:
    name: "fastapi{,.params}.Form"
    at: parameter
    safe_for: nosql
    unless: *constrained
    posted: true
  declared-body: { name: "fastapi{,.params}.Body", at: parameter, posted: true }
  upload: { name: "{fastapi,fastapi.datastructures,starlette.datastructures}.UploadFile", safe_for: nosql }

sinks:
  html: { name: "{fastapi,starlette}.responses.HTMLResponse", kind: html, argument: [0, content] }
  response:
    name: "{fastapi,fastapi.responses,starlette.responses}.Response"
    kind: html
    argument: [0, content]
    if: { argument: media_type, matches: html }
  html-route:
    name: "*.{get,post,put,patch,delete,api_route}"
    kind: html
    at: result
    if: { argument: response_class, type: [fastapi.responses.HTMLResponse, starlette.responses.HTMLResponse] }
  redirect: { name: "{fastapi,starlette}.responses.RedirectResponse", kind: redirect, argument: [0, url] }
  file: { name: "{fastapi,starlette}.responses.FileResponse", kind: path, argument: [0, path] }

sanitizers:
  responses: { name: ["{fastapi,starlette}.responses.*", "*.TemplateResponse"] }
  url-for: { name: "*.{url_for,url_path_for}" }
  checked-types: { name: "pydantic.{UUID*,*Int,*Float,conint,confloat,StrictBool,IPvAny*,AfterValidator}" }
