import { createServer } from "node:http";

/**
 * An HTTP server on 127.0.0.1 that records requests and can be told to misbehave.
 *
 * `respond(request)` returns a reply: `{ status, headers, json }` or `{ status, headers, body }`.
 * A request is `{ method, path, query, headers, bytes, json }`.
 */
export async function startLoopbackServer(respond) {
  const requests = [];
  const faults = [];

  async function answer(request) {
    const fault = faults.find(({ matches, times }) => times > 0 && matches(request));
    if (!fault) return respond(request);
    fault.times--;
    return (typeof fault.reply === "function" ? await fault.reply(request) : fault.reply) ?? respond(request);
  }

  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, "http://127.0.0.1");
    const bytes = Buffer.concat(await incoming.toArray());
    const isJson = bytes.length > 0 && /json/.test(incoming.headers["content-type"] ?? "");
    const request = {
      method: incoming.method,
      path: decodeURIComponent(url.pathname),
      query: Object.fromEntries(url.searchParams),
      headers: incoming.headers,
      bytes,
      json: isJson ? JSON.parse(bytes.toString()) : undefined,
    };
    requests.push(request);
    send(
      outgoing,
      await answer(request).catch((error) => ({ status: 500, json: { message: String(error) } })),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /**
     * Answers the next `times` matching requests with `reply`. `match` is a regex on the path, or a function.
     * Beside an ordinary reply, `reply` may be `"hang"`, `"drop"` (the connection closes unanswered), `"cut"` (it
     * closes in the middle of the body), or a function, which lets the request through by returning nothing.
     */
    fault(match, reply, times = Number.POSITIVE_INFINITY) {
      const matches = typeof match === "function" ? match : (request) => match.test(request.path);
      faults.push({ matches, reply, times });
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

function send(outgoing, reply) {
  if (reply === "hang") return;
  if (reply === "drop") return outgoing.destroy();
  if (reply === "cut") {
    outgoing.writeHead(200, { "content-type": "text/plain; charset=utf-8", "content-length": 1000 });
    return outgoing.write("diff --git", () => outgoing.destroy());
  }
  const type = reply.json === undefined ? "text/plain" : "application/json";
  outgoing.writeHead(reply.status ?? 200, { "content-type": `${type}; charset=utf-8`, ...reply.headers });
  outgoing.end(reply.json === undefined ? reply.body : JSON.stringify(reply.json));
}
