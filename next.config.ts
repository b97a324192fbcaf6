import type { NextConfig } from "next";

const config: NextConfig = {
  // Left external, these would be linked into `.next` by symlinks, which `npm pack` drops.
  transpilePackages: ["pg", "@prisma/client"],
  turbopack: { root: process.cwd() },
  outputFileTracingRoot: process.cwd(),
  // Loading every route at start would hold the code of pages that nobody opens.
  experimental: { preloadEntriesOnStart: false },
  poweredByHeader: false,
  agentRules: false,
  // `npm run typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
