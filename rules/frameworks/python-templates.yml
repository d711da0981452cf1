framework: python-templates
language: python
documentation: https://jinja.palletsprojects.com/en/stable/api/

sinks:
  jinja:
    name:
      - "jinja2.{,nativetypes.Native}Template"
      - "jinja2.Environment.{from_string,compile_expression}"
      - "**.jinja_env.from_string"
    kind: template
  mako: { name: mako.template.Template, kind: template, argument: [0, text] }
  markup: { name: "{markupsafe,jinja2,flask}.Markup", kind: html, provisional: true }

sanitizers:
  escape:
    name: ["{markupsafe,jinja2,flask}.escape", "markupsafe.{escape_silent,Markup.escape,Markup.format}"]
    for: html
  back-to-text: { name: "{markupsafe,jinja2,flask}.Markup.{unescape,striptags}", for: html }
  clean:
    name: ["{bleach,nh3}.{clean,clean_text}", "bleach.**.Cleaner.clean", "lxml.html.clean.**.clean_html"]
    for: html
  rendered: { name: ["*.get_template.render", "jinja2.**.render"], for: html }

steps:
  markup: { name: "{markupsafe,jinja2,flask}.Markup", from: 0 }
  # An extension may escape the markup.
  markdown:
    name: "{markdown,markdown2}.markdown"
    from: 0
    unless: [{ argument: extensions }, { argument: extras }, { argument: safe_mode }]
