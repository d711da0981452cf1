framework: rails
language: ruby
documentation: https://api.rubyonrails.org/classes/ActionController/Base.html

sources:
  params: { name: [params, "request.{parameters,query_parameters,request_parameters,path_parameters}"] }
  routed:
    name: "params.{controller,action}"
    safe_for: [html, path, redirect, url, sql, shell, code, template]
  upload: { name: "params.**.tempfile", safe_for: path }
  cookies: { name: cookies, safe_for: [nosql, redirect] }
  request: { name: request.raw_post }
  headers: { name: request.headers, safe_for: redirect }

sinks:
  redirect:
    name: redirect_to
    kind: redirect
    if: { argument: allow_other_host, is: true }
  redirect-by-default:
    name: redirect_to
    kind: redirect
    unless:
      - { argument: allow_other_host, is: true }
      - { argument: allow_other_host, is: false }
      - { argument: only_path, is: true }
    doubt: With the defaults of Rails 7 or later, `redirect_to` refuses other hosts, and those were not seen.
  send-file: { name: send_file, kind: path }
  render-file: { name: &render [render, render_to_string], kind: path, argument: file }
  render-inline: { name: *render, kind: template, argument: inline }
  html-safe: { name: "*.html_safe", kind: html, argument: receiver }
  raw: { name: [raw, "*.{raw,safe_concat}", safe_concat, ActiveSupport.SafeBuffer], kind: html }

sanitizers:
  escape:
    name:
      - "{,*.}{sanitize,strip_tags,simple_format,escape_once,escape_javascript,json_escape,content_tag,link_to,mail_to,safe_join}"
      - "{j,tag,tag.*,*_tag,render_to_string,Sanitize.*,Loofah.**}"
    for: html
  # Active Support writes `<` and `>` as escapes.
  json: { name: "*.to_json", for: html }
  route: { name: ["**.url_helpers.*", "{,main_app.,helpers.,routes.}*_{path,url}"] }
  own-address: { name: url_from, for: redirect }
  encoded-address: { name: url_for, for: [redirect, html] }
  # A hash names a route.
  route-options: { name: "*.{merge,reverse_merge}", for: redirect }
  upload: { name: ["params.**.{path,open}", "*.{tempfile,original_filename}"], for: path }
  signed-cookies: { name: "cookies.{signed,encrypted}" }
  listed: { name: "*.presence_in" }
  slug: { name: ["*.parameterize", "ActiveStorage.Filename.sanitized"] }
  encode-query: { name: "*.to_query", for: [html, url, redirect, path] }
  permit: { name: "*.{permit,expect}", for: nosql }
  cache: { name: "Rails.cache.*" }

guards:
  in: { name: "*.in?", test: contains, value: 0, against: receiver }

steps:
  take-cookie: { name: cookies.delete, does: get }
  same-parameters:
    name: "*.{require,permit,permit!,expect,to_unsafe_h,to_unsafe_hash,with_indifferent_access,symbolize_keys,stringify_keys,deep_*}"
    from: receiver
  same-text:
    name: "*.{presence,squish,strip_heredoc,truncate,titleize,humanize,compact_blank,to_param,html_safe}"
    from: receiver
  wrap: { name: Array.wrap, from: 0 }
