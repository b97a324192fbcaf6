import type { ReactNode } from "react";
import { PlainPage } from "@/components/shell/plain-page";
import { Link } from "@/components/ui/link";

export default function NotFound(): ReactNode {
  return (
    <PlainPage title="There is nothing here">
      <p className="text-muted">The address may be mistyped, or what it led to is gone.</p>
      <Link href="/">Go to the start</Link>
    </PlainPage>
  );
}
