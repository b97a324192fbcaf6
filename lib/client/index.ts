export type { Endpoint, ResponseOf } from "../schema/api";
export type { Mind, Snapshot } from "../schema/mind";
export type { AttemptInput, IngestResult, ReflectionInput, SessionInput } from "../schema/records";
export { ApiError, type Connection, createRequester, type Requester, type RequestOf } from "./request";
