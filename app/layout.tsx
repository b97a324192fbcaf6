import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/data/providers";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Mind page", template: "%s · Mind page" }, icons: "/icon.svg" };

// Every page carries a fresh nonce for its scripts, so none can be built ahead.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
