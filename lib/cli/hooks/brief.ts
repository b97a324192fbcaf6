import { existsSync, readFileSync } from "node:fs";
import { projectOf } from "../../common/project";
import { clip, withoutBriefing } from "../../importers/privacy";
import { LIMITS } from "../../schema/limits";
import { gatekeeper } from "./gatekeeper";
import { type Handler, howToClaim } from "./hook";
import { joinWakeOfRun, wakeOfRun } from "./run-wake";

export const giveBriefing: Handler = async ({ session_id: session, source, cwd }, hook) => {
  await joinWakeOfRun(session, hook);
  const wake = wakeOfRun(hook);
  const awaitsPrompt = wake?.briefing && source !== "compact";
  if (awaitsPrompt) return null;
  const id = wake?.id ?? session;
  const project = cwd && clip(projectOf(cwd), LIMITS.nameLength);
  const text = await gatekeeper(hook.request, hook.agent).briefing({ session: id, project }, howToClaim(id, hook));
  return text ? { output: { additionalContext: text } } : null;
};

/** `run` puts the briefing on standard input, and so into the prompt, unless a script gives the harness other input. */
export const giveMissingBriefing: Handler = async ({ prompt = "", transcript_path: transcript }, hook) => {
  const briefing = wakeOfRun(hook)?.briefing;
  if (!briefing || withoutBriefing(prompt) !== prompt.trim()) return null;
  const asWritten = JSON.stringify(briefing).slice(1, -1);
  const wasGiven = transcript && existsSync(transcript) && readFileSync(transcript).includes(asWritten);
  return wasGiven ? null : { output: { additionalContext: briefing } };
};
