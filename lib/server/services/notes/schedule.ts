import { HOUR_MS } from "../../../common/calendar";
import { configuredModel } from "../../../models/endpoint";
import type { Schedule } from "../../../schema/notes/notes";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent, updateAgent } from "../../db/agents/agents";
import { reflect } from "./reflect";

export function scheduleOf({ reflectEveryHours, reflectDueAt, reflectFailure }: AgentRow): Schedule {
  return {
    everyHours: reflectEveryHours,
    dueAt: reflectDueAt?.toISOString() ?? null,
    model: configuredModel()?.name ?? null,
    failure: reflectFailure,
  };
}

/** The first reflection is due at once. */
export function setSchedule({ agent }: OperatorScope, reflectEveryHours: number | null): Promise<Schedule> {
  const reflectDueAt = reflectEveryHours === null ? null : new Date();
  return changeAgent(agent, async (tx) =>
    scheduleOf(await updateAgent(tx, agent.id, { reflectEveryHours, reflectDueAt })),
  );
}

/** A due time that is far more than one interval ahead was set while the clock was wrong. */
function isDue({ reflectDueAt, reflectEveryHours }: AgentRow, now: Date): boolean {
  if (reflectDueAt === null) return false;
  const hoursLeft = (+reflectDueAt - +now) / HOUR_MS;
  return hoursLeft <= 0 || hoursLeft > (reflectEveryHours ?? 0) + 24;
}

/** Of several processes, the one that moves the due time forward does the work. */
export async function reflectIfDue(scope: OperatorScope, now: Date): Promise<void> {
  if (!isDue(scope.agent, now)) return;
  const isOurs = await changeAgent(scope.agent, async (tx, agent) => {
    if (!isDue(agent, now)) return false;
    await updateAgent(tx, agent.id, { reflectDueAt: new Date(+now + (agent.reflectEveryHours ?? 0) * HOUR_MS) });
    return true;
  });
  if (isOurs) await reflect(scope);
}
