import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { formatDay } from "../ui/dates";
import { Link } from "../ui/link";
import { useReview } from "./use-review";

/** One quiet line for a page that cannot tell how its agent is doing. */
export function ReviewOffer(): ReactNode {
  const { href, timeZone } = useAgent();
  const { data } = useReview();
  const link = (label: string): ReactNode => <Link href={href("/review")}>{label}</Link>;
  const { review, runningSince } = data ?? {};
  return (
    <p className="min-h-5 text-[13px] text-muted">
      {runningSince ? (
        <>A model is reading its records. {link("See the review")}</>
      ) : review ? (
        <>
          It was reviewed on {formatDay(review.at, timeZone)}.{" "}
          {link(
            review.activities.length > 0 && !review.isAccepted ? "See the rules that it proposes" : "Read the review",
          )}
        </>
      ) : (
        data && <>A language model of your own can look for what counting misses. {link("Review it")}</>
      )}
    </p>
  );
}
