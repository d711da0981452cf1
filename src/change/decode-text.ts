const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * Bytes as editors save them: UTF-8 or UTF-16 by its BOM, else Windows-1252, which accepts every byte.
 * The result has no BOM, and LF for each CRLF.
 */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replaceAll("\r\n", "\n");
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
