// Builds `dist`: the command line, the hook, the OpenClaw plugin, the processes of the embedded database and the
// follower, the client, and the fonts for shared images.

import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { dependencies, version } from "../package.json";

const FONTS = [
  "inter/400Regular/Inter_400Regular.ttf",
  "inter/500Medium/Inter_500Medium.ttf",
  "newsreader/400Regular/Newsreader_400Regular.ttf",
  "newsreader/400Regular_Italic/Newsreader_400Regular_Italic.ttf",
];

const shared: BuildOptions = { bundle: true, format: "esm", target: "node20", outdir: "dist", logLevel: "warning" };

const inputs: string[] = [];

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({ ...shared, ...options, metafile: true });
  inputs.push(...Object.keys(metafile.inputs));
}

rmSync("dist", { recursive: true, force: true });

await bundle({
  entryPoints: {
    mindpage: "lib/cli/main.ts",
    database: "lib/server/db/embedded/child.ts",
    reader: "lib/cli/sources/reader.ts",
    "look-thread": "lib/cli/sources/look-thread.ts",
  },
  platform: "node",
  // Each command loads only its own chunk, which keeps it quick to start.
  splitting: true,
  // Its default build finds its parts by a `require` that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  external: Object.keys(dependencies),
  // Bundled CommonJS packages expect `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
chmodSync("dist/mindpage.js", 0o755);

// The hook runs before every tool call, and one CommonJS file starts without Node's module loader.
await bundle({
  entryPoints: { "mindpage-hook": "lib/cli/hooks/main.ts" },
  platform: "node",
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
});

await bundle({ entryPoints: { "openclaw-plugin/index": "lib/cli/openclaw/plugin.ts" }, platform: "node" });
cpSync("lib/cli/openclaw/openclaw.plugin.json", "dist/openclaw-plugin/openclaw.plugin.json");
writeFileSync(
  "dist/openclaw-plugin/package.json",
  JSON.stringify({ name: "mindpage", version, type: "module", openclaw: { extensions: ["./index.js"] } }),
);

await bundle({ entryPoints: { client: "lib/client/index.ts" }, platform: "neutral" });
// Its types import each other without extensions, which Node's rules allow only to CommonJS.
mkdirSync("dist/types");
writeFileSync("dist/types/package.json", JSON.stringify({ type: "commonjs" }));

// The licence notices are made from this list.
writeFileSync("dist/.inputs.json", JSON.stringify([...new Set(inputs)]));

for (const font of FONTS) cpSync(`node_modules/@expo-google-fonts/${font}`, `dist/fonts/${basename(font)}`);
for (const family of ["inter", "newsreader"]) {
  cpSync(`node_modules/@fontsource-variable/${family}/LICENSE`, `dist/fonts/LICENSE-${family}`);
}
