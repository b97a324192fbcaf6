import { recordCount } from "../../../mind/derived/tally";
import { defaultLookback, defaultPeriod } from "../../../mind/figures/default-period";
import { isPinName } from "../../../mind/figures/fair-sides";
import { type WeekTallies, weeklyTallies } from "../../../mind/figures/mind";
import { periodNamed, spanOf } from "../../../mind/figures/periods";
import { portraitOf } from "../../../mind/figures/weekly-portraits";
import { unfinishedWork } from "../../../mind/imports/unfinished";
import { apartFromTools, hiddenThrough } from "../../../mind/shares/across-lenses";
import { hiddenNamesOf, withoutHidden } from "../../../mind/shares/hide";
import { historyUntil, type Undated } from "../../../mind/shares/until";
import type { Lens } from "../../../schema/figures/lens";
import { SharedView } from "../../../schema/shares/shares";
import type { AgentRow } from "../../db/agents/agents";
import type { ShareRow } from "../../db/agents/credentials";
import { database } from "../../db/client";
import { findToolAbilities } from "../../db/shares/tool-abilities";
import { loadSide } from "../figures/comparisons";
import { loadHistory } from "../figures/history";

const WEEKS_SHOWN = { withRecords: 12, inAll: 53 };

export type Choices = Pick<
  ShareRow,
  "snapshot" | "hiddenSkills" | "hiddenKeys" | "hideWishes" | "includeGhosts" | "includeActivity"
> & {
  lens: Lens;
  undated: Undated;
};

function latestWeeks(weeks: WeekTallies[]): WeekTallies[] {
  const year = weeks.slice(-WEEKS_SHOWN.inAll);
  const [first] = year.filter(({ activity }) => recordCount(activity) > 0).slice(-WEEKS_SHOWN.withRecords);
  return first ? year.slice(year.indexOf(first)) : [];
}

/** A week or a range of days. `all` and `4w` move on with the records. */
function isFixedPeriod(name: string): boolean {
  return /^\d{4}-/.test(name);
}

export async function sharedView(agent: AgentRow, choices: Choices): Promise<SharedView> {
  const { lens, snapshot, hiddenSkills, hiddenKeys, hideWishes, includeGhosts, includeActivity, undated } = choices;
  const whole = await loadHistory(agent);
  // The operator saw, and left in, only the aims of that day.
  const today = { ...whole, aims: whole.aims?.filter(({ key }) => undated.aims?.includes(key)) };
  const name = snapshot ?? defaultPeriod(today).name;
  const end = name === "all" || isPinName(name) ? null : spanOf(periodNamed(name, today)).to;
  const history = end !== null && snapshot && isFixedPeriod(snapshot) ? historyUntil(today, end, undated) : today;
  const lookback = end === null ? "all" : defaultLookback(history, end);
  const { period, evidence, mind, merges } = await loadSide(agent, history, name, lookback);
  // A pin has no weeks, and no other link shows one that ends after its period.
  const weeks = isPinName(name) ? [] : weeklyTallies(history, lookback).filter(({ to }) => to <= spanOf(period).to);
  const catalog = today.catalog.withMerges(merges);
  const names = hiddenNamesOf({ names: hiddenSkills, keys: hiddenKeys }, catalog, mind.wishes);
  const served = hiddenSkills.length > 0 ? await findToolAbilities(database(), agent.id) : [];
  const hidden = hiddenThrough(lens, names, served, catalog);
  const hiddenTypes = lens === "tools" ? apartFromTools(names.types, catalog) : names.types;
  const { sessions, evenness } = mind;
  const distribution = mind.distribution.filter(({ key }) => !hiddenTypes.has(key));
  // Parsing drops every field that the allow-list does not name.
  return SharedView.parse({
    name: agent.name,
    demo: agent.demo,
    lens,
    live: !snapshot,
    partial: !isPinName(name) && unfinishedWork(agent) !== null,
    period,
    evidenceLabel: evidence.label,
    portrait: portraitOf(mind, latestWeeks(weeks), history, {
      lens,
      shown: (seen) => withoutHidden(seen, hidden, hideWishes, includeGhosts),
    }),
    activity: includeActivity ? { sessions: sessions.total - sessions.untyped, evenness, distribution } : null,
  });
}
