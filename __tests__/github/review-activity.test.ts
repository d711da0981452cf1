import { expect, test } from "@jest/globals";
import { readReviewActivity } from "../../src/github/review-activity.js";
import { REPOSITORY } from "../support/github-server.js";
import { clientOf, servePullRequest } from "../support/pull-request.js";
import { person, serveActivity } from "../support/review-activity.js";

const submitted_at = "2026-01-05T10:00:00Z";

async function activityOf(served, clientOptions) {
  const { server } = await servePullRequest({ "a.txt": "a\n" }, { "a.txt": "b\n" });
  serveActivity(server, served);
  const activity = await readReviewActivity(clientOf(server, clientOptions), { ...REPOSITORY, number: 42 });
  expect(server.writes()).toEqual([]);
  return activity;
}

test("leaves out the author, bots and a review that was never sent, and keeps a deleted account", async () => {
  const activity = await activityOf({
    reviews: [
      { id: 1, user: person("reviewer"), state: "APPROVED", body: "In the review.", submitted_at },
      {
        id: 2,
        user: person("scanner[bot]", "Bot"),
        state: "CHANGES_REQUESTED",
        body: "A bot.",
        submitted_at,
      },
      { id: 3, user: person("author"), state: "COMMENTED", body: "", submitted_at },
      { id: 4, user: person("reviewer"), state: "PENDING", body: "A draft." },
    ],
    onLines: [
      {
        user: person("talbot"),
        body: "On a line.",
        path: "a.txt",
        line: null,
        original_line: 1,
        pull_request_review_id: 1,
      },
      { user: person("reviewer"), body: "In a draft.", path: "a.txt", line: 1, pull_request_review_id: 4 },
    ],
    conversation: [
      { user: null, body: "From a deleted account." },
      { user: person("release-bot"), body: "A bot." },
      { user: person("author"), body: "The author." },
    ],
  });
  expect(activity.reviews).toMatchObject([{ state: "approved", submittedAt: new Date(submitted_at) }]);
  expect(activity.comments).toMatchObject([
    { body: "In the review." },
    { body: "On a line.", path: "a.txt", line: 1 },
    { body: "From a deleted account." },
  ]);
});

test("reads every page of comments and threads, and when a draft became ready", async () => {
  const thread = (body, isResolved, author) => ({
    isResolved,
    path: "a.txt",
    line: 1,
    comments: { nodes: [{ body, url: "https://example.com", author }] },
  });
  const activity = await activityOf({
    conversation: Array(101).fill({ user: person("reviewer"), body: "A comment." }),
    timeline: [
      { event: "committed" },
      { event: "labeled", created_at: "2026-01-05T09:30:00Z" },
      { event: "ready_for_review", created_at: submitted_at },
    ],
    threads: [
      thread("Settled.", true, person("reviewer")),
      thread("A bot.", false, person("scanner", "Bot")),
      thread("Open.", false, person("reviewer")),
    ],
  });
  expect(activity.comments).toHaveLength(101);
  expect(activity.reviewableSince).toEqual([new Date("2026-01-05T09:00:00Z"), new Date(submitted_at)]);
  expect(activity.unresolvedThreads).toMatchObject([{ body: "Open." }]);
});

test("without a token, says that threads are unknown", async () => {
  expect((await activityOf({}, { token: null })).unresolvedThreads).toBeNull();
});

test("a server with no GraphQL and no timeline costs only what they tell", async () => {
  const { server } = await servePullRequest({ "a.txt": "a\n" }, { "a.txt": "b\n" });
  serveActivity(server, { conversation: [{ user: person("reviewer"), body: "A comment." }] });
  server.fault(/graphql|timeline/, { status: 404, json: { message: "Not Found" } });
  const github = clientOf(server);
  const activity = await readReviewActivity(github, { ...REPOSITORY, number: 42 });
  expect(activity).toMatchObject({ comments: [{ body: "A comment." }], unresolvedThreads: null });
  expect(github.warnings).toHaveLength(2);
});

test("an answer of another shape is an error, not an empty review", async () => {
  await expect(activityOf({ reviews: [{ id: "one" }] })).rejects.toMatchObject({ code: "E_GITHUB_ANSWER" });
});
