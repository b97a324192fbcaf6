import { gradeLeaves } from "../../../forest/evidence";
import { freeSlug } from "../../../forest/slugs";
import { skillKeyOf } from "../../../forest/wishes";
import { chooseLens } from "../../../mind/figures/choose-lens";
import type { History } from "../../../mind/figures/history";
import { mindOver } from "../../../mind/figures/mind";
import type { Catalog } from "../../../mind/names/catalog";
import type { Mind, SkillFigures } from "../../../schema/figures/mind";
import { Branch, type ForestLeaf, type Grafted, type NamedLeafInput } from "../../../schema/forest/leaves";
import type { OperatorScope } from "../../auth/scopes";
import { changeAgent } from "../../db/agents/agents";
import { findLeaves } from "../../db/forest/leaves";
import { loadHistory } from "../figures/history";
import { notFound } from "../not-found";
import { storeLeaves } from "./graft";

const UNGROUPED = "skills";

type Observed = Pick<SkillFigures, "key" | "skill" | "label" | "group">;

function abilitiesIn({ abilities }: Mind, { catalog }: History): Observed[] {
  return abilities
    .filter(({ strength }) => strength !== null)
    .map(({ key, label }) => ({ key, label, skill: catalog.spelling("ability", key), group: "abilities" }));
}

/** What its portrait is drawn from. */
export function observedIn(mind: Mind, history: History): Observed[] {
  return chooseLens("auto", history).lens === "abilities" ? abilitiesIn(mind, history) : mind.skills;
}

export function withoutLeaves(observed: Observed[], graded: ForestLeaf[], catalog: Catalog): Observed[] {
  const tied = new Set(graded.flatMap((leaf) => [skillKeyOf(leaf, catalog), leaf.evidence?.ability]));
  return observed.filter(({ key }) => !tied.has(key));
}

/** Makes a verb of each tool or ability that has no leaf yet, on the branch of its group. */
export async function adoptSkills(scope: OperatorScope, names?: string[], when?: Date): Promise<Grafted> {
  const history = await loadHistory(scope.agent);
  const { catalog } = history;
  const mind = mindOver(history);
  const abilities = abilitiesIn(mind, history);
  const named = names?.map(
    (name) =>
      mind.skills.find(({ key }) => key === catalog.meaning("skill", name)) ??
      abilities.find(({ key }) => key === catalog.meaning("ability", name)) ??
      notFound("tool or ability", name),
  );
  const wanted = [...new Set(named ?? observedIn(mind, history))];

  return changeAgent(scope.agent, async (tx) => {
    const leaves = gradeLeaves(await findLeaves(tx, scope.agent.id), mind, catalog);
    const taken = new Set(leaves.map(({ slug }) => slug));
    const verbs = withoutLeaves(wanted, leaves, catalog).map(({ skill, label, group }): NamedLeafInput => {
      const slug = freeSlug(skill, taken);
      taken.add(slug);
      return { slug, kind: "verb", title: label, skill, branch: Branch.safeParse(group).data || UNGROUPED };
    });
    return { ...(await storeLeaves(tx, scope, verbs, when)), unchanged: wanted.length - verbs.length };
  });
}
