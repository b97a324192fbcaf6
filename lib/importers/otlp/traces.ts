import { SESSION_NAMERS, type SessionName, type TraceInput } from "../../schema/trace";
import { attemptOf, declaredBy, isAgentWork, sessionNameOf } from "./conventions";
import type { Span } from "./spans";

/** The stronger name, or of two equally strong ones the earlier. The order in which they arrive makes no difference. */
export function betterName(one: SessionName, other: SessionName): SessionName {
  const lead = SESSION_NAMERS.indexOf(one.namer) - SESSION_NAMERS.indexOf(other.namer);
  if (lead !== 0) return lead > 0 ? one : other;
  return `${one.at}${one.id}` <= `${other.at}${other.id}` ? one : other;
}

/** Reduces spans to what is kept of their traces. Prompts, arguments and results go no further than this. */
export class TraceCollector {
  private readonly traces = new Map<string, TraceInput>();
  private readonly attemptIds = new Set<unknown>();

  add(span: Span): void {
    const { traceId, startedAt, endedAt } = span;
    const sessionName = sessionNameOf(span);
    const trace = this.traces.get(traceId) ?? {
      traceId,
      startedAt,
      endedAt,
      isAgentWork: false,
      sessionName,
      session: {},
      attempts: [],
    };
    this.traces.set(traceId, trace);

    if (startedAt < trace.startedAt) trace.startedAt = startedAt;
    if (endedAt > trace.endedAt) trace.endedAt = endedAt;
    trace.isAgentWork ||= isAgentWork(span);
    trace.sessionName = betterName(trace.sessionName, sessionName);
    Object.assign(trace.session, declaredBy(span));

    const attempt = attemptOf(span);
    if (!attempt || this.attemptIds.has(attempt.id)) return;
    this.attemptIds.add(attempt.id);
    trace.attempts.push(attempt);
  }

  all(): TraceInput[] {
    return [...this.traces.values()];
  }
}
