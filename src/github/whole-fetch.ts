export type Fetch = typeof globalThis.fetch;

/**
 * A `fetch` that resolves only once the whole body has arrived, and gives up after `idleMs` of silence.
 * Octokit reads a body that breaks off as an empty one, which would pass for an empty diff.
 */
export function wholeFetch(fetch: Fetch, idleMs: number, interruption: AbortSignal | undefined): Fetch {
  return async (url, init) => {
    interruption?.throwIfAborted();
    const idle = new AbortController();
    const timer = setTimeout(() => idle.abort(new Error(`no answer for ${idleMs / 1000} s`)), idleMs);
    const signal = interruption ? AbortSignal.any([idle.signal, interruption]) : idle.signal;
    try {
      const response = await fetch(url, { ...init, signal });
      const chunks: Uint8Array[] = [];
      for await (const chunk of response.body ?? []) {
        chunks.push(chunk);
        timer.refresh();
      }
      const { status, statusText } = response;
      const body = chunks.length > 0 ? Buffer.concat(chunks) : null;
      const whole = new Response(body, { status, statusText, headers: [...response.headers] });
      // Paging reads the address of the response.
      return Object.defineProperty(whole, "url", { value: response.url });
    } finally {
      clearTimeout(timer);
    }
  };
}
