import { z } from "zod";
import { Done } from "../fields";
import {
  Delivery,
  DeliveryQuery,
  DeliveryResult,
  DeliveryResults,
  FileKey,
  RememberedRow,
} from "../imports/deliveries";
import { Import, ImportInput, ImportMemory, Imports, ImportsQuery, Undone } from "../imports/imports";
import { SourceInput } from "../imports/source";
import { IngestResult } from "../records/inputs";
import { TraceInput } from "../records/trace";
import { FollowingPatch, FoundLogs, Sources } from "../sources/following";
import type { Operations } from "./operation";

export const importOperations = {
  "GET /api/v1/agents/{agent}/imports": {
    summary: "List the imports, with what each made and changed",
    access: "operator",
    query: ImportsQuery,
    response: Imports,
  },
  "POST /api/v1/agents/{agent}/imports": {
    summary: "Begin an import, or take up an unfinished one of these sources",
    access: "agent",
    body: ImportInput,
    response: Import,
  },
  "POST /api/v1/agents/{agent}/imports/{id}": {
    summary: "Send a batch of an import, which is stored whole or not at all",
    access: "agent",
    body: Delivery,
    response: DeliveryResults,
  },
  "POST /api/v1/agents/{agent}/imports/{id}/{kind}": {
    summary:
      "Send an import's sessions, attempts, reflections, usage, traces, leaves, obsolete records or remembered files",
    access: "agent",
    query: DeliveryQuery,
    batchOf: z.looseObject({}).describe("A record of that kind."),
    response: DeliveryResult,
  },
  "DELETE /api/v1/agents/{agent}/imports/{id}": {
    summary: "Take an import back",
    access: "operator",
    response: Undone,
  },
  "GET /api/v1/agents/{agent}/import-memory": {
    summary: "What an importer needs to know of earlier imports",
    access: "agent",
    response: ImportMemory,
  },
  "GET /api/v1/agents/{agent}/import-memory/rows": {
    summary: "The ids and digests of an imported file's rows",
    access: "agent",
    query: z.object({ file: FileKey, part: z.coerce.number().int().min(0).max(10_000).default(0) }),
    response: z.object({ rows: z.array(RememberedRow), hasMore: z.boolean() }),
  },
  "GET /api/v1/agents/{agent}/sources": {
    summary: "See when each source last delivered, and what is followed",
    access: "operator",
    response: Sources,
  },
  "POST /api/v1/agents/{agent}/sources": {
    summary: "Note that a source has just delivered",
    access: "agent",
    body: SourceInput,
    response: Done,
  },
  "PATCH /api/v1/agents/{agent}/following": {
    summary: "Stop following the agent's paths, or resume",
    access: "operator",
    body: FollowingPatch,
    response: Done,
  },
  "GET /api/v1/found-logs": {
    summary: "The harnesses' logs that lie in their usual places on the server's machine",
    access: "instance",
    response: FoundLogs,
  },
  "POST /api/v1/found-logs/{name}": {
    summary: "Begin to read those logs, and follow them",
    access: "instance",
    response: Done,
  },
  "POST /api/v1/agents/{agent}/traces": {
    summary: "Record what an importer read from saved traces; the counts are of sessions and attempts",
    access: "agent",
    batchOf: TraceInput,
    response: IngestResult,
  },
  "POST /v1/traces": {
    summary: "OTLP over HTTP, as protobuf or JSON; the answer is in the encoding of the request",
    access: "key",
    response: "application/x-protobuf",
  },
  "POST /v1/logs": {
    summary: "OTLP logs are answered in the protocol; only the token counts of Gemini CLI are kept",
    access: "key",
    response: "application/x-protobuf",
  },
  "POST /v1/metrics": {
    summary: "OTLP metrics are answered in the protocol, and not kept",
    access: "key",
    response: "application/x-protobuf",
  },
} satisfies Operations;
