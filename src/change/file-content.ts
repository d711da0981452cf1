import { looksBinary } from "./decode-text.js";
import { hasSourceName } from "./file-names.js";

const HEADER_LINES = 40;
const COMMENT = /^(\/\/|\/\*|\*|#|--|<!--|<\?|;|%|"""|''')/;
/** Each must open its comment line, so that prose about generated files does not count. */
const GENERATED_NOTICE =
  /^(@generated\b|<auto-?generated|code generated .*do not edit|(auto-?|automatically )?generated\b.*do not (edit|modify)|do not (edit|modify).*generated|(auto-?|automatically )generated (by|from|with|file|code)\b|(note: |warning: )?this (file|code|class) (is|was|has been) (auto-?|automatically )?generated\b)/i;
const MINIFIED_LINE_LENGTH = 500;
const VIDEO_PACKET = { length: 188, firstByte: 0x47 };

/** Whether a comment above the first line of code says that a tool wrote the file. */
export function hasGeneratedHeader(text: string): boolean {
  let inBlock = false;
  for (const written of text.slice(0, 8000).split("\n", HEADER_LINES)) {
    const line = written.trim().slice(0, 300);
    if (line === "") continue;
    if (!inBlock && !COMMENT.test(line)) return false;
    if (GENERATED_NOTICE.test(line.replace(/^(<!--)?[^\w@<]*/, ""))) return true;
    if (/^(\/\*|<!--)/.test(line)) inBlock = true;
    if (/\*\/|-->/.test(line)) inBlock = false;
  }
  return false;
}

/** Scripts and styles whose lines are far too long, on average, for anyone to have typed. */
export function looksMinified(path: string, text: string): boolean {
  if (!/\.([cm]?js|css)$/i.test(path) || text.length < MINIFIED_LINE_LENGTH) return false;
  const lines = text.trimEnd().split("\n");
  const long = lines.filter((line) => line.length >= MINIFIED_LINE_LENGTH).length;
  // One huge line among ordinary ones is an embedded asset in a source file.
  return long * 4 >= lines.length && long > 0;
}

/** A NUL byte hides nothing in a file that is source by its name, its shebang or its earlier version. */
export function isBinaryFile(path: string, versions: readonly Uint8Array[]): boolean {
  if (!versions.every(looksBinary)) return false;
  if (versions.some((bytes) => bytes[0] === 0x23 && bytes[1] === 0x21)) return false;
  return !hasSourceName(path) || versions.every(isVideoStream);
}

/** MPEG transport streams share the extension `.ts` with TypeScript. */
function isVideoStream(bytes: Uint8Array): boolean {
  for (let offset = 0; offset < bytes.length; offset += VIDEO_PACKET.length) {
    if (bytes[offset] !== VIDEO_PACKET.firstByte) return false;
  }
  return bytes.length % VIDEO_PACKET.length === 0;
}
