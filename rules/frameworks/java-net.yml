framework: java-net
language: [java, kotlin]
documentation: https://docs.oracle.com/en/java/javase/21/docs/api/java.net.http/java/net/http/HttpRequest.html
types:
  uri: { name: ["java.net.URI.{create,resolve,normalize}", java.net.URL.toURI], is: java.net.URI }
  url: { name: java.net.URI.toURL, is: java.net.URL }
  exchange-output: { name: com.sun.net.httpserver.HttpExchange.getResponseBody, is: java.io.OutputStream }
sources:
  exchange: { name: "com.sun.net.httpserver.HttpExchange.{getRequestURI,getRequestBody}" }
  headers: { name: com.sun.net.httpserver.HttpExchange.getRequestHeaders, safe_for: redirect }
  socket: { name: "java.net.Socket.{getInputStream,inputStream}" }
  reply:
    name:
      [
        "java.net.URL.{openStream,openConnection.getInputStream}",
        "java.net.{URLConnection,HttpURLConnection}.getInputStream",
      ]
    kind: response
sinks:
  open: { name: "java.net.URL.{openConnection,openStream,getContent}", kind: url, argument: receiver }
  request:
    name: ["java.net.http.HttpRequest.newBuilder", "java.net.http.HttpRequest.{newBuilder,Builder}.**.uri"]
    kind: url
  socket: { name: java.net.Socket, kind: url }
  image: { name: javax.imageio.ImageIO.read, kind: url, if: { argument: 0, type: java.net.URL } }
sanitizers:
  local-part: { name: "java.net.{URI,URI.create,URL}.{getPath,getRawPath}", for: [redirect, url] }
  reply:
    name:
      ["java.net.URL.{openConnection,openStream,getContent}", "java.net.http.HttpClient.**.{send,sendAsync}"]
  host: { name: "java.net.{URL,URI}.{getHost,host}", for: [path, html, sql] }
steps:
  address: { name: ["java.net.{URL,URI}", java.net.URI.create], from: 0, unless: { argument: 1 } }
  relative: { name: ["java.net.{URL,URI}"], does: concat, from: any, if: { argument: 1 } }
  same-address: { name: ["*.{toURL,toExternalForm,toASCIIString}", java.net.URI.normalize], from: receiver }
  host:
    name: "java.net.{URL,URI}.{getHost,getAuthority,host}"
    does: part
    from: receiver
    decides: [url, redirect]
  piece:
    name: "java.net.{URL,URI}.{getPath,getRawPath,getFile,getQuery,getRawQuery,getScheme,getProtocol}"
    does: part
    from: receiver
