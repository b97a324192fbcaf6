import { abilitySpelling, OWN_PREFIXES } from "../mind/abilities/labels";
import type { Catalog } from "../mind/names/catalog";
import type { Mind } from "../schema/figures/mind";
import type { ForestLeaf } from "../schema/forest/leaves";
import { nameKey } from "../schema/names/keys";

type Evidence = ForestLeaf["evidence"];

/** A harness may put a plugin's or a folder's name before a skill's. */
const QUALIFIER = /^.*[:/]/;

/** A leaf is graded by the attempts at its skill, or else by the tries at loading it, or at the ability of its name. */
export function gradeLeaves<Leaf extends Pick<ForestLeaf, "skill">>(
  leaves: Leaf[],
  { skills, abilities }: Pick<Mind, "skills" | "abilities">,
  catalog: Catalog,
): (Leaf & { evidence: Evidence })[] {
  const attempted = new Map(skills.map(({ key, ok, failed, strength, high }) => [key, { ok, failed, strength, high }]));
  const tried = new Map<string, Evidence>();
  for (const { key, ok, recovered, abandoned, strength, high } of abilities) {
    const evidence = { ability: key, ok, failed: recovered + abandoned, strength, high };
    const bare = OWN_PREFIXES.skill + key.replace(QUALIFIER, "");
    if (key.startsWith(OWN_PREFIXES.skill) && !tried.has(bare)) tried.set(bare, evidence);
    tried.set(key, evidence);
  }
  return leaves.map((leaf) => {
    if (leaf.skill === null) return { ...leaf, evidence: undefined };
    const asAbility = (name: string): Evidence => tried.get(catalog.meaning("ability", name));
    const evidence =
      attempted.get(catalog.meaning("skill", leaf.skill)) ??
      asAbility(OWN_PREFIXES.skill + nameKey(leaf.skill)) ??
      asAbility(abilitySpelling(leaf.skill));
    return { ...leaf, evidence };
  });
}
