import { randomUUID } from "node:crypto";
import { range } from "d3-array";
import { percent } from "../../lib/common/words";
import { newAgentOn } from "../support/agent";
import { shareOfRelapses, shareOfTrials } from "../support/lesson-trials";
import { show, spread, summarise, timed } from "./measure";

const [LESSONS, ROUNDS, TRIALS] = [50, 200, 5000];

export async function benchLessons(server) {
  const agents = [await newAgentOn(server.request), await newAgentOn(server.request)];
  for (const n of range(LESSONS)) {
    const body = { text: `Lesson ${n}: check the state of the thing before you change it.`, signature: `Error ${n}` };
    await agents[1].call("POST …/lessons", { body: { ...body, trial: true } });
  }
  const times = [[], []];
  for (const _ of range(ROUNDS))
    for (const [n, agent] of agents.entries())
      times[n].push(await timed(() => agent.call("GET …/briefing", { query: { session: randomUUID() } })));
  show("A new session's briefing, with no lessons", spread(summarise(times[0])));
  show(`The same with ${LESSONS} on trial`, spread(summarise(times[1])));

  show("Useless lessons ever said to work", percent(shareOfTrials(TRIALS, "works", { left: 1 })));
  show("Useless lessons ever said to harm", percent(shareOfTrials(TRIALS, "harms", { left: 1 })));
  show(
    "30% to 10% found within 150 opportunities a side",
    percent(shareOfTrials(TRIALS, "works", { left: 1 / 3 }, 150)),
  );
  show("30% to 15%, the same", percent(shareOfTrials(TRIALS, "works", { left: 1 / 2 }, 150)));
  show("Wrongly said to have come back within 1,000 sessions", percent(shareOfRelapses(1000, { left: 1 / 3 }, 1000)));
  show("A relapse noticed within 300 sessions", percent(shareOfRelapses(1000, { left: 1 }, 300)));
}
