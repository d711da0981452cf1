import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DiffruleError } from "../errors.js";

/** The folder that holds `action.yml`, `rules/` and `dist/`, whether the source or the bundle is running. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "rules")) || !existsSync(join(folder, "package.json"))) {
    if (dirname(folder) === folder) {
      throw new DiffruleError(
        "E_INSTALL_BROKEN",
        "diffrule's built-in rules are not beside its code.",
        "Install diffrule again, with its `dist` and `rules` folders together.",
      );
    }
    folder = dirname(folder);
  }
  return folder;
}

export function packageVersion(): string {
  const manifest: { version: string } = JSON.parse(readFileSync(join(packageRoot(), "package.json"), "utf8"));
  return manifest.version;
}
