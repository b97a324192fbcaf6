import { join } from "node:path";
import type { ReactElement } from "react";
import { settings } from "../settings";

const PNG_ZOOM = 2;

/** XML cannot hold these at all, not even escaped. */
const NOT_XML = /[^\P{Cc}\t\n\r]|[\uFFFE\uFFFF]/gu;

async function markupOf(drawing: ReactElement): Promise<string> {
  // Next refuses a static import of this module.
  const { renderToStaticMarkup } = await import("react-dom/server");
  return renderToStaticMarkup(drawing).replace(NOT_XML, "\uFFFD");
}

export async function svgResponse(drawing: ReactElement): Promise<Response> {
  return new Response(await markupOf(drawing), { headers: { "content-type": "image/svg+xml; charset=utf-8" } });
}

export async function pngResponse(drawing: ReactElement): Promise<Response> {
  const { packageRoot } = settings();
  // Loaded from the installed package, out of the bundler's sight: it would link to the native code by a symlink.
  const { renderAsync }: typeof import("@resvg/resvg-js") = process
    .getBuiltinModule("node:module")
    .createRequire(join(packageRoot, "package.json"))("@resvg/resvg-js");
  const image = await renderAsync(await markupOf(drawing), {
    fitTo: { mode: "zoom", value: PNG_ZOOM },
    font: { fontDirs: [join(packageRoot, "dist", "fonts")], defaultFontFamily: "Inter" },
  });
  return new Response(new Uint8Array(image.asPng()), { headers: { "content-type": "image/png" } });
}
