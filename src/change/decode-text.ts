import { isUtf8 } from "node:buffer";
import { diffTooLarge, MAX_DIFF_BYTES } from "../diff/size-limit.js";

/** Windows-1252 from 0x80 to 0x9f. Node 20's own decoder reads these bytes as Latin-1. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/**
 * Bytes as editors save them: UTF-8 or UTF-16 by its BOM, else Windows-1252, which accepts every byte.
 * The result has no BOM, and LF for each CRLF.
 */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r+\n?/g, (ending) => (ending.endsWith("\n") ? "\n" : ending));
}

/** A diff's bytes as text, unless they are past the limit. */
export function decodeDiff(bytes: Uint8Array): string {
  if (bytes.length > MAX_DIFF_BYTES) throw diffTooLarge();
  return decode(bytes);
}

/** Git's test: a NUL near the start. UTF-16 is full of them, and is text all the same. */
export function looksBinary(bytes: Uint8Array): boolean {
  return utf16Form(bytes) === null && bytes.subarray(0, 8000).includes(0);
}

function utf16Form(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : null;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Form(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return (isUtf8(buffer) ? buffer.toString() : decodeByLine(buffer)).replace(/^\uFEFF/, "");
}

/** A diff mixes its files' encodings. Line by line, a line reads the same there as in its file. */
function decodeByLine(buffer: Buffer): string {
  return buffer.toString("latin1").replace(/[^\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const bytes = Buffer.from(line, "latin1");
    if (isUtf8(bytes)) return bytes.toString();
    return line
      .replace(/^\xef\xbb\xbf/, "")
      .replace(/[\x80-\x9f]/g, (sign) => WINDOWS_SIGNS.charAt(sign.charCodeAt(0) - 0x80));
  });
}
