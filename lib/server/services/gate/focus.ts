import { HOUR_MS } from "../../../common/calendar";
import type { Catalog } from "../../../mind/names/catalog";
import { MindpageError } from "../../../schema/errors";
import type { Focus, FocusInput } from "../../../schema/gate/claims";
import type { OperatorScope } from "../../auth/scopes";
import { changeAgent } from "../../db/agents/agents";
import { deleteFocus, type FocusRow, insertFocus } from "../../db/gate/steering";
import { isHeldByGate, reportLoosened } from "../findings/loosened";
import { notFound } from "../not-found";
import { readRecordTime } from "../time";
import { knownType } from "./directions";
import { isClaimable, loadRules, type Rules } from "./rulebook";

export function toFocus({ id, type, project, until }: FocusRow, catalog: Catalog): Focus {
  return { id, type: type === null ? null : catalog.ref("type", type), project, until: until.toISOString() };
}

function claimableType(rules: Rules, typed: string): string {
  const key = knownType(rules.catalog, typed);
  if (isClaimable(rules, key)) return key;
  throw new MindpageError(
    "invalid",
    `type: "${typed}" is archived or not in use, so it cannot be claimed. Add it in Settings first.`,
  );
}

export function grantFocus(
  { agent, isBrowser }: OperatorScope,
  { type, project, hours = 0, until }: FocusInput,
): Promise<Focus> {
  const end = until ? readRecordTime("until", until, agent.timeZone) : new Date(Date.now() + hours * HOUR_MS);
  if (until && +end <= Date.now()) throw new MindpageError("invalid", "until: must be in the future.");
  return changeAgent(agent, async (tx, current) => {
    const rules = await loadRules(tx, current);
    const focus = {
      agentId: agent.id,
      type: type ? claimableType(rules, type) : null,
      project: project ?? null,
      until: end,
    };
    if (!isBrowser && (await isHeldByGate(tx, current)))
      await reportLoosened(tx, current, [`${type ?? project} got a focus period`]);
    return toFocus(await insertFocus(tx, focus), rules.catalog);
  });
}

export function endFocus({ agent }: OperatorScope, id: string): Promise<void> {
  return changeAgent(agent, async (tx) => {
    if (!(await deleteFocus(tx, agent.id, id))) notFound("focus period", id);
  });
}
