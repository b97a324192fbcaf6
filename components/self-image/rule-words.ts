import type { BuiltInExclusion, ExclusionRuleInput } from "@/lib/schema/curation/exclusions";

export const FIELDS: Record<ExclusionRuleInput["field"], string> = {
  note: "A call’s note",
  topic: "A call’s topic",
  skill: "A call’s tool",
  summary: "A session’s summary",
  project: "A session’s project",
  wake: "What started a session",
  type: "A session’s declared activity",
  trigger: "A session’s declared trigger",
  text: "A reflection’s text",
};

export const MATCHES: Record<ExclusionRuleInput["match"], string> = {
  contains: "contains",
  startsWith: "starts with",
  equals: "equals",
};

export const BUILT_IN: Record<BuiltInExclusion, string> = {
  "self-test": "Records sent with selfTest: true",
  "self-test-prefix": "Text that begins with [self-test]",
  idle: "Idle sessions",
  session: "Calls and reflections of a session that is set aside",
};

export function describeRule({ field, match, value }: ExclusionRuleInput): string {
  return `${FIELDS[field]} ${MATCHES[match]} “${value}”`;
}
