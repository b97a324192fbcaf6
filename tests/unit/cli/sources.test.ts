import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FollowedList } from "@/lib/cli/sources/followed";
import { look } from "@/lib/cli/sources/look";
import { followAs, slugOf } from "@/lib/cli/sources/naming";
import { freshnessOf } from "@/lib/mind/sources/freshness";
import { newTicket, spendTicket } from "@/lib/server/auth/ticket";
import { scratchFolder, writeFiles } from "../../support/scratch";

describe("a look", () => {
  const files = ["a/b/log.jsonl", ".git/logs/HEAD", ".git/index", "node_modules/x.json", "state.db-shm", "data/x.json"];
  test.each([
    ["a/b/log.jsonl", true],
    ["a/new.md", true],
    [".git/logs/HEAD", true],
    [".git/index", false],
    ["node_modules/x.json", false],
    ["state.db-shm", false],
    ["data/x.json", false],
  ])("at a write to %s sees a change: %s", (name, isSeen) => {
    const home = writeFiles(Object.fromEntries(files.map((file) => [file, "1"])));
    const fingerprint = () => look([home], join(home, "data")).fingerprint;
    const before = fingerprint();
    appendFileSync(join(home, name), "2");
    expect(fingerprint() !== before).toBe(isSeen);
  });

  test("sees a named database's write-ahead log", () => {
    const store = join(writeFiles({ "state.db": "1" }), "state.db");
    const before = look([store], "").fingerprint;
    appendFileSync(`${store}-wal`, "2");
    expect(look([store], "").fingerprint).not.toBe(before);
  });

  test("says which paths are gone or empty", () => {
    const [empty, gone] = [scratchFolder(), join(scratchFolder(), "gone")];
    expect(look([empty, gone], "").faults).toEqual([
      [empty, "EMPTY"],
      [gone, "ENOENT"],
    ]);
  });
});

describe("naming", () => {
  test.each([
    ["/home/me/My Agent (v2)", "my-agent-v2"],
    ["/home/me/.openclaw", "openclaw"],
    ["/srv/Zoë", "zoe"],
    ["/srv/agent.ai", "agent.ai"],
    ["/logs/wakes.jsonl.gz", "wakes"],
    ["/srv/小助手", "agent"],
  ])("%s is %s", (path, slug) => expect(slugOf(path)).toBe(slug));

  test("two folders of one name are two agents, and a folder that moved keeps its agent", () => {
    const top = scratchFolder();
    const [first, second, moved] = ["ada", "bo", "new"].map((name) => join(top, name, "workspace"));
    for (const folder of [first, second, moved]) mkdirSync(folder, { recursive: true });
    const list = new FollowedList();
    const follow = (path) => followAs(list, [path], slugOf(path), []);
    expect([first, second, first, second].map(follow)).toEqual([
      "workspace",
      "bo-workspace",
      "workspace",
      "bo-workspace",
    ]);
    rmSync(first, { recursive: true });
    expect([follow(moved), list.of("workspace").paths]).toEqual(["workspace", [moved]]);
  });

  test("a folder that was imported before keeps its agent, and none joins the demo", () => {
    const imported = [
      { slug: "bob", paths: ["/srv/home"] },
      { slug: "demo", demo: true, paths: [] },
    ];
    const follow = (path) => followAs(new FollowedList(), [path], slugOf(path), imported);
    expect(["/srv/home", "/srv/demo"].map(follow)).toEqual(["bob", "srv-demo"]);
  });
});

test("a damaged list of paths is named, and not written over", () => {
  const file = join(writeFiles({ "following.json": '[{"agent": "a", "paths": ["here"]}]' }), "following.json");
  expect(() => new FollowedList(file)).toThrow(/following\.json cannot be read.*absolute path.*Mend it/);
});

describe("freshness", () => {
  const now = Date.parse("2026-03-04T12:00:00Z");
  const sources = [{ name: "~/home", format: "journal", deliveredAt: "2026-03-01T12:00:00.000Z" }];
  const live = {
    paths: ["~/home"],
    state: "following",
    checkedAt: "2026-03-04T11:59:40Z",
    unreadable: [],
    rejected: 0,
  };
  test.each([
    [{ sources, following: live }, null, "Following its files, up to date"],
    [{ sources, following: { ...live, checkedAt: null } }, null, "Catching up with its files, last updated 3 days ago"],
    [{ sources, following: { ...live, unreadable: [{}] } }, null, "Some of its files cannot be read"],
    [{ sources, following: { ...live, state: "stopped" } }, null, "Imported 3 days ago, not followed"],
    [{ sources, following: null }, "2026-02-01T00:00:00.000Z", "Imported 3 days ago, not followed"],
    [{ sources, following: null }, "2026-03-04T10:00:00.000Z", "Last heard 2 hours ago"],
    [{ sources: [], following: null }, null, "Nothing received yet"],
  ])("%#", (given, lastHeard, text) => expect(freshnessOf(given, lastHeard, now).text).toBe(text));
});

test("a ticket signs in once, soon, and only at the server of its token", () => {
  const ticket = newTicket("token", 0);
  const later = ticket.replace(/^\d+/, "999999999");
  expect([
    spendTicket("other", ticket, 1),
    spendTicket("token", ticket, 200_000),
    spendTicket("token", later, 1),
  ]).toEqual([false, false, false]);
  expect([spendTicket("token", ticket, 1), spendTicket("token", ticket, 2)]).toEqual([true, false]);
});
