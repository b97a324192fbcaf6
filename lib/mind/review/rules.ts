// A review's activities become ordinary type rules. Its triggers and outcomes stay marks, which fill in only what nothing else says.

import { sort } from "d3-array";
import { dequal } from "dequal/lite";
import type { TypeRule } from "../../schema/curation/rules";
import { nameKey } from "../../schema/names/keys";
import type { SessionOutcome } from "../../schema/records/outcomes";
import type { Proposals } from "../../schema/review/review";
import { MARKED_OUTCOMES } from "../../schema/review/terms";
import { mentions } from "../curation/classify";
import { TYPE_PRESETS } from "../curation/type-presets";

export type Marked = {
  markedTrigger: string | null;
  markedOutcome: SessionOutcome | null;
  markedReason: string | null;
};

/** A session's opening words say more of what it was about than a word somewhere in its notes. */
export function typeRulesOf({ activities }: Proposals): TypeRule[] {
  if (activities.length === 0) return [];
  const rules = (["summary", "notes"] as const).flatMap((field) =>
    activities.map(({ name, phrases }): TypeRule => ({ type: name, field, words: phrases, minShare: 0 })),
  );
  return [...rules, { type: "Other", field: "notes", words: ["*"], minShare: 0 }];
}

function without(rules: TypeRule[], others: TypeRule[]): TypeRule[] {
  return rules.filter((rule) => !others.some((other) => dequal(rule, other)));
}

/** The operator's own rules stay, and go first. A preset as it ships gives way, and so do an earlier review's. */
export function withRulesOf(proposals: Proposals, current: TypeRule[], earlier?: Proposals): TypeRule[] {
  const proposed = typeRulesOf(proposals);
  if (proposed.length === 0) return current;
  const isPreset = Object.values(TYPE_PRESETS).some((preset) => dequal(preset, current));
  return [...(isPreset ? [] : without(current, earlier ? typeRulesOf(earlier) : [])), ...proposed];
}

/** Rules that the operator has edited since lose only the review's own. */
export function withoutRulesOf(
  proposals: Proposals,
  current: TypeRule[],
  replaced: TypeRule[],
  earlier?: Proposals,
): TypeRule[] {
  const isUnedited = dequal(current, withRulesOf(proposals, replaced, earlier));
  return isUnedited ? replaced : without(current, typeRulesOf(proposals));
}

/** Of two outcomes that a session speaks of, the worse one holds. */
export function createMarker({
  triggers,
  outcomes,
}: Pick<Proposals, "triggers" | "outcomes">): (notes: string) => Marked {
  const worstFirst = sort(outcomes, ({ name }) => -MARKED_OUTCOMES.indexOf(name));
  return (notes) => {
    const text = nameKey(notes);
    const phraseOf = ({ phrases }: { phrases: string[] }): string | undefined =>
      phrases.find((phrase) => mentions(text, phrase));
    const [trigger, outcome] = [triggers.find(phraseOf), worstFirst.find(phraseOf)];
    return {
      markedTrigger: trigger ? nameKey(trigger.name) : null,
      markedOutcome: outcome?.name ?? null,
      markedReason: outcome ? `Its notes have “${phraseOf(outcome)}”` : null,
    };
  };
}
