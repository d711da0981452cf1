framework: codeigniter
language: php
documentation: https://codeigniter.com/user_guide/incoming/incomingrequest.html
sources:
  request: { name: "**.request.{getGet,getVar,getPostGet,getGetPost}" }
  body: { name: "**.request.{getPost,getJSON,getRawInput}", posted: true }
  input:
    name: "{CI_Controller,CI_Model}.input.{get,get_post,post_get}"
    unless: &filtered { argument: 1, is: true }
  form: { name: "{CI_Controller,CI_Model}.input.post", unless: *filtered, posted: true }
  filtered-input:
    name: "{CI_Controller,CI_Model}.input.{get,post,get_post,post_get}"
    if: *filtered
    safe_for: html
sinks:
  query: { name: "{CI_Controller,CI_Model}.db.{query,simple_query}", kind: sql }
sanitizers:
  escape: { name: [esc, html_escape], for: html }
  escape-sql: { name: "**.db.escape*", for: sql }
