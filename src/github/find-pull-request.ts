import * as z from "zod";
import { DiffruleError } from "../errors.js";
import { shortSha } from "../wording.js";
import type { GitHub, RepositoryName } from "./client.js";
import { parseAnswer } from "./errors.js";

const PAGE_SIZE = 100;
/** The newest come first, and a pull request that has just started a run is among them. */
const MOST_PAGES = 3;

const listSchema = z.array(
  z.object({
    number: z.number(),
    state: z.string(),
    head: z.object({ sha: z.string(), repo: z.object({ full_name: z.string() }).nullable() }),
  }),
);

export interface Head {
  sha: string;
  branch: string | null;
  /** `owner/name`. Null for a deleted fork. */
  repository: string | null;
}

/** The number of the pull request with this head. A `workflow_run` event names none for a fork. */
export async function findPullRequest(
  github: GitHub,
  repository: RepositoryName,
  head: Head,
): Promise<number> {
  const list = async (filter: { state: "all" | "open"; head?: string; page?: number }) => {
    const order = { sort: "updated", direction: "desc", per_page: PAGE_SIZE } as const;
    const { data } = await github.rest.pulls.list({ ...repository, ...order, ...filter });
    return parseAnswer(listSchema, data, "the list of pull requests");
  };

  // By branch first, since anyone can open a pull request with someone else's commit as its head.
  if (head.repository && head.branch) {
    const named = await list({ state: "all", head: `${head.repository.split("/")[0]}:${head.branch}` });
    const own = named.filter((pull) => (pull.head.repo?.full_name ?? head.repository) === head.repository);
    const open = own.filter((pull) => pull.state === "open");
    // An open one with another head has been pushed to since the run began.
    const found = [...open, ...own].find((pull) => pull.head.sha === head.sha) ?? open[0];
    if (found) return found.number;
  }
  for (let page = 1; page <= MOST_PAGES; page++) {
    const pulls = await list({ state: "open", page });
    const found = pulls.find((pull) => pull.head.sha === head.sha);
    if (found) return found.number;
    if (pulls.length < PAGE_SIZE) break;
  }
  throw new DiffruleError(
    "E_TARGET_NOT_FOUND",
    `No pull request of ${repository.owner}/${repository.repo} has the head ${shortSha(head.sha)}.`,
    "Add `if: github.event.workflow_run.event == 'pull_request'` to the job, or set `pr-number`.",
  );
}
