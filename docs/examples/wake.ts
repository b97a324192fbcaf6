// One wake. Needs MINDPAGE_URL, MINDPAGE_TOKEN and MINDPAGE_AGENT.

import { createClient } from "mindpage";

const { MINDPAGE_URL = "http://127.0.0.1:4747", MINDPAGE_TOKEN, MINDPAGE_AGENT = "my-agent" } = process.env;
const mind = createClient({ url: MINDPAGE_URL, token: MINDPAGE_TOKEN, agent: MINDPAGE_AGENT });

const briefing = await mind.briefing();
console.log(briefing.text); // This goes at the start of the prompt.

let claim = await mind.claim({ type: "explore", trigger: "curiosity" });
if (!claim.granted) claim = await mind.claim({ type: claim.allowed[0], trigger: "rotation" });
if (!claim.granted) throw new Error(claim.message);

// The agent works here.
await mind.attempts({ sessionId: claim.id, at: new Date().toISOString(), skill: "Web search", outcome: "ok" });
await mind.finish(claim.id, { summary: "Read about tide tables" });
