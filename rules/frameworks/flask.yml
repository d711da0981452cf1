framework: flask
language: python
documentation: https://flask.palletsprojects.com/en/stable/api/

types:
  request: { name: [flask.request, flask.globals.request, quart.request], is: flask.Request }
  werkzeug-request: { name: ["werkzeug{,.wrappers}.Request", flask.wrappers.Request], is: flask.Request }
  request-variable: { variable: request, is: flask.Request }

sources:
  # Text only: no field of these can be a query operator.
  fields:
    name: "flask.Request.{args,values,query_string,view_args}"
    safe_for: nosql
  form: { name: flask.Request.form, safe_for: nosql, posted: true }
  headers: { name: "flask.Request.{cookies,headers,authorization,user_agent}", safe_for: [nosql, redirect] }
  body: { name: "flask.Request.{json,get_json,data,get_data,stream}" }
  files: { name: flask.Request.files, safe_for: nosql }
  own-address:
    name: "flask.Request.{url,full_path,base_url,referrer}"
    safe_for: [redirect, url, nosql, path]
  # Only the `path` converter lets a slash through.
  route-segment:
    name:
      &route [
        "*.{route,get,post,put,patch,delete}",
        "flask.{Flask,Blueprint}.{route,get,post,put,patch,delete}",
      ]
    at: parameter
    if: { argument: 0, matches: "<" }
    unless: { argument: 0, matches: "<path:" }
    safe_for: [path, redirect, nosql]
  route-path: { name: *route, at: parameter, if: { argument: 0, matches: "<path:" }, safe_for: nosql }
  form-field:
    name: "wtforms{,.fields}.{String,TextArea,Hidden,URL,Search}Field.data"
    safe_for: [nosql, path]
    doubt: The field's validators may restrict it.
  parsed-arguments: { name: "flask_{restful,restx}.reqparse.RequestParser.parse_args" }

sinks:
  view-result:
    name: ["*.route", "flask.{Flask,Blueprint}.{route,get,post,put,patch,delete,errorhandler}"]
    kind: html
    at: result
  response:
    name: &response ["{flask,quart}.{make_response,Response}", "werkzeug{,.wrappers}.Response"]
    kind: html
    provisional: true
    unless:
      [
        &typed { argument: [mimetype, content_type] },
        &typed-by-header { argument: [headers, 2], key: Content-Type },
      ]
  page: { name: *response, kind: html, if: { argument: [mimetype, content_type], matches: html } }
  redirect: { name: "{flask,quart,werkzeug.utils}.redirect", kind: redirect, argument: [0, location] }
  template: { name: "{flask,quart}.{render,stream}_template_string", kind: template, argument: [0, source] }
  send-file: { name: "{flask,quart,werkzeug.utils}.send_file", kind: path, argument: [0, path_or_file] }
  send-from-folder:
    name: "{flask,quart,werkzeug.utils}.send_from_directory"
    kind: path
    argument: [0, directory]
  save-upload: { name: ["flask.Request.files.**.save", werkzeug.datastructures.FileStorage.save], kind: path }

sanitizers:
  rendered:
    name: ["{flask,quart}.{render_template,render_template_string,stream_template,jsonify,json.jsonify}"]
  responses: { name: "{flask,quart}.{redirect,send_file,send_from_directory}" }
  typed-response: { name: *response, if: *typed }
  response-with-headers: { name: *response, if: *typed-by-header }
  url-for: { name: "{flask,quart}.url_for" }
  typed-field:
    name: "flask.Request.*.{get,getlist}"
    if: { argument: type, type: [int, float, bool, uuid.UUID] }
  secure-filename: { name: "werkzeug{,.utils}.secure_filename" }
  safe-join: { name: "{flask,flask.helpers,werkzeug.utils,werkzeug.security}.safe_join", for: path }
  password-hash: { name: "werkzeug.security.{generate,check}_password_hash" }

guards:
  media-type:
    name: "flask.{make_response,Response}.{mimetype,content_type,headers.Content-Type}"
    value: receiver
    passes: returns
    unless: { argument: 0, matches: html }

steps:
  response: { name: *response, from: [0, response] }
  response-headers:
    name: "flask.{make_response,Response}.headers"
    does: part
    from: receiver
    decides: html
  field: { name: "flask.Request.*.{get,getlist}", does: get }
  abort: { name: "{flask,quart,werkzeug.exceptions,flask_restful,flask_restx}.abort", does: exit }
  parse-address: { name: werkzeug.urls.url_parse, from: 0 }
