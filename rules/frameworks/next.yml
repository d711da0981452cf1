framework: next
language: [javascript, typescript]
documentation: https://nextjs.org/docs/app/api-reference/functions/next-request
types:
  request: { name: [next.NextApiRequest, next/server.NextRequest], is: http.IncomingMessage }
  response: { name: next.NextApiResponse, is: http.ServerResponse }
sources:
  # The Fetch standard's request, which Remix, SvelteKit and workers use too.
  json: { name: http.IncomingMessage.json }
  text: { name: "http.IncomingMessage.{text,formData}", safe_for: nosql, posted: true }
  search: { name: "http.IncomingMessage.nextUrl.{searchParams,search}", safe_for: nosql }
  server-query: { name: "next.GetServerSidePropsContext.{query,params}", safe_for: nosql }
  headers: { name: "next/headers.{headers,cookies}.get", safe_for: [nosql, redirect] }
  page-query: { name: [next/navigation.useSearchParams, next/router.useRouter.query], kind: page }
sinks:
  redirect:
    name:
      ["next/navigation.{redirect,permanentRedirect}", next/server.NextResponse.redirect, Response.redirect]
    kind: redirect
  remix-redirect:
    name: ["@remix-run/*.redirect", react-router.redirect, "@sveltejs/kit.redirect"]
    kind: redirect
    argument: any
  navigate: { name: "next/{navigation,router}.useRouter.{push,replace}", kind: redirect }
  page:
    name: [Response, next/server.NextResponse]
    kind: html
    text: "<[a-zA-Z!/]"
    unless:
      - { argument: 1, key: headers.Content-Disposition, matches: &saved "^attachment" }
      - { argument: 1, key: headers.content-disposition, matches: *saved }
      - {
          argument: 1,
          key: headers.Content-Type,
          matches: &data "^(?:text/(plain|css|csv|event)|application/(json|octet))",
        }
      - { argument: 1, key: headers.content-type, matches: *data }
steps:
  stop: { name: "next/navigation.{notFound,redirect,permanentRedirect,forbidden,unauthorized}", does: exit }
