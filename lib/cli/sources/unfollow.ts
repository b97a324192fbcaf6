import { resolve } from "node:path";
import { recallImports } from "../../client/import-run";
import { type ConnectOptions, connect } from "../connect";
import { dataFolder } from "../data-folder";
import { reachServer } from "../reach-server";
import { print } from "../terminal";
import { FollowedList } from "./followed";
import { shownPath } from "./naming";

export async function unfollow(given: string, options: ConnectOptions): Promise<void> {
  const path = resolve(given);
  const list = new FollowedList(dataFolder(options.dataDir).followingFile);
  const named = list.all.filter(({ paths }) => paths.includes(path));
  if (named.length === 0) {
    const others = list.all.flatMap(({ paths }) => paths.map(shownPath));
    throw new Error(`${shownPath(path)} is not followed.${others[0] ? ` These are: ${others.join(", ")}.` : ""}`);
  }
  const paths = [path, ...named.flatMap(({ handedOn = [] }) => handedOn.filter((one) => one.startsWith(`${path}/`)))];
  const affected = list.all.filter((followed) => followed.paths.some((one) => paths.includes(one)));
  for (const { agent } of affected) list.remove(agent, paths);
  print(`No longer following ${shownPath(path)}. What was read from it stays.`);

  // A finding that it could not be read ends with that.
  for (const { agent } of affected.filter(({ unreadable }) => unreadable?.length)) {
    await reachServer(options);
    if (await recallImports(connect(options), agent))
      await connect(options)("PATCH /api/v1/agents/{agent}/following", { agent, body: {} });
  }
}
