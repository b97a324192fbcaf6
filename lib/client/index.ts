export type { Endpoint, ResponseOf } from "../schema/api";
export type { Briefing, Grant, Refusal } from "../schema/gate";
export type { Mind, Snapshot } from "../schema/mind";
export type { NotesInput, NoteVersion } from "../schema/notes";
export type { AttemptInput, IngestResult, ReflectionInput, SessionInput } from "../schema/records";
export { type AgentClient, type Claim, type ClaimResult, createClient } from "./agent-client";
export { ApiError, type Connection, createRequester, type Requester, type RequestOf } from "./request";
