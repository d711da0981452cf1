import { inflateRawSync } from "node:zlib";
import { startLoopbackServer } from "./loopback-server.js";

/** The runner's artifact and cache services. `env` points a step at them; see `startLoopbackServer` for the rest. */
export async function startRunnerServices() {
  const blobs = [];
  const artifacts = [];
  const caches = [];
  const newBlob = () => blobs.push(Buffer.alloc(0)) - 1;
  const urlOf = (blob) => `${server.url}/account/container/${blob}`;

  const methods = {
    CreateArtifact({ name, expires_at }) {
      if (artifacts.some((artifact) => artifact.name === name)) {
        return {
          status: 409,
          json: { code: "already_exists", msg: "an artifact with this name already exists" },
        };
      }
      const blob = newBlob();
      artifacts.push({
        name,
        id: artifacts.length + 1,
        expiresAt: expires_at,
        files: () => unzip(blobs[blob]),
      });
      return { json: { ok: true, signed_upload_url: urlOf(blob) } };
    },
    FinalizeArtifact: ({ name }) => ({
      json: { ok: true, artifact_id: String(artifacts.find((artifact) => artifact.name === name).id) },
    }),
    CreateCacheEntry({ key, version }) {
      caches.push({ key, version, blob: newBlob() });
      return { json: { ok: true, signed_upload_url: urlOf(caches.at(-1).blob) } };
    },
    FinalizeCacheEntryUpload: () => ({ json: { ok: true, entry_id: String(caches.length) } }),
    GetCacheEntryDownloadURL({ restore_keys, version }) {
      const [entry] = restore_keys.flatMap(
        (prefix) =>
          caches.findLast((cache) => cache.version === version && cache.key.startsWith(prefix)) ?? [],
      );
      return {
        json: entry ? { ok: true, matched_key: entry.key, signed_download_url: urlOf(entry.blob) } : {},
      };
    },
  };

  const server = await startLoopbackServer(({ method, path, query, bytes, json }) => {
    const name = path.split("/").at(-1);
    if (method === "POST") return methods[name](json);
    if (method === "GET") return { body: blobs[name], headers: { "content-length": blobs[name].length } };
    if (query.comp !== "blocklist") blobs[name] = Buffer.concat([blobs[name], bytes]);
    return { status: 201 };
  });

  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const env = {
    ACTIONS_RESULTS_URL: server.url,
    ACTIONS_RUNTIME_TOKEN: [part({ alg: "none" }), part({ scp: "Actions.Results:run:job" }), "unsigned"].join(
      ".",
    ),
    ACTIONS_CACHE_SERVICE_V2: "true",
  };
  return { ...server, env, artifacts, caches };
}

/** Each file's text by its name, found through the archive's central directory. */
function unzip(zip) {
  const end = zip.lastIndexOf("PK\x05\x06");
  const files = {};
  for (let at = zip.readUInt32LE(end + 16); at < end; ) {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((offset) =>
      zip.readUInt16LE(at + offset),
    );
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    files[zip.toString("utf8", at + 46, at + 46 + nameLength)] = inflateRawSync(packed).toString();
    at += 46 + nameLength + extraLength + commentLength;
  }
  return files;
}
