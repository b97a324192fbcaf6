// Which fields of a stored row hold text, by their names. Ids, keys and digests look random, and must stay.

import { createRedactor, withoutKnownSecrets, withoutSecrets } from "../../../common/secrets";

const PROSE = [
  ...["summary", "result", "outcomeReason", "guessReason", "note", "error", "signature", "text", "message", "quotes"],
  ...["narrative", "values", "affectCauses", "openQuestions", "phrase", "question", "content", "warnings"],
];

/** Records are grouped by these, so two that merely look random must not become one. */
const LABELS = ["topic", "wake", "job", "schedule", "project", "declaredProject", "manualProject", "label", "title"];

/** For one batch: redacts the text fields of each row that it is given, at any depth. */
export function createRowRedactor(): <Row>(row: Row) => Row {
  const [prose, label] = [createRedactor(withoutSecrets), createRedactor(withoutKnownSecrets)];
  const redactors = new Map([
    ...PROSE.map((field) => [field, prose] as const),
    ...LABELS.map((field) => [field, label] as const),
  ]);
  const redact = <Value>(value: Value): Value => {
    if (Array.isArray(value)) return value.map(redact) as Value;
    if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const row = { ...value };
    for (const field in row) if (row[field]) row[field] = (redactors.get(field) ?? redact)(row[field]);
    return row;
  };
  return redact;
}
