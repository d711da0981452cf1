framework: aiohttp
language: python
documentation: https://docs.aiohttp.org/en/stable/reference.html

types:
  request:
    name: ["aiohttp.web_request.{Request,BaseRequest}", aiohttp.web.View.request]
    is: aiohttp.web.Request
  request-variable: { variable: request, is: aiohttp.web.Request }

sources:
  fields:
    name: "aiohttp.web.Request.{query,query_string,rel_url.query,match_info,post,multipart}"
    safe_for: nosql
  headers: { name: "aiohttp.web.Request.{cookies,headers}", safe_for: [nosql, redirect] }
  body: { name: "aiohttp.web.Request.{json,read}" }

sinks:
  html:
    name: aiohttp.web.Response
    kind: html
    argument: [text, body]
    if: { argument: content_type, matches: html }
  redirect:
    name: "aiohttp.web.HTTP{Found,SeeOther,MovedPermanently,*Redirect}"
    kind: redirect
    argument: [0, location]
  file: { name: aiohttp.web.FileResponse, kind: path, argument: [0, path] }
  send:
    name: &send "aiohttp.ClientSession.{get,post,put,patch,delete,head,options,ws_connect}"
    kind: url
    argument: [0, url]
  request: { name: &request "aiohttp{,.ClientSession}.request", kind: url, argument: [1, url] }

sanitizers:
  response: { name: [*send, *request, aiohttp.web.json_response] }
