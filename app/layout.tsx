import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import newsreaderItalic from "@fontsource-variable/newsreader/files/newsreader-latin-wght-italic.woff2";
import newsreader from "@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { Providers } from "@/components/data/providers";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Mind page", template: "%s · Mind page" }, icons: "/icon.svg" };

// Every page carries a fresh nonce for its scripts, so none can be built ahead.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  // A font that arrives after the first paint rewraps the text, and shifts the page.
  for (const font of [inter, newsreader, newsreaderItalic])
    preload(font, { as: "font", type: "font/woff2", crossOrigin: "" });
  return (
    <html lang="en">
      <head>
        {/* A first paint halfway through the markup would shift as the rest is read. */}
        <link rel="expect" href="#end-of-page" blocking="render" />
      </head>
      <body>
        <Providers>{children}</Providers>
        <div id="end-of-page" hidden />
      </body>
    </html>
  );
}
