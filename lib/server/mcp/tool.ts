import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { z } from "zod";
import { toFailure } from "../http/failure";

export type Tool<Input extends z.ZodObject> = { description: string; input: Input; readOnly?: boolean };

function resultOf(value: object, text = JSON.stringify(value)): CallToolResult {
  return { content: [{ type: "text", text }], structuredContent: { ...value } };
}

/** Adds a tool over a service. A refusal comes back as the tool's own error, which the model reads and can act on. */
export function addTool<Input extends z.ZodObject>(
  server: McpServer,
  name: string,
  { description, input, readOnly = false }: Tool<Input>,
  run: (input: z.output<Input>) => Promise<object>,
): void {
  const inputSchema: z.ZodObject = input;
  server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint: readOnly } }, async (sent) => {
    try {
      const answer = await run(sent as z.output<Input>);
      return resultOf(
        answer,
        "text" in answer && typeof answer.text === "string" && readOnly ? answer.text : undefined,
      );
    } catch (thrown) {
      const { code, message, details } = toFailure(thrown);
      return { ...resultOf({ error: { code, message }, ...details }), isError: true };
    }
  });
}
