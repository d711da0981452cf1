import * as z from "zod";
import type { GitHub } from "./client.js";
import { GitHubError, parseAnswer } from "./errors.js";

const refusalSchema = z.object({
  errors: z.array(z.object({ type: z.string().optional(), message: z.string() })),
});

/** Runs a query and checks its answer. GraphQL reports most failures with status 200; those throw too. */
export async function queryGraphql<T>(
  github: GitHub,
  query: string,
  variables: Record<string, unknown>,
  schema: z.ZodType<T>,
): Promise<T> {
  try {
    return parseAnswer(schema, await github.graphql(query, variables), "a GraphQL query");
  } catch (error) {
    const refusal = refusalSchema.safeParse(error).data?.errors[0];
    if (!refusal) throw error;
    const cause = `GitHub refused a GraphQL query: ${refusal.message}`;
    if (refusal.type === "RATE_LIMITED") {
      throw new GitHubError("E_GITHUB_RATE_LIMIT", cause, "Run again in a few minutes.", null);
    }
    const code = refusal.type === "FORBIDDEN" ? "E_GITHUB_PERMISSION" : "E_GITHUB_REFUSED";
    const remedy = "Check that the token has `contents: read` and `pull-requests: read`, then run again.";
    throw new GitHubError(code, cause, remedy, null);
  }
}
