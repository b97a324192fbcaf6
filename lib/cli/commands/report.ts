import type { Command } from "commander";
import type { PeriodQuery } from "../../schema/figures/period";
import { type AgentOptions, agentCommand } from "../agent-command";
import { connect } from "../connect";
import { print, printJson } from "../terminal";

type ReportOptions = AgentOptions & PeriodQuery & { raw?: boolean; json?: boolean };

async function runReport(options: ReportOptions): Promise<void> {
  const { agent, from, to, period, raw } = options;
  const mind = await connect(options)("GET /api/v1/agents/{agent}/mind", { agent, query: { from, to, period, raw } });
  if (options.json) return printJson(mind);
  const when = period ?? ((from ?? to) ? `${from ?? "the start"} to ${to ?? "now"}` : "all time");
  print(
    `${agent}, ${when}`,
    ...(mind.unfinished ? [mind.unfinished] : []),
    ...(await import("../figures/report-lines")).reportLines(mind),
  );
}

export function reportCommand(): Command {
  return agentCommand("report", "print an agent's results, tokens, cost, activities and abilities")
    .option("--period <name>", "a week (2026-W50), the last weeks (4w) or days (2026-12-01..2026-12-07)")
    .option("--from <time>", "the period's start")
    .option("--to <time>", "the period's end, which is not in it")
    .option("--raw", "let self-tests and other excluded records in")
    .option("--json", "print what the API's mind route answers")
    .action(runReport);
}
