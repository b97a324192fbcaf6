// Under `mindpage run` the session is claimed and briefed already, by another id than the transcript's.

import type { Hook } from "./hook";

export type RunWake = { id: string; briefing?: string };

export function wakeOfRun({ agent }: Hook): RunWake | undefined {
  const { MINDPAGE_AGENT, MINDPAGE_SESSION_ID: id, MINDPAGE_BRIEFING: briefing } = process.env;
  return MINDPAGE_AGENT === agent && id ? { id, briefing } : undefined;
}

export async function joinWakeOfRun(alias: string, hook: Hook): Promise<void> {
  const { agent, request } = hook;
  const id = wakeOfRun(hook)?.id;
  if (id) await request("POST /api/v1/agents/{agent}/claims/{id}/aliases", { agent, id, body: { alias } });
}
