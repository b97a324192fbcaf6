import type { ReactNode } from "react";
import { PlainPage } from "@/components/shell/plain-page";

export default function NoSuchShare(): ReactNode {
  return (
    <PlainPage title="There is nothing here">
      <p className="text-muted">This link may be mistyped, revoked or expired. Ask its sender for a new one.</p>
    </PlainPage>
  );
}
