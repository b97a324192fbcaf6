import type { History } from "../../../mind/figures/history";
import type { Situation } from "../../../mind/findings/finding";
import { situationOf } from "../../../mind/findings/situation";
import type { Lookback, Period } from "../../../schema/figures/period";
import type { AgentRow } from "../../db/agents/agents";
import { database } from "../../db/client";
import { hasClaimed } from "../../db/gate/claimed";
import { loadMarks } from "../changes/marks";

export async function loadSituation(
  agent: AgentRow,
  history: History,
  period: Period,
  lookback: Lookback,
): Promise<Situation> {
  const isGated = agent.gateMode !== "off" && (await hasClaimed(database(), agent.id));
  return situationOf(history, period, lookback, {
    maxStreak: isGated ? agent.maxStreak : null,
    marks: await loadMarks(agent, history.slices),
  });
}
