import type { Catalog } from "../../../mind/names/catalog";
import type { NameEntry } from "../../../mind/names/entry";
import type { NamePatch, NameRow } from "../../../schema/curation/rules";
import { MindpageError } from "../../../schema/errors";
import { type NameKind, nameKey } from "../../../schema/names/keys";
import type { AgentScope, OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { type Db, database } from "../../db/client";
import { addNames, chooseTypes, loadCatalog, updateNames } from "../../db/names/names";
import { findRulesOn, renameInRules } from "../../db/names/rules";
import { forgetUnusedNames } from "../../db/names/unused";
import { storeAbilityNames } from "../abilities/names";
import { reportChange } from "../derived";
import { notFound } from "../not-found";

export async function listNames({ agent }: AgentScope): Promise<{ names: NameRow[] }> {
  const catalog = await loadCatalog(database(), agent.id);
  const gone = new Set(catalog.list("type").flatMap((type) => (type.gone ? type.key : [])));
  // An alias needs no row of its own while it is the shown name of what it stands for.
  const isListed = ({ kind, key, alias }: NameEntry): boolean =>
    (!alias || catalog.keyFor(kind, key) === key) && !(kind === "type" && gone.has(catalog.resolve(kind, key)));
  const names = catalog.entries.filter(isListed).map(({ kind, key, spelling, mergedInto, archived, linkedSkill }) => ({
    kind,
    key,
    label: catalog.label(kind, key),
    spelling,
    mergedInto: mergedInto && catalog.resolve(kind, key),
    archived,
    group: catalog.group(kind, key),
    linkedSkill,
  }));
  return { names };
}

function known(catalog: Catalog, kind: NameKind, typed: string): NameEntry {
  return catalog.find(kind, catalog.keyFor(kind, typed)) ?? notFound(kind, typed);
}

function mergeTarget(catalog: Catalog, { kind, key }: NameEntry, into: string): string {
  const target = known(catalog, kind, into).key;
  if (!catalog.chain(kind, target).includes(key)) return target;
  throw new MindpageError(
    "invalid",
    `mergedInto: "${into}" already counts as "${catalog.label(kind, key)}". Choose another.`,
  );
}

/** A wish can be linked to a skill that has never been tried. */
async function skillToLink(tx: Db, agentId: number, catalog: Catalog, typed: string): Promise<string> {
  const key = catalog.keyFor("skill", typed);
  if (!catalog.find("skill", key)) await addNames(tx, agentId, [["skill", typed]]);
  return key;
}

async function afterRename(
  tx: Db,
  agentId: number,
  catalog: Catalog,
  was: NameEntry,
  label: string | null,
): Promise<void> {
  const { kind, key, spelling } = was;
  if (was.label && catalog.keyFor(kind, was.label) === key)
    await renameInRules(tx, agentId, kind, was.label, label ?? spelling);
  // A key goes before a shown name, so one that nothing uses any more must not stand in the way.
  if (label && catalog.find(kind, nameKey(label))) await forgetUnusedNames(tx, agentId);
}

/** Rules match shown and merged names too, so a change to either can change what they catch. */
async function reapplyRules(tx: Db, agent: AgentRow, kind: NameKind): Promise<void> {
  const rules = await findRulesOn(tx, agent.id, kind);
  if (rules.exclusions) await reportChange(tx, agent, "exclusionRules");
  if (rules.types) await reportChange(tx, agent, "typeRules");
}

/** A merge is one field of one name and is followed when names are read, so clearing it restores everything. */
export function changeName({ agent }: OperatorScope, patch: NamePatch): Promise<void> {
  const { kind, label, archived, group, linkedSkill, mergedInto } = patch;
  return changeAgent(agent, async (tx, current) => {
    // Dismissing a suggestion names a wish that was never made.
    if (kind === "wish" && archived) await addNames(tx, agent.id, [[kind, patch.key]]);
    if (kind === "ability") await storeAbilityNames(tx, agent.id, [patch.key, mergedInto]);
    const catalog = await loadCatalog(tx, agent.id);
    const entry = known(catalog, kind, patch.key);
    await updateNames(tx, agent.id, kind, [entry.key], {
      label,
      archived,
      group,
      linkedSkill: linkedSkill && (await skillToLink(tx, agent.id, catalog, linkedSkill)),
      mergedInto: mergedInto && mergeTarget(catalog, entry, mergedInto),
      alias: entry.alias && mergedInto === undefined,
    });
    if (archived === false && entry.dormant) await chooseTypes(tx, agent.id, [entry.key]);
    const isRenamed = label !== undefined && label !== entry.label;
    if (isRenamed) await afterRename(tx, agent.id, catalog, entry, label);
    // A link brings its tool into being, and one that was mistyped must not stay.
    if (linkedSkill !== undefined && entry.linkedSkill) await forgetUnusedNames(tx, agent.id);
    if (mergedInto !== undefined) await reportChange(tx, current, "merges");
    if (isRenamed || mergedInto !== undefined) await reapplyRules(tx, current, kind);
  });
}
