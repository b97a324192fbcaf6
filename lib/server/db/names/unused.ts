// A name that only records or a rule brought goes away with them.

import { isUntouched } from "../../../mind/names/entry";
import { NAME_KINDS, type NameKind, nameKey } from "../../../schema/names/keys";
import { type Db, type Sql, sql } from "../client";
import { loadCatalog } from "./names";

type Use = { kind: NameKind; name: string };

export async function findRuleTypes(db: Db, agentId: number): Promise<string[]> {
  const rules = await db.typeRule.findMany({ where: { agentId }, select: { type: true } });
  return rules.map(({ type }) => nameKey(type));
}

/** Puts to sleep the types that no rule gives and no counted session has, and wakes the others. */
export async function refreshDormantTypes(db: Db, agentId: number): Promise<void> {
  // The order is that of an index, which keeps each test to one look-up even before there are statistics.
  const someSessionHas = (tags: Sql): Sql => sql`(
    SELECT TRUE FROM "Session" s WHERE s."agentId" = ${agentId} AND s."excludedBy" IS NULL AND ${tags}
    ORDER BY s."excludedBy", s."manualType", s."declaredType", s."inferredType" LIMIT 1
  ) IS NOT NULL`;
  await db.$executeRaw`
    UPDATE "Name" n SET dormant = NOT n.dormant
    WHERE n."agentId" = ${agentId} AND n.kind = 'type' AND NOT n.chosen AND n.dormant = (
      n.key = ANY(${await findRuleTypes(db, agentId)}::text[])
      OR ${someSessionHas(sql`s."manualType" IS NULL AND s."declaredType" = n.key`)}
      OR ${someSessionHas(sql`s."manualType" = n.key`)}
      OR ${someSessionHas(sql`s."manualType" IS NULL AND s."declaredType" IS NULL AND s."inferredType" = n.key`)}
    )`;
}

/** Sessions and reflections are each read once. Attempts, which are most of the records, are looked up by skill. */
function findUses(db: Db, agentId: number): Promise<Use[]> {
  const own = sql`"agentId" = ${agentId}`;
  return db.$queryRaw`
    SELECT kind, name FROM (
      SELECT used.kind, used.name FROM (
        SELECT DISTINCT "declaredType", "guessedType", "inferredType", "manualType",
          "declaredTrigger", "inferredTrigger", "manualTrigger", "markedTrigger"
        FROM "Session" WHERE ${own}
      ) s, LATERAL (VALUES
        ('type', s."declaredType"), ('type', s."guessedType"), ('type', s."inferredType"), ('type', s."manualType"),
        ('trigger', s."declaredTrigger"), ('trigger', s."inferredTrigger"), ('trigger', s."manualTrigger"),
        ('trigger', s."markedTrigger")
      ) used (kind, name)
      UNION SELECT 'skill', n.key FROM "Name" n WHERE n.${own} AND n.kind = 'skill'
        AND (SELECT at FROM "Attempt" a WHERE a.${own} AND a.skill = n.key ORDER BY a.skill, a.at LIMIT 1) IS NOT NULL
      UNION SELECT 'ability', n.key FROM "Name" n WHERE n.${own} AND n.kind = 'ability'
        AND n.key IN (SELECT "declaredAbility" FROM "Attempt" WHERE ${own} AND "declaredAbility" IS NOT NULL)
      UNION SELECT 'ability', ability FROM "AbilityRule" WHERE ${own}
      UNION SELECT 'wish', unnest(wishes || "manualWishes") FROM "Reflection" WHERE ${own}
      UNION SELECT 'skill', jsonb_path_query(skills, '$[*].skill') #>> '{}' FROM "Reflection" WHERE ${own}
      -- What does not show comes back when the import that hid it is undone.
      UNION SELECT split_part(held, ' ', 1), substr(held, strpos(held, ' ') + 1)
        FROM (SELECT DISTINCT unnest(names) AS held FROM "Evidence" WHERE ${own}) evidence
      UNION SELECT 'type', type FROM "TypeRule" WHERE ${own}
      UNION SELECT field, value FROM "ExclusionRule" WHERE ${own} AND match = 'equals'
      UNION SELECT 'type', jsonb_path_query(weights, '$[*].key') #>> '{}' FROM "TargetSet" WHERE ${own}
      UNION SELECT unnest(ARRAY['type', 'trigger']), unnest(ARRAY[type, trigger])
        FROM (SELECT DISTINCT type, trigger FROM "Decision" WHERE ${own} AND verdict <> 'refused') claims
      UNION SELECT 'type', type FROM "Focus" WHERE ${own}
      UNION SELECT 'type', type FROM "Direction" WHERE ${own}
      UNION SELECT kind::text, "mergedInto" FROM "Name" WHERE ${own}
      UNION SELECT 'skill', "linkedSkill" FROM "Name" WHERE ${own}
    ) uses WHERE name IS NOT NULL`;
}

/** Deletes the names that nothing refers to and the operator never touched. Call it inside `changeAgent`. */
export async function forgetUnusedNames(tx: Db, agentId: number): Promise<void> {
  const uses = await findUses(tx, agentId);
  // Rules hold a name as it was typed, and everything else holds its key.
  const used = new Set(uses.flatMap(({ kind, name }) => [`${kind} ${name}`, `${kind} ${nameKey(name)}`]));
  const { entries } = await loadCatalog(tx, agentId);
  const unused = entries.filter((entry) => isUntouched(entry) && !used.has(`${entry.kind} ${entry.key}`));
  for (const kind of NAME_KINDS) {
    const key = { in: unused.filter((entry) => entry.kind === kind).map((entry) => entry.key) };
    if (key.in.length === 0) continue;
    await tx.name.deleteMany({ where: { agentId, kind, key } });
    if (kind === "type") await tx.strayType.deleteMany({ where: { agentId, key } });
  }
  await refreshDormantTypes(tx, agentId);
}
