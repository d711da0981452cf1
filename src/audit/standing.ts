import type { SubmittedReview } from "./types.js";

/** Each reviewer's last verdict. As on GitHub, a later plain comment withdraws neither an approval nor a block. */
export function standingReviews(
  reviews: readonly SubmittedReview[],
  state: SubmittedReview["state"],
): SubmittedReview[] {
  const verdicts = reviews.filter((review) => review.state !== "commented");
  const latest = new Map(verdicts.map((review) => [review.reviewer, review]));
  return [...latest.values()].filter((review) => review.state === state);
}
