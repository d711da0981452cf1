framework: servlet
language: [java, kotlin]
documentation: https://jakarta.ee/specifications/servlet/
types:
  request:
    name: ["{javax,jakarta}.servlet.{ServletRequest,http.HttpServletRequest,http.HttpServletRequestWrapper}"]
    is: servlet.Request
  response:
    name:
      ["{javax,jakarta}.servlet.{ServletResponse,http.HttpServletResponse,http.HttpServletResponseWrapper}"]
    is: servlet.Response
  request-variable: { variable: [request, req], is: servlet.Request }
  response-variable: { variable: [response, resp], is: servlet.Response }
  writer:
    name: ["servlet.Response.{getWriter,writer}", "{javax,jakarta}.servlet.jsp.JspWriter"]
    is: servlet.Writer
  not-a-page:
    name: servlet.Response.setContentType
    if:
      { argument: 0, matches: "(?i)json|javascript|/xml|text/(plain|csv)|octet-stream|^(audio|video|image)/" }
    becomes: servlet.DataResponse
  part: { name: servlet.Request.getPart, is: jakarta.servlet.http.Part }
sources:
  parameter:
    name: "servlet.Request.{getParameter,getParameterValues,getParameterMap,getParameterNames,parameterMap}"
  header: { name: "servlet.Request.{getHeader,getHeaders,getHeaderNames}", safe_for: redirect }
  cookie: { name: "servlet.Request.{getCookies,cookies}", safe_for: redirect }
  # These two stay percent-encoded.
  query: { name: "servlet.Request.{getQueryString,queryString}", safe_for: html }
  address: { name: "servlet.Request.{getRequestURI,requestURI}", safe_for: [html, redirect, url] }
  path: { name: "servlet.Request.{getPathInfo,pathInfo}", safe_for: [redirect, url] }
  body: { name: "servlet.Request.{getInputStream,inputStream,getReader,reader}" }
  upload:
    name: "{javax,jakarta}.servlet.http.Part.{getSubmittedFileName,submittedFileName,getInputStream,getHeader}"
sinks:
  write: { name: "servlet.Writer.{print,println,write,append}", kind: html }
  format: { name: "servlet.Writer.{printf,format}", kind: html, argument: any, reads: contents }
  redirect: { name: "servlet.{Response,DataResponse}.sendRedirect", kind: redirect }
  location:
    name: "servlet.{Response,DataResponse}.{setHeader,addHeader}"
    kind: redirect
    argument: 1
    if: { argument: 0, matches: "(?i)^location$" }
  dispatch:
    name: "{servlet.Request,{javax,jakarta}.servlet.ServletContext}.getRequestDispatcher"
    kind: path
    text: "^[^?]*$"
  save-part: { name: "{javax,jakarta}.servlet.http.Part.write", kind: path }
  expression: { name: "{javax,jakarta}.el.ELProcessor.{eval,getValue}", kind: code }
  expression-factory:
    name: "{javax,jakarta}.el.ExpressionFactory.**.create{Value,Method}Expression"
    kind: code
    argument: 1
  violation: { name: "*.buildConstraintViolationWithTemplate", kind: template }
  markup:
    name: "{out,java.io.PrintWriter,servlet.Response.getOutputStream}.{print,println,write}"
    kind: html
    text: "<[a-zA-Z/!]"
sanitizers:
  server-state:
    name: "servlet.Request.{getSession,getAttribute,getContextPath,getUserPrincipal,getRemoteUser,getRemoteAddr}"
steps:
  encode-url: { name: "servlet.Response.{encodeURL,encodeRedirectURL}", from: 0 }
  real-path: { name: "*.getRealPath", from: 0 }
