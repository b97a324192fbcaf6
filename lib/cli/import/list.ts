import { listed } from "../../common/words";
import { describeImport, describeUndone } from "../../mind/imports/describe";
import { type AgentOptions, chosenAgent } from "../agent-command";
import { connect } from "../connect";
import { print, printJson } from "../terminal";

export type ImportsOptions = Partial<AgentOptions> & { json?: boolean; limit?: string };

export async function printImports(options: ImportsOptions): Promise<void> {
  const [agent, query] = [await chosenAgent(options), { limit: options.limit }];
  const answer = await connect(options)("GET /api/v1/agents/{agent}/imports", { agent, query });
  if (options.json) return printJson(answer);
  const lines = answer.imports.flatMap((one) => [
    `${one.id}  ${new Date(one.at).toLocaleString("sv").slice(0, 16)}  ${listed(one.sources)}`,
    `  ${describeImport(one)}`,
  ]);
  print(
    ...(lines.length > 0 ? lines : ["There are no imports."]),
    ...(answer.next ? ["There are older ones; raise --limit."] : []),
  );
}

export async function undoImport(id: string, options: ImportsOptions): Promise<void> {
  const agent = await chosenAgent(options);
  const undone = await connect(options)("DELETE /api/v1/agents/{agent}/imports/{id}", { agent, id });
  if (options.json) printJson(undone);
  else print(describeUndone(undone));
}
