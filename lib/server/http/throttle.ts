import { RateLimiterMemory } from "rate-limiter-flexible";
import { MindpageError } from "../../schema/errors";
import { processWide } from "../process-wide";

const PER_MINUTE = { "sign-in": 10, image: 60 };

/** Counts one use by `who`, and refuses it when there have been too many this minute. */
export async function throttle(activity: keyof typeof PER_MINUTE, who: string): Promise<void> {
  const points = PER_MINUTE[activity];
  const limiter = processWide(`throttle.${activity}`, () => new RateLimiterMemory({ points, duration: 60 }));
  await limiter.consume(who).catch(() => {
    throw new MindpageError("throttled", `More than ${points} ${activity} requests in a minute. Wait, and try again.`);
  });
}
