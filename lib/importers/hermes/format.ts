import type { Format } from "../format";
import { agentNamed, transcriptsOf } from "../transcript/format";
import { unreadTables } from "../transcript/stored";
import { hermes } from ".";
import { sessionsInStore } from "./store";

/** Those that are read, and then the search index, settings, locks and queues. */
const KNOWN_TABLES =
  /^(?:sessions|messages|session_model_usage|messages_fts\w*|schema_version|state_meta|system_prompts|(?:gateway|telegram)_\w+|\w+_(?:locks|leases)|conversation_generations|async_delegations|delivery_obligations)$/;

export const hermesFormat: Format = {
  name: "hermes",
  label: "Hermes Agent",
  revision: 5,
  preset: "assistant",
  usualPlaces({ home, env, foldersIn }) {
    const root = env.HERMES_HOME || `${home}/.hermes`;
    const profiles = foldersIn(`${root}/profiles`).map((profile) => ({
      agent: agentNamed("hermes", profile),
      path: `${root}/profiles/${profile}/state.db`,
    }));
    return [{ agent: "hermes", path: `${root}/state.db` }, ...profiles];
  },
  store: {
    fileName: /^state\.db$/i,
    recognises: (store) =>
      store.tables.has("sessions") &&
      store.select("SELECT name FROM pragma_table_info('messages') WHERE name = 'tool_calls'").length > 0,
    logsIn: sessionsInStore,
    unreadIn: (store) => unreadTables(store, KNOWN_TABLES),
  },
  ...transcriptsOf(hermes),
};
