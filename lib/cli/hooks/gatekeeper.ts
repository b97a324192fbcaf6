import { type Claim, clientOver } from "../../client/agent-client";
import { ApiError, type Requester } from "../../client/request";
import { CLAIM_FIRST } from "../../importers/claude-code/results";
import type { BriefingQuery } from "../../schema/gate/claims";
import { LESSON_LIMITS } from "../../schema/lessons/terms";
import { adviceLines, grantLines, refusalLines } from "../loop/answer-lines";

export type ClaimReply = { granted: boolean; text: string };

/** The gate, in the words that an agent is told. Readers know a blocked call by the first sentence of a refusal. */
export type Gatekeeper = {
  /** Empty if there is nothing to say. An agent that its operator does not steer gets only lessons and notes. */
  briefing(asker: Pick<BriefingQuery, "session" | "project" | "job">, howToClaim: string): Promise<string>;
  /** Tells which sessions had the briefing of this id, if a lesson makes that worth finding out. */
  placeBriefing(id: string, findSessions: (() => Promise<string[]>) | "missed"): Promise<void>;
  /** Why the session may not use a tool yet, if it may not. */
  objection(session: string, howToClaim: string): Promise<string | undefined>;
  claim(claim: Claim): Promise<ClaimReply>;
};

export const MOTIVES = "curiosity, rotation, or request if a person asked for this";

function refusal(...sentences: string[]): string {
  return [CLAIM_FIRST, ...sentences].join(" ");
}

export function gatekeeper(request: Requester, agent: string): Gatekeeper {
  const client = clientOver(request, agent);
  return {
    async briefing(asker, howToClaim) {
      const { text, claim, steered } = await client.briefing({ ...asker, quiet: true });
      // The instructions go above the closing line, so that they are stripped with the rest.
      const end = text.lastIndexOf("\n");
      return claim || !steered ? text : `${text.slice(0, end)}\n\n${howToClaim}${text.slice(end)}`;
    },

    async placeBriefing(id, findSessions) {
      const handout = await request("GET /api/v1/agents/{agent}/briefing/{id}", { agent, id }).catch(
        (error: unknown) => {
          if (!(error instanceof ApiError && error.status === 404)) throw error;
        },
      );
      if (!handout || handout.given.length + handout.withheld.length === 0) return;
      const body =
        findSessions === "missed"
          ? { missed: true as const }
          : { sessions: (await findSessions()).slice(0, LESSON_LIMITS.sessionsOfConversation) };
      if (body.sessions?.length !== 0) await request("PATCH /api/v1/agents/{agent}/briefing/{id}", { agent, id, body });
    },

    async objection(id, howToClaim) {
      const { mode, claim, allowed } = await request("GET /api/v1/agents/{agent}/claims/{id}", { agent, id });
      if (mode !== "enforce" || claim) return undefined;
      const choice = allowed.length > 0 ? [`Allowed now, the most needed first: ${allowed.join(", ")}.`] : [];
      return refusal(...choice, howToClaim);
    },

    async claim(claim) {
      try {
        const answer = await client.claim(claim);
        if (!answer.granted) return { granted: false, text: refusal(...refusalLines(answer)) };
        return { granted: true, text: [...grantLines(answer), ...adviceLines(answer)].join("\n") };
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "invalid")) throw error;
        return { granted: false, text: refusal(`This claim is not valid: ${error.message}`) };
      }
    },
  };
}
