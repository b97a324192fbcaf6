import type { ReactNode } from "react";
import { Card } from "../ui/card";
import { Logo } from "./logo";

/** A page outside any agent: signing in, adding the first, or going astray. */
export function PlainPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto grid min-h-dvh max-w-lg content-center gap-4 px-3 pb-24">
      <p className="flex items-center gap-2.5 font-serif text-[22px]">
        <Logo /> Mind page
      </p>
      <Card className="grid gap-4">
        <h1 className="font-serif text-[28px] leading-tight">{title}</h1>
        {children}
      </Card>
    </main>
  );
}
