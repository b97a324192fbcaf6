import { projectOf } from "../../common/project";
import { LIMITS } from "../../schema/limits";
import { judgeCall } from "../calls";
import type { JsonObject } from "../json";
import type { Damage, Entry, Notice } from "../log";
import { clip } from "../privacy";
import { type Call, type CallResult, LEFT_RUNNING, UNKNOWN } from "./call-result";
import { isoTime } from "./iso-time";
import { checkIn, type Ending, lastWordsIn } from "./outcome";
import { endTurn, type SessionDraft } from "./session-draft";
import { beginTurn, entriesOf, goesOnWith, type Prompt, type Sessions } from "./sessions";
import { noteCorrection, noteReply } from "./talk";
import { countUnread, noticesOf, type UnreadCounts, type UnreadKind, unknownFields } from "./unread";
import { type HeldResponse, held, modelAt, type Response, sizeOf } from "./usage";

type OpenCall = { call: Call; at: number; sessionId?: string; line: number; isWork: boolean; isLeft?: boolean };

/** All that is remembered between lines. It is plain data, so that reading can go on later from where it stopped. */
export type TranscriptState<Memo> = {
  sessions: Sessions;
  openCalls: [string, OpenCall][];
  memo: Memo;
  response?: HeldResponse;
  unread?: UnreadCounts;
};

/** Turns the events of any harness's transcript into sessions and attempts. Tell it a line's time first. */
export class Transcript<Memo = unknown> {
  /** Whatever else the format needs to remember. */
  readonly memo: Memo;
  line = 0;
  private readonly sessions: Sessions;
  private readonly openCalls: Map<string, OpenCall>;
  private readonly unread: UnreadCounts;
  private readonly ready: Entry[] = [];
  private response?: HeldResponse;
  /** The latest reply in full. Only the last of many is kept, so it is not redacted until then. */
  private words?: string;

  constructor(state: TranscriptState<Memo>) {
    const { sessions, memo, openCalls, response, unread = {} } = state;
    this.unread = unread;
    this.response = response;
    this.sessions = sessions;
    this.memo = memo;
    this.openCalls = new Map(openCalls);
  }

  get session(): SessionDraft {
    return this.sessions.current;
  }

  state(): TranscriptState<Memo> {
    this.keepWords();
    // Through JSON, as it will be stored. `structuredClone` takes ten times as long.
    return JSON.parse(
      JSON.stringify({
        response: this.response,
        sessions: this.sessions,
        openCalls: [...this.openCalls],
        memo: this.memo,
        unread: this.unread,
      }),
    );
  }

  /** Widens the session to include a time, since times can step backwards. */
  sawTime(time: unknown): number | undefined {
    const at = typeof time === "string" || typeof time === "number" ? new Date(time).getTime() : Number.NaN;
    if (!(at > 0)) return undefined;
    const { session } = this;
    session.first = Math.min(at, session.first ?? at);
    session.last = Math.max(at, session.last ?? at);
    return at;
  }

  /** The first working folder names the project. */
  sawFolder(folder: unknown): void {
    if (this.session.project || typeof folder !== "string" || !folder) return;
    this.session.project = clip(projectOf(folder), LIMITS.nameLength);
  }

  sawPrompt(prompt: Prompt, at: number | undefined): void {
    if (!goesOnWith(this.session, prompt, at)) this.keepWords();
    this.ready.push(...beginTurn(this.sessions, prompt, at));
    this.stir();
  }

  /** The model said something. */
  sawReply(): void {
    this.session.hasReply = true;
    this.stir();
  }

  /** The text of one of the session's own replies, which may be its last words. */
  sawWords(texts: string[]): void {
    const words = texts.findLast((text) => /\S/.test(text));
    if (words === undefined) return;
    this.words = words;
    noteReply(this.session, words);
    this.session.hasLastWord = true;
  }

  /** The model of one of the session's own replies, as against a subagent's. */
  sawModel(model: unknown): void {
    this.session.model = modelAt(model) ?? this.session.model;
  }

  sawResponse(response: Response, time: number | undefined): void {
    const latest = this.response;
    const at = time && time > 0 ? time : this.session.last;
    if (latest?.id === response.id) {
      if (sizeOf(response) > latest.size) this.response = held(response, latest.place);
    } else if (at !== undefined) {
      if (latest) this.ready.push(...latest.entries);
      this.response = held(response, { at, sessionId: this.session.id, delegatedAt: this.delegatedAt(at) });
    }
  }

  /** `error` is the text of the error that ended the turn, if one did. */
  sawEnding(ending: Ending, error?: string): void {
    if (this.session.active === undefined) return;
    endTurn(this.session, ending, error);
    this.stir();
  }

