export const person = (login, type = "User") => ({ login, type });

/** Serves what people did on pull request 42, in the shapes of GitHub's API. Threads come one to a page. */
export function serveActivity(
  server,
  { reviews = [], onLines = [], conversation = [], timeline = [], threads = [] },
) {
  const list = (path, items) => server.route(path, (request) => server.page(request, items));
  list(/^\/pulls\/42\/reviews$/, reviews);
  list(/^\/pulls\/42\/comments$/, onLines);
  list(/^\/issues\/42\/comments$/, conversation);
  list(/^\/issues\/42\/timeline$/, timeline);
  server.graphql(/^query Threads/, ({ variables }) => {
    const index = Number(variables.after ?? 0);
    const pageInfo = { hasNextPage: index + 1 < threads.length, endCursor: String(index + 1) };
    return {
      repository: { pullRequest: { reviewThreads: { pageInfo, nodes: threads.slice(index, index + 1) } } },
    };
  });
}
