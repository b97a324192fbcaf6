import { chooseLens } from "../../../mind/figures/choose-lens";
import { hiddenLabel, hiddenNamesOf } from "../../../mind/shares/hide";
import type { Undated } from "../../../mind/shares/until";
import { MindpageError } from "../../../schema/errors";
import { Lens } from "../../../schema/figures/lens";
import type { NewShare, Share, SharedView, ShareInput } from "../../../schema/shares/shares";
import type { OperatorScope, Viewer } from "../../auth/scopes";
import { hashSecret, newSecret } from "../../auth/secrets";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { deleteShare, findShares, insertShare } from "../../db/agents/credentials";
import { database } from "../../db/client";
import { loadCatalog } from "../../db/names/names";
import { findTargetSets } from "../../db/names/targets";
import { findRuleTypes } from "../../db/names/unused";
import { loadHistory } from "../figures/history";
import { notFound } from "../not-found";
import { readTime } from "../time";
import { type Choices, sharedView } from "./view";

/** Fixes what the input means today, so that no later change to a name or a target alters that. */
async function choicesOf(agent: AgentRow, input: ShareInput): Promise<Choices> {
  const { snapshot = null, hiddenSkills, hideWishes, includeGhosts, includeActivity } = input;
  const history = await loadHistory(agent);
  const { catalog } = history;
  const hidden = Object.values(hiddenNamesOf({ names: hiddenSkills, keys: [] }, catalog));
  const chosen = catalog.entries.filter((entry) => entry.chosen).map(({ key }) => key);
  return {
    lens: chooseLens(input.lens, history).lens,
    snapshot,
    hiddenSkills,
    hiddenKeys: [...new Set(hidden.flatMap((keys) => [...keys]))],
    hideWishes,
    includeGhosts,
    includeActivity,
    undated: {
      types: [...new Set([...chosen, ...(await findRuleTypes(database(), agent.id))])],
      targets: await findTargetSets(database(), agent.id),
      aims: (history.aims ?? []).map(({ key }) => key),
    },
  };
}

export function getSharedView({ shown, share }: Viewer): Promise<SharedView> {
  return sharedView(shown, { ...share, lens: Lens.parse(share.lens), undated: share.undated as Undated });
}

export async function previewShare({ agent }: OperatorScope, input: ShareInput): Promise<SharedView> {
  return sharedView(agent, await choicesOf(agent, input));
}

export async function createShare({ agent }: OperatorScope, input: ShareInput, origin: string): Promise<NewShare> {
  const expiresAt = input.expiresAt ? readTime("expiresAt", input.expiresAt, agent.timeZone) : null;
  if (expiresAt && expiresAt <= new Date())
    throw new MindpageError("invalid", "expiresAt: is in the past. Give a later time.");
  const choices = await choicesOf(agent, input);
  // A snapshot that does not exist is refused now, rather than when the link is opened.
  if (choices.snapshot !== null) await sharedView(agent, choices);
  const token = newSecret();
  const share = { agentId: agent.id, hash: hashSecret(token), label: input.label ?? null, expiresAt, ...choices };
  const { id } = await changeAgent(agent, (tx) => insertShare(tx, share));
  return { id, url: `${origin}/s/${token}` };
}

export async function listShares({ agent }: OperatorScope): Promise<{ shares: Share[] }> {
  const catalog = await loadCatalog(database(), agent.id);
  const shares = (await findShares(database(), agent.id)).map((share) => ({
    id: share.id,
    label: share.label,
    snapshot: share.snapshot,
    hiddenSkills: share.hiddenSkills,
    hiddenLabels: share.hiddenSkills.map((name) => hiddenLabel(name, catalog)),
    lens: Lens.parse(share.lens),
    includeGhosts: share.includeGhosts,
    hideWishes: share.hideWishes,
    includeActivity: share.includeActivity,
    expiresAt: share.expiresAt?.toISOString() ?? null,
    createdAt: share.createdAt.toISOString(),
  }));
  return { shares };
}

export async function revokeShare({ agent }: OperatorScope, id: string): Promise<void> {
  if (!(await changeAgent(agent, (tx) => deleteShare(tx, agent.id, id)))) notFound("share", id);
}
