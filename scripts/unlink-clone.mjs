// Lets `npm install -g GIT_URL` work. To build its clone, npm runs `npm install` there, and hands `-g` down. That puts a
// link to the clone where the package is about to be unpacked, and the clone is then deleted. This undoes the link.
//
// It is safe only while nothing else is being unpacked in that place. A package with `bundleDependencies` is unpacked
// before its other dependencies, which is why package.json bundles one.

import { lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { _PACOTE_NO_PREPARE_: isInClone, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;

if (isInClone && process.env.npm_config_global === "true" && prefix && name) {
  const place = join(prefix, "lib", "node_modules", name);
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