  /** A person cut the turn short, so what they type next corrects it. */
  sawInterruption(): void {
    this.sawEnding("cut");
    this.session.wasStopped = this.session.hasPrompt;
  }

  /** Words that a person gave with their refusal of a call. */
  sawCorrection(words: string, at: number | undefined): void {
    noteCorrection(this.session, words, at);
  }

  /** Something that the reader does not know. The import reports how often it came. */
  sawUnread(kind: UnreadKind, name: unknown): void {
    countUnread(this.unread, kind, name);
  }

  /** Reports those fields of a usage object that count something, and are not `known`. */
  sawUsageFields(usage: JsonObject, known: ReadonlySet<string>): void {
    for (const field of unknownFields(usage, known)) this.sawUnread("usage field", field);
  }

  /** `key` is what the call's result will name it by. A call that only serves the wake itself is no work. */
  sawCall(key: string, call: Call, time: number | undefined, isWork = true): void {
    const { session } = this;
    const at = time ?? session.last;
    if (at === undefined) this.ready.push({ kind: "damage", line: this.line, reason: "The tool call has no time." });
    else if (this.openCalls.get(key)?.call.id !== call.id) {
      this.abandon(key);
      this.openCalls.set(key, { call, at, sessionId: session.id, line: this.line, isWork });
      this.sawReply();
      session.isRunning = true;
      session.hasLastWord = false;
      session.wasStopped = false;
      session.row = undefined;
      if (!isWork) return;
      session.work ??= { calls: 0, failed: 0, declined: 0 };
      session.work.calls += 1;
    }
  }

  /** A call that awaits its result. A reader that learns more of it may write that in. */
  openCall(key: unknown): Call | undefined {
    return typeof key === "string" ? this.openCalls.get(key)?.call : undefined;
  }

  /** The call goes on in the background. Its end, if the log tells of one, will name it by `task`. */
  sawLeftRunning(key: unknown, task: string): void {
    const open = this.openCalls.get(key as string);
    if (!open) return;
    this.openCalls.delete(key as string);
    this.abandon(task);
    this.openCalls.set(task, { ...open, isLeft: true });
    this.stir();
  }

  /** `output` is the text of the result. */
  sawResult(key: unknown, result: CallResult, output?: string): void {
    if (typeof key !== "string") return;
    const open = this.openCalls.get(key);
    if (!open) return;
    this.openCalls.delete(key);
    const { call, sessionId } = open;
    const { errorLine, ...judged } = judgeCall(call, result, output);
    const { outcome } = judged;
    const { id, skill, topic } = call;
    const record = { id, at: isoTime(open.at), skill, topic, sessionId, ...judged };
    const { work } = this.session;
    this.ready.push({ kind: "attempts", line: open.line, record, delegatedAt: this.delegatedAt(open.at), errorLine });

    if (sessionId !== this.session.id) return;
    if (work && open.isWork && (outcome === "failed" || outcome === "declined")) work[outcome] += 1;
    if (work) work.lastCheck = checkIn(record) ?? work.lastCheck;
    this.stir();
  }

  /** An earlier release made a session with this id. It is removed, unless a later prompt begins it again. */
  sawFormerSession(id: string): void {
    if (!this.sessions.formerIds.includes(id)) this.sessions.formerIds.push(id);
  }

  /** An earlier release counted a response under this id, and it now has another. */
  sawFormerResponse(id: string): void {
    this.ready.push({ kind: "obsolete", of: "usage", id });
  }

  /** The log ends here for now, so calls without a result are `unknown` until it grows. */
  finish(): void {
    const { paused, current, formerIds } = this.sessions;
    this.keepWords();
    this.ready.push(...(this.response?.entries ?? []));
    this.ready.push(...entriesOf(paused), ...entriesOf(current));
    for (const id of formerIds) this.ready.push({ kind: "obsolete", of: "sessions", id });
    for (const key of [...this.openCalls.keys()]) this.abandon(key);
    this.ready.push(...noticesOf(this.unread));
  }

  report(entry: Damage | Notice): void {
    this.ready.push(entry);
  }

  take(): Entry[] {
    return this.ready.splice(0);
  }

  private abandon(key: string): void {
    this.sawResult(key, this.openCalls.get(key)?.isLeft ? LEFT_RUNNING : UNKNOWN);
  }

  /** When the subagent began, if this is one's log. */
  private delegatedAt(now: number): string | undefined {
    const { isDelegated, first = now } = this.session;
    return isDelegated ? isoTime(first) : undefined;
  }

  private keepWords(): void {
    if (this.words !== undefined) this.session.result = lastWordsIn(this.words);
    this.words = undefined;
  }

  private stir(): void {
    this.session.active = this.session.last;
  }
}
