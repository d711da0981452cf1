framework: express
language: [javascript, typescript]
documentation: https://expressjs.com/en/api.html
types:
  request: { name: "{express,express-serve-static-core}.Request", is: http.IncomingMessage }
  response: { name: "{express,express-serve-static-core}.Response", is: http.ServerResponse }
  route:
    name:
      ["express.{get,post,put,patch,delete,all}", "express.**.{Router,route}.{get,post,put,patch,delete,all}"]
    callback: [http.IncomingMessage, http.ServerResponse]
  chained: { name: "http.ServerResponse.{status,append,cookie,clearCookie,vary}", is: http.ServerResponse }
  with-header:
    name: &header "http.ServerResponse.{set,header}"
    if: { argument: 1 }
    unless: { argument: 0, matches: "(?i)^content-type$" }
    is: http.ServerResponse
  as-page:
    name: [*header, "http.ServerResponse.{type,contentType}"]
    if: { argument: last, matches: "html|svg" }
    is: http.ServerResponse
  typed:
    name: "http.ServerResponse.{type,contentType}"
    if: { argument: 0, matches: "^(text|txt|.*(plain|json|css|csv|octet-stream))$" }
    becomes: http.DataResponse
  download: { name: http.ServerResponse.attachment, becomes: http.DataResponse }
sources:
  query: { name: http.IncomingMessage.query }
  body: { name: http.IncomingMessage.body, posted: true }
  params: { name: "http.IncomingMessage.{params,param}", safe_for: nosql }
  cookies: { name: http.IncomingMessage.cookies, safe_for: redirect }
  header: { name: "http.IncomingMessage.{get,header}", safe_for: [nosql, redirect] }
  path: { name: &path "http.IncomingMessage.{path,originalUrl,_parsedUrl}", safe_for: [nosql, redirect, url] }
  own-path: { name: *path, kind: own-path }
  upload: { name: ["http.IncomingMessage.{file,files.**}.{buffer,data}"], safe_for: nosql }
  # Busboy, which multer and express-fileupload use, cuts off the folders. Formidable does not.
  upload-name: { name: ["*.originalname", "http.IncomingMessage.files.**.name"], safe_for: [nosql, path] }
  upload-path: { name: "*.originalFilename", safe_for: nosql }
sinks:
  # An object is sent as JSON.
  send:
    name: http.ServerResponse.send
    kind: html
    unless: &object { argument: 0, type: "http.IncomingMessage.{body,query,params,headers,cookies}" }
  send-typed:
    name: "http.ServerResponse.{set,header,type,contentType}.send"
    kind: html
    unless: *object
    doubt: The reply is given a content type, and whether that is HTML is not known.
  redirect: { name: "http.ServerResponse.{redirect,location}", kind: redirect, argument: last }
  send-file:
    name: "http.{ServerResponse,DataResponse}.{sendFile,sendfile,download}"
    kind: path
    unless: [{ argument: 1, key: root }, { argument: 2, key: root }]
  view: { name: http.ServerResponse.render, kind: path }
  move-upload: { name: "http.IncomingMessage.files.**.mv", kind: path }
guards:
  data: { name: "http.{ServerResponse,DataResponse}.{json,jsonp}", test: harmless }
