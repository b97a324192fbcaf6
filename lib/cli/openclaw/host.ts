// The part of OpenClaw's plugin interface that ours uses.

/** What `hooks install` saves for one of OpenClaw's agents. */
export type Pairing = { agent: string; connection: string; node: string; cli: string };

export type Context = {
  agentId?: string;
  sessionId?: string;
  sessionKey?: string;
  runId?: string;
  workspaceDir?: string;
  trigger?: string;
  inputProvenance?: { kind: string };
  toolAuthority?: { allows(tool: string): boolean };
};

export type ToolCall = { toolName: string; params: Record<string, unknown>; toolKind?: string };

export type Tool = {
  name: string;
  label: string;
  description: string;
  parameters: object;
  catalogMode: "direct-only";
  execute(callId: string, params: ToolCall["params"]): Promise<{ content: object[]; details: object }>;
};

export type Host = {
  config: unknown;
  pluginConfig?: { agents?: Record<string, Pairing> };
  logger: { warn(message: string): void };
  runtime: { agent: { resolveAgentDir(config: unknown, agentId: string): string } };
  on<Event>(hook: string, handler: (event: Event, context: Context) => unknown, options?: object): void;
  registerTool(factory: (context: Context) => Tool | undefined, options: { name: string }): void;
};
