import { cpus } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { startEmbeddedDatabase } from "../../lib/server/db/embedded/supervisor";
import { newAgentOn } from "../support/agent";
import { emptyServerDatabase, SERVER_URL } from "../support/databases";
import { ROOT } from "../support/scratch";
import { startServer } from "../support/server";
import { benchAttention } from "./attention";
import { benchClaims } from "./claims";
import { benchFigures } from "./figures";
import { benchFollowing } from "./follow";
import { benchForest } from "./forest";
import { benchAnswers } from "./forest-docs";
import { benchHeavyWork } from "./heavy";
import { benchHome } from "./home";
import { benchLessons } from "./lessons";
import { LONG_TRANSCRIPTS, writeLongTranscripts } from "./long-transcripts";
import { show } from "./measure";
import { benchOtlp } from "./otlp";
import { benchPage } from "./page";
import { benchPlainSql } from "./plain-sql";
import { benchRestart } from "./restart";
import { benchImport, writeTranscripts } from "./transcripts";
import { agentWithYear } from "./year";

const PARTS = [
  "otlp",
  "import",
  "long-import",
  "home",
  "follow",
  "forest",
  "page",
  "attention",
  "lessons",
  "year",
  "heavy",
];
const SESSIONS = 100_000;

const options = new Command("npm run bench --")
  .addOption(new Option("--only <parts...>", "run just these").choices(PARTS).default(PARTS))
  .addOption(
    new Option("--on <databases...>", "the server is MINDPAGE_TEST_DATABASE_URL")
      .choices(["embedded", "server"])
      .default(SERVER_URL ? ["embedded", "server"] : ["embedded"]),
  )
  .option("--records <count>", "how many records the heavy work runs on", Number, 1_000_000)
  .option("--mlflow <url>", "an MLflow server to compare OTLP ingest with")
  .option("--ccusage <script>", "ccusage's bin script, to compare the import with")
  .option("--transcripts <folder>", "real Claude Code transcripts, in projects/, for the long import")
  .parse()
  .opts();

const runs = (part) => options.only.includes(part);
const transcripts = runs("import") || runs("year") ? writeTranscripts() : undefined;

/** Ends by stopping the server, since plain SQL needs the embedded database's one connection. */
async function benchYear(server, env) {
  const full = await agentWithYear(server.request, SESSIONS);
  const began = performance.now();
  const tenth = await agentWithYear(server.request, SESSIONS / 10);
  const ingest = { sessions: SESSIONS / 10, elapsed: performance.now() - began };
  const medians = await benchFigures(full, tenth);
  await benchClaims(server, full, transcripts);
  const empty = await newAgentOn(server.request);
  await server.stop();

  await benchRestart({ dataDir: server.dataDir, env }, full.slug);
  const embedded =
    !env.DATABASE_URL &&
    (await startEmbeddedDatabase(join(ROOT, "dist/database.js"), join(server.dataDir, "database")));
  await benchPlainSql(env.DATABASE_URL ?? embedded.url, {
    fullSlug: full.slug,
    emptySlug: empty.slug,
    medians,
    ingest,
  });
  if (embedded) await embedded.stop();
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const kind of options.on) {
  console.log(kind === "embedded" ? "\nOn the embedded database" : "\nOn a Postgres server");
  const database = kind === "server" ? await emptyServerDatabase() : undefined;
  const env = { DATABASE_URL: database?.url };
  const server = await startServer({ env, args: [] });
  if (runs("otlp")) await benchOtlp(server, database && options.mlflow);
  if (runs("import")) await benchImport(server, transcripts, options.ccusage);
  if (runs("home")) await benchHome(server);
  if (runs("long-import")) {
    const what = options.transcripts ? "the given transcripts" : `${LONG_TRANSCRIPTS} transcripts of over 1 MB`;
    await benchImport(server, options.transcripts ?? writeLongTranscripts(), options.ccusage, what);
  }
  if (runs("forest"))
    for (const { name, value } of await benchForest(await newAgentOn(server.request))) show(name, value);
  if (runs("forest") && kind === options.on[0])
    for (const { name, value } of await benchAnswers(await newAgentOn(server.request))) show(name, value);
  if (runs("attention")) await benchAttention(server);
  if (runs("lessons")) await benchLessons(server);
  if (runs("page") && kind === options.on[0]) await benchPage(server);
  await (runs("year") ? benchYear(server, env) : server.stop());
  await database?.stop();
  if (runs("follow") && kind === "embedded") await benchFollowing();
  if (runs("heavy") && kind === "embedded") await benchHeavyWork(options.records);
}
