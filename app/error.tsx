"use client";

import type { ReactNode } from "react";
import { PlainPage } from "@/components/shell/plain-page";
import { Button } from "@/components/ui/button";

export default function ErrorPage(): ReactNode {
  return (
    <PlainPage title="This page did not load">
      <p className="text-muted">
        The database may be restarting. If it keeps happening, the server’s log has the cause.
      </p>
      <Button className="justify-self-start" onClick={() => location.reload()}>
        Try again
      </Button>
    </PlainPage>
  );
}
