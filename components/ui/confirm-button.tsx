"use client";

import { type ReactNode, useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";

type Props = {
  /** The verb, on both buttons. */ action: string;
  question: string;
  consequence: ReactNode;
  small?: boolean;
  onConfirm: () => void;
};

/** For what cannot be undone. */
export function ConfirmButton({ action, question, consequence, small, onConfirm }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button tone="danger" small={small} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {isAsking && (
        <Dialog title={question} description={consequence} onClose={() => setAsking(false)}>
          <div className="flex justify-end gap-2">
            <Button onClick={() => setAsking(false)}>Cancel</Button>
            <Button tone="danger" onClick={confirm}>
              {action}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
