framework: symfony
language: php
documentation: https://symfony.com/doc/current/components/http_foundation.html
types:
  current-request:
    name: "Symfony.Component.HttpFoundation.{RequestStack.get*Request,Request.createFromGlobals}"
    is: Symfony.Component.HttpFoundation.Request
sources:
  parameter:
    name: "Symfony.Component.HttpFoundation.Request.{get,query.{get,getString,all}}"
  body:
    name: "Symfony.Component.HttpFoundation.Request.{getContent,toArray,{request,getPayload}.{get,getString,all}}"
    posted: true
  header: { name: "Symfony.Component.HttpFoundation.Request.{headers,cookies}.{get,all}", safe_for: redirect }
  address:
    name: "Symfony.Component.HttpFoundation.Request.{getPathInfo,getRequestUri}"
    safe_for: [redirect, url]
  upload-name: { name: "*.{getClientOriginalName,getClientOriginalExtension}", safe_for: path }
  mapped:
    name: "Symfony.Component.HttpKernel.Attribute.Map{QueryParameter,QueryString,RequestPayload}"
    at: parameter
  # A placeholder matches no slash unless its route says so.
  route:
    name: "Symfony.Component.Routing.{Attribute,Annotation}.Route"
    at: parameter
    safe_for: [path, redirect, url]
sinks:
  response:
    name: "Symfony.Component.HttpFoundation.Response{,.setContent}"
    kind: html
    text: '(?i)</?[a-z][a-z\d]*[\s>]'
  redirect:
    name:
      [
        Symfony.Component.HttpFoundation.RedirectResponse,
        "Symfony.Bundle.FrameworkBundle.Controller.*.redirect",
      ]
    kind: redirect
  file:
    name:
      [
        Symfony.Component.HttpFoundation.BinaryFileResponse,
        "Symfony.Bundle.FrameworkBundle.Controller.*.file",
      ]
    kind: path
  filesystem:
    name: "Symfony.Component.Filesystem.Filesystem.{remove,dumpFile,appendToFile,readFile,mkdir,copy,rename}"
    kind: path
  shell: { name: Symfony.Component.Process.Process.fromShellCommandline, kind: shell }
  process: { name: Symfony.Component.Process.Process, kind: shell, reads: command }
  expression:
    name: "Symfony.Component.ExpressionLanguage.ExpressionLanguage.{evaluate,compile}"
    kind: code
  fetch:
    name: "Symfony.{Contracts.HttpClient.HttpClientInterface,Component.HttpClient.HttpClient.create}.request"
    kind: url
    argument: 1
sanitizers:
  typed-parameter:
    name: "*.{query,request,getPayload}.{getInt,getBoolean,getDigits,getAlpha,getAlnum,getEnum,has}"
  route-address: { name: ["*.generateUrl", "Symfony.Component.Routing.**.generate"] }
  render: { name: "Symfony.Bundle.FrameworkBundle.Controller.*.{render,renderView}" }
  sanitize: { name: "Symfony.Component.HtmlSanitizer.*.sanitize*", for: html }
  slug: { name: "Symfony.Component.String.Slugger.*.slug" }
steps:
  canonicalize: { name: Symfony.Component.Filesystem.Path.canonicalize, does: normalize }
  join: { name: Symfony.Component.Filesystem.Path.join, does: join-path }
