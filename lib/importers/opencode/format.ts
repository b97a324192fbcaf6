import type { Format } from "../format";
import { transcriptsOf } from "../transcript/format";
import { openCode } from ".";
import { holdsVersion1, holdsVersion2, sessionsInStore, unreadInStore } from "./store";

/** A build from another channel than the makers' own has the channel in its database's name. */
const DATABASES = ["opencode.db", "opencode-stable.db", "opencode-dev.db", "opencode-local.db"];

export const openCodeFormat: Format = {
  name: "opencode",
  label: "OpenCode",
  revision: 5,
  preset: "coding",
  usualPlaces: ({ home, env }) =>
    (env.OPENCODE_DB ? [env.OPENCODE_DB] : DATABASES).map((name) => ({
      agent: "opencode",
      path: /^(?:[a-z]:)?[\\/]/i.test(name) ? name : `${env.XDG_DATA_HOME || `${home}/.local/share`}/opencode/${name}`,
    })),
  store: {
    fileName: /^opencode[\w.-]*\.db$/i,
    recognises: (store) => holdsVersion1(store) || holdsVersion2(store),
    logsIn: sessionsInStore,
    unreadIn: unreadInStore,
  },
  ...transcriptsOf(openCode),
};
