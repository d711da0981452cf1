framework: h3
language: [javascript, typescript]
documentation: https://h3.dev/utils/request
# Nuxt imports these by itself.
sources:
  text:
    name: ["h3.{getQuery,getRouterParam,getRouterParams}", getQuery, "getRouterParam*"]
    safe_for: nosql
  cookie: { name: h3.getCookie, safe_for: [nosql, redirect] }
  body: { name: ["h3.{readBody,readRawBody,readFormData}", readBody], posted: true }
sinks:
  redirect: { name: [h3.sendRedirect, sendRedirect], kind: redirect, argument: 1 }
