import type { z } from "zod";
import { abilityOperations } from "./abilities";
import { agentOperations } from "./agents";
import { backupOperations } from "./backups";
import { curationOperations } from "./curation";
import { digestOperations } from "./digest";
import { figureOperations } from "./figures";
import { findingOperations } from "./findings";
import { forestOperations } from "./forest";
import { gateOperations } from "./gate";
import { importOperations } from "./imports";
import { ingestOperations } from "./ingest";
import { instanceOperations } from "./instance";
import { jobOperations } from "./jobs";
import { lessonOperations } from "./lessons";
import { noteOperations } from "./notes";
import { recordOperations } from "./records";
import { reviewOperations } from "./review";
import { shareOperations } from "./shares";
import { usageOperations } from "./usage";

/** The whole HTTP contract. Validation, the typed client and the OpenAPI document all come from it. */
export const operations = {
  ...instanceOperations,
  ...agentOperations,
  ...ingestOperations,
  ...figureOperations,
  ...abilityOperations,
  ...usageOperations,
  ...digestOperations,
  ...findingOperations,
  ...recordOperations,
  ...curationOperations,
  ...shareOperations,
  ...importOperations,
  ...gateOperations,
  ...lessonOperations,
  ...noteOperations,
  ...reviewOperations,
  ...forestOperations,
  ...backupOperations,
  ...jobOperations,
};

export type Api = typeof operations;
export type Endpoint = keyof Api;

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;

export type ParamsOf<E extends Endpoint> = Record<ParamNames<E>, string>;
export type ResponseOf<E extends Endpoint> = Api[E]["response"] extends z.ZodType
  ? z.output<Api[E]["response"]>
  : Response;
