framework: spring-web
language: [java, kotlin]
documentation: https://docs.spring.io/spring-framework/reference/web.html
types:
  current-request:
    name: "org.springframework.web.context.request.ServletRequestAttributes.getRequest"
    is: servlet.Request
  multipart-request:
    name: org.springframework.web.multipart.MultipartHttpServletRequest
    is: servlet.Request
  reactive-request:
    name: "org.springframework.web.server.ServerWebExchange.{getRequest,request}"
    is: org.springframework.http.server.reactive.ServerHttpRequest
  html-response:
    name: "org.springframework.http.ResponseEntity.**.contentType"
    if: { argument: 0, type: org.springframework.http.MediaType.TEXT_HTML }
    is: spring.HtmlResponse
sources:
  parameter:
    name: "org.springframework.web.bind.annotation.{RequestParam,RequestPart,ModelAttribute}"
    at: parameter
  body: { name: org.springframework.web.bind.annotation.RequestBody, at: parameter, posted: true }
  header-parameter:
    name: "org.springframework.web.bind.annotation.{RequestHeader,CookieValue}"
    at: parameter
    safe_for: redirect
  path-variable:
    name: "org.springframework.web.bind.annotation.{PathVariable,MatrixVariable}"
    at: parameter
    segment: true
  handler:
    name: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping"
    at: parameter
  message: { name: org.springframework.messaging.handler.annotation.MessageMapping, at: parameter }
  request-utils:
    name: "org.springframework.web.bind.ServletRequestUtils.get{String,RequiredString}Parameter*"
  web-request:
    name: "org.springframework.web.context.request.{WebRequest,NativeWebRequest}.getParameter*"
  web-header:
    name: "org.springframework.web.context.request.{WebRequest,NativeWebRequest}.getHeader*"
    safe_for: redirect
  upload:
    name: "org.springframework.web.multipart.MultipartFile.{getOriginalFilename,originalFilename,getInputStream,getBytes}"
  reactive-upload: { name: org.springframework.http.codec.multipart.FilePart.filename }
  reactive-request:
    name: "org.springframework.http.server.reactive.ServerHttpRequest.{getQueryParams,queryParams,getBody}"
  reactive-header:
    name: "org.springframework.http.server.reactive.ServerHttpRequest.{getHeaders,headers,getCookies}"
    safe_for: redirect
  functional-request:
    name: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest.{queryParam*,param*,pathVariable*,body*}"
  cookie: { name: org.springframework.web.util.WebUtils.getCookie, safe_for: redirect }
sinks:
  redirect-view: { name: "org.springframework.web.**.RedirectView", kind: redirect }
  redirect-name: { name: org.springframework.web.servlet.ModelAndView, kind: redirect, text: "^redirect:" }
  redirect-result:
    name: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping"
    kind: redirect
    at: result
    text: "^redirect:"
  location:
    name:
      [
        "org.springframework.http.HttpHeaders.setLocation",
        "org.springframework.http.ResponseEntity.**.location",
      ]
    kind: redirect
  redirect-strategy:
    name: "org.springframework.security.web.{RedirectStrategy,DefaultRedirectStrategy}.sendRedirect"
    kind: redirect
    argument: 2
  page-result:
    name: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping"
    kind: html
    at: result
    text: "(?i)</?(html|body|div|span|p|h[1-6]|a|b|li|td|script|img|br)\\b"
  page: { name: spring.HtmlResponse.body, kind: html }
  resource:
    name:
      - "org.springframework.core.io.{FileSystemResource,PathResource,ClassPathResource,UrlResource}"
      - org.springframework.util.ResourceUtils.getFile
    kind: path
  save-upload:
    name: "*.transferTo"
    kind: path
    if: { argument: 0, type: [java.io.File, java.nio.file.Path] }
  delete: { name: "org.springframework.util.FileSystemUtils.{deleteRecursively,copyRecursively}", kind: path }
  rest-template:
    name: "org.springframework.web.client.{RestTemplate,RestOperations}.{*ForObject,*ForEntity,postForLocation,exchange,execute,put,delete}"
    kind: url
  web-client:
    name: "org.springframework.web.{reactive.function.client.WebClient,client.RestClient}.**.{uri,baseUrl,create}"
    kind: url
  expression:
    name: "org.springframework.expression.{ExpressionParser,spel.standard.SpelExpressionParser}.{parseExpression,parseRaw}"
    kind: code
  deserialize: { name: org.springframework.util.SerializationUtils.deserialize, kind: deserialization }
sanitizers:
  html:
    name:
      [
        "org.springframework.web.util.HtmlUtils.htmlEscape*",
        org.springframework.web.util.JavaScriptUtils.javaScriptEscape,
      ]
    for: html
  url:
    name: "org.springframework.web.util.UriUtils.{encode,encodePathSegment}"
    for: [html, url, redirect]
  # It leaves `:` and `/`.
  query: { name: org.springframework.web.util.UriUtils.encodeQueryParam, for: html }
  file-name: { name: "org.springframework.util.StringUtils.{getFilename,getFilenameExtension}", for: path }
  digest:
    name: ["org.springframework.util.DigestUtils.*", "org.springframework.security.crypto.**.encode"]
  number:
    name: "org.springframework.web.bind.ServletRequestUtils.get*{Int,Long,Float,Double,Boolean}Parameter*"
  reply:
    name:
      - "org.springframework.web.client.{RestTemplate,RestOperations}.*"
      - "org.springframework.**.{WebClient,RestClient}.**.retrieve"
guards:
  assert: { name: "org.springframework.util.Assert.{isTrue,state}", test: assert }
  empty: { name: "org.springframework.util.{StringUtils,ObjectUtils,CollectionUtils}.isEmpty", test: empty }
  has-text: { name: "org.springframework.util.StringUtils.{hasText,hasLength}", test: empty, passes: false }
steps:
  clean-path: { name: org.springframework.util.StringUtils.cleanPath, does: normalize, from: 0 }
  text:
    name:
      [
        "org.springframework.util.StringUtils.{trim*,collectionTo*,arrayTo*}",
        "org.springframework.util.StreamUtils.copyTo*",
      ]
    from: 0
  decode:
    name: ["org.springframework.web.util.{UriUtils.decode,HtmlUtils.htmlUnescape}"]
    does: decode
    from: 0
  address:
    name: "org.springframework.web.util.UriComponentsBuilder.{fromUriString,fromHttpUrl,fromUri}"
    from: 0
  # What is added to an address cannot change its host.
  address-part:
    name: "org.springframework.web.util.UriComponentsBuilder.**.{path,pathSegment,query*,replace*,encode,build*,toUri*}"
    from: receiver
