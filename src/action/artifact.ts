import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { messageOf } from "../errors.js";
import { annotationsUsed, logWarning } from "./log.js";
import { withinSeconds } from "./time-limit.js";

/** Room for the client's first retry, which comes after 8 s. Each megabyte adds a second. */
const BASE_SECONDS = 10;

export interface ArtifactRequest {
  /** Null takes `defaultName`, made unique. */
  name: string | null;
  defaultName: string;
  /** Absolute, like the files, which lie inside it. */
  folder: string;
  files: string[];
  retentionDays: number | undefined;
}

export interface Artifact {
  name: string;
  id: number | undefined;
}

/** Null, with a warning, where the service is absent or down: the outputs and files do not depend on it. */
export async function uploadArtifact(request: ArtifactRequest): Promise<Artifact | null> {
  try {
    if (!process.env.ACTIONS_RESULTS_URL) throw new Error("this runner has no artifact service");
    const megabytes = request.files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
    const { DefaultArtifactClient } = await import("@actions/artifact");
    const upload = async (name: string) => {
      const options = { retentionDays: request.retentionDays };
      const sending = new DefaultArtifactClient().uploadArtifact(
        name,
        request.files,
        request.folder,
        options,
      );
      // The client writes a warning of its own when it fails.
      sending.catch(() => annotationsUsed.warning++);
      return { name, id: (await withinSeconds(BASE_SECONDS + Math.round(megabytes), sending)).id };
    };
    return await uploadUnderFreeName(request, upload);
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    logWarning(
      `The artifact was not uploaded: ${cause?.replace(/\.$/, "")}. The files are in ${request.folder}. To skip the upload, set \`upload-artifact: false\`.`,
    );
    return null;
  }
}

async function uploadUnderFreeName(
  { name, defaultName }: ArtifactRequest,
  upload: (name: string) => Promise<Artifact>,
): Promise<Artifact> {
  if (name === null) return upload(unique(defaultName));
  try {
    return await upload(name);
  } catch (error) {
    // The client gives the status only in its message.
    if (!messageOf(error).includes("(409)")) throw error;
    const artifact = await upload(unique(name));
    logWarning(`This run already has an artifact named ${name}, so this one is ${artifact.name}.`);
    return artifact;
  }
}

/** Nothing in a step's environment tells the legs of a matrix apart. */
function unique(name: string): string {
  return `${name}-${randomBytes(4).toString("hex")}`;
}
