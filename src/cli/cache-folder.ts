import { homedir } from "node:os";
import { join } from "node:path";

/** Where this user's programs keep their caches. */
export function userCacheFolder(): string {
  const { XDG_CACHE_HOME: chosen, LOCALAPPDATA: windows } = process.env;
  const byPlatform =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Caches")
      : process.platform === "win32" && windows;
  return chosen || byPlatform || join(homedir(), ".cache");
}
