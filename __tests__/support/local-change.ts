import { findRepository } from "../../src/git/repository.js";
import { resolveTarget } from "../../src/git/targets.js";
import { cleanEnv } from "./bundle.js";

export const openRepository = (folder) => findRepository(folder, cleanEnv());

export const loadSource = (source) => source.load({ isIgnored: () => false });

/** The `Change` that a local target names. */
export async function loadTarget(folder, request = {}) {
  return loadSource(
    await resolveTarget(await openRepository(folder), { target: null, base: null, since: null, ...request }),
  );
}

export const pathsOf = ({ files }) => files.map(({ path }) => path);
