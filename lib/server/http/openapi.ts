import { z } from "zod";
import { operations } from "../../schema/api";
import type { Access, Operation } from "../../schema/api/operation";
import { LIMITS } from "../../schema/limits";

type Json = Record<string, unknown>;

const WHO_MAY: Record<Access, string> = {
  public: "Needs no credential.",
  instance: "Needs the operator token.",
  operator: "Needs the operator token.",
  agent: "Needs the operator token or a key of this agent.",
  key: "Needs an agent key.",
  viewer: "Needs only the share token in the path.",
};

const Failure = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

function jsonSchema(schema: z.ZodType, io: "input" | "output"): Json {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override: ({ jsonSchema: node }) => {
      // Later versions may add fields to any answer.
      if (node.additionalProperties === false) delete node.additionalProperties;
    },
  });
  return rest;
}

function jsonContent(schema: z.ZodType, io: "input" | "output"): Json {
  return { "application/json": { schema: jsonSchema(schema, io) } };
}

function parametersOf(path: string, { query }: Operation): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    required: !schema.safeParse(undefined).success,
    schema: jsonSchema(schema, "input"),
  }));
  return [...inPath, ...inQuery];
}

function describe(path: string, operation: Operation): Json {
  const { summary, access, batchOf, response, status = 200 } = operation;
  const body = batchOf ? z.union([batchOf, z.array(batchOf).max(LIMITS.batchRecords)]) : operation.body;
  return {
    summary,
    description: WHO_MAY[access],
    security: access === "public" || access === "viewer" ? [] : [{ bearer: [] }],
    parameters: parametersOf(path, operation),
    requestBody: body && { content: jsonContent(body, "input") },
    responses: {
      [status]: {
        description: "Success",
        content: typeof response === "string" ? { [response]: {} } : jsonContent(response, "output"),
      },
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

export function openApiDocument(): Json {
  const paths: Record<string, Json> = {};
  for (const [endpoint, operation] of Object.entries<Operation>(operations)) {
    const [method = "", path = ""] = endpoint.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, operation) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Mind page", version: "1", license: { name: "MIT", identifier: "MIT" } },
    paths,
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      responses: { Failure: { description: "The message names the cause.", content: jsonContent(Failure, "output") } },
    },
  };
}
