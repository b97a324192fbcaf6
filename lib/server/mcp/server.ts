import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import manifest from "../../../package.json";
import { MindpageError } from "../../schema/errors";
import { isFromOurPage } from "../auth/principal";
import type { AgentScope } from "../auth/scopes";
import { readJson } from "../http/body";
import { registerForestTools } from "./forest-tools";
import { registerNoteTools } from "./note-tools";
import { registerWakeTools } from "./wake-tools";

const INSTRUCTIONS =
  "Begin each session with `briefing`, then `claim` an allowed activity. Record your calls, and end with `finish_session`.";

/** Each request gets a server of its own and leaves no state behind, so any process can answer the next. */
export async function answerMcp(scope: AgentScope, request: Request): Promise<Response> {
  // The protocol demands this. Only a browser sends the header, so other clients are not affected.
  if (request.headers.has("origin") && !isFromOurPage(request.headers)) {
    throw new MindpageError("forbidden", "Origin: MCP does not answer the pages of other sites.");
  }
  const server = new McpServer({ name: "mindpage", version: manifest.version }, { instructions: INSTRUCTIONS });
  registerWakeTools(server, scope);
  registerNoteTools(server, scope);
  registerForestTools(server, scope);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody: await readJson(request) });
}
