/** Each folder, and the folders of ours that it may import from beside itself. */
const PURE = "lib/(schema|common|stats|mind|forest|portrait|importers)/";
const LAYERS = {
  "lib/schema/": [],
  "lib/common/": ["lib/schema/"],
  "lib/stats/": [],
  "lib/mind/": ["lib/(schema|common|stats)/"],
  "lib/forest/": ["lib/(schema|common|stats|mind)/"],
  "lib/portrait/": ["lib/(schema|common|stats|mind)/"],
  "lib/importers/": ["lib/(schema|common|stats|mind|forest)/"],
  "lib/demo/": [PURE],
  "lib/models/": ["lib/(schema|common)/"],
  "lib/client/": ["lib/schema/"],
  "lib/server/db/": [PURE, "lib/server/[^/]+$"],
  "lib/server/auth/": [PURE, "lib/server/([^/]+$|db/)"],
  "lib/server/services/": [PURE, "lib/(demo|models)/", "lib/server/([^/]+$|db/|auth/)"],
  "lib/server/http/": [PURE, "lib/server/([^/]+$|auth/|services/|db/outage)"],
  "lib/server/mcp/": [PURE, "lib/server/([^/]+$|auth/|services/|http/)", "package.json"],
  "lib/cli/(?!serve.ts)": [
    PURE,
    "lib/(cli|client|models)/",
    "lib/server/([^/]+$|auth/(secrets|ticket))",
    "package.json",
  ],
  "components/": [PURE, "lib/client/"],
};

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `imports of ${layer}`,
      severity: "error",
      from: { path: `^${layer}` },
      to: { path: "^(app|components|lib)/", pathNot: [layer, ...allowed].map((path) => `^${path}`) },
    })),
    {
      name: "pure code does no I/O",
      severity: "error",
      from: { path: `^${PURE}` },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "only db speaks to Postgres",
      severity: "error",
      from: { pathNot: "^lib/server/db/" },
      to: { path: "node_modules/(pg|@prisma|@electric-sql)/|^lib/server/db/generated/" },
    },
    {
      name: "routes and pages go through services",
      severity: "error",
      from: { path: "^app/" },
      to: { path: "^lib/server/db/" },
    },
    { name: "nothing imports app", severity: "error", from: { pathNot: "^app/" }, to: { path: "^app/" } },
    {
      name: "no cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
