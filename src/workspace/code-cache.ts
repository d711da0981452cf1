import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";

// A cache that cannot be read or written costs only time, so no failure here is reported.

/** V8's bytecode for the bundle's files, by their names. `hash` is of the text that it was compiled from. */
export type CompiledCode = ReadonlyMap<string, { hash: string; bytecode: Uint8Array }>;

/** The name under which the main thread tells the others the cache's path. */
export const CODE_CACHE = "diffrule code cache";

/** Readable by its owner alone. Git checks out no file with this mode, so no commit can supply one. */
const PRIVATE = 0o400;

/** The file's code is run, so it counts only if this user wrote it. */
export function readCodeCache(path: string | null): CompiledCode {
  if (path === null) return new Map();
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const { uid, mode } = fstatSync(file);
    const isOwn = uid === process.getuid?.() && (mode & 0o777) === PRIVATE;
    return new Map(isOwn ? deserialize(readFileSync(file)) : []);
  } catch {
    return new Map();
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** V8 does not check its bytecode for damage, so the file takes its name only once it is whole and on disk. */
export function writeCodeCache(path: string, compile: () => CompiledCode): void {
  const draft = `${path}.${process.pid}`;
  let file: number | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    file = openSync(draft, "wx", PRIVATE);
    writeFileSync(file, serialize(compile()), { flush: true });
    renameSync(draft, path);
  } catch {
    if (file !== undefined) rmSync(draft, { force: true });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
