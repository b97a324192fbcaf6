import { Command } from "commander";
import { counted } from "../../common/words";
import { PUBLIC_TABLE_URL } from "../../schema/usage/price-table";
import { type ConnectOptions, connect } from "../connect";
import { readPriceTable } from "../price-table";
import { reachServer } from "../reach-server";
import { print } from "../terminal";

async function runRefresh(source: string, options: ConnectOptions & { reset?: boolean }): Promise<void> {
  await reachServer(options);
  const request = connect(options);
  const { date, models } = options.reset
    ? await request("DELETE /api/v1/price-table", {})
    : await request("PUT /api/v1/price-table", { body: await readPriceTable(source) });
  print(`Every agent is now priced by the table of ${date}, which lists ${counted(models, "model")}.`);
}

export function refreshPricesCommand(): Command {
  return new Command("refresh-prices")
    .description("fetch today's list prices, and price every agent again")
    .argument("[source]", "the address or the file of a genai-prices table", PUBLIC_TABLE_URL)
    .option("--reset", "go back to the table that ships with Mind page")
    .option("--data-dir <folder>", "the data folder of the server on this machine")
    .action(runRefresh);
}
