import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { Root } from "@/lib/importers/plan/folder";
import { buttonClass } from "../ui/button";
import { droppedRoots, pickedRoots } from "./dropped-roots";

const ROWS = [52, 38, 46, 30, 42];
const SPOKES = [0.9, 0.6, 1, 0.45, 0.8, 0.95, 0.55, 0.75].map((length, index) => {
  const angle = (index * Math.PI) / 4;
  return { x: Math.round(44 * length * Math.sin(angle)), y: Math.round(-44 * length * Math.cos(angle)) };
});

/** Rows of a log, becoming a portrait. */
function Sketch(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="-200 -52 252 104" className="w-64 max-w-full fill-none" strokeLinecap="round">
      <rect x={-196} y={-44} width={76} height={88} rx={8} className="fill-card stroke-edge" />
      {ROWS.map((width, index) => (
        <path key={width} d={`M-184 ${index * 14 - 28}h${width}`} className="stroke-band stroke-4" />
      ))}
      <path d="M-104 0h38" strokeDasharray="0.1 6" className="stroke-edge stroke-2" />
      <circle r={50} className="stroke-line" />
      <polygon points={SPOKES.map(({ x, y }) => `${x},${y}`).join(" ")} className="fill-accent/10 stroke-accent" />
      {SPOKES.map(({ x, y }) => (
        <g key={`${x},${y}`}>
          <line x2={x} y2={y} className="stroke-accent stroke-[1.5]" />
          <circle cx={x} cy={y} r={2.5} className="fill-accent" />
        </g>
      ))}
    </svg>
  );
}

function Picker({
  label,
  isFolder = false,
  onRoots,
}: {
  label: string;
  isFolder?: boolean;
  onRoots: (roots: Root[]) => void;
}): ReactNode {
  return (
    <label
      className={clsx(
        buttonClass({ tone: isFolder ? "primary" : "plain" }),
        "relative cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2",
      )}
    >
      {label}
      <input
        type="file"
        multiple
        className="sr-only"
        {...(isFolder && { webkitdirectory: "" })}
        onChange={({ target }) => onRoots(pickedRoots(target.files))}
      />
    </label>
  );
}

export function DropZone({ onRoots }: { onRoots: (roots: Root[]) => void }): ReactNode {
  const [isOver, setOver] = useState(false);
  return (
    <section
      aria-label="Drop zone"
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onRoots(droppedRoots(event.dataTransfer));
      }}
      className={clsx(
        "relative flex min-h-80 flex-col items-center justify-center gap-1 rounded-2xl border border-dashed p-6 text-center transition-colors lg:min-h-112",
        isOver ? "border-accent bg-band/40" : "border-edge bg-card",
      )}
    >
      <Sketch />
      <span className="mt-5 font-serif text-2xl">Drop a log here, or its whole folder</span>
      <span className="max-w-sm text-[13px] text-muted">
        An agent's repository or workspace, its transcripts, its journal, or a table of its sessions. You see the plan
        before anything is sent.
      </span>
      <div className="mt-4 flex flex-wrap justify-center gap-2">
        <Picker label="Choose a folder" isFolder onRoots={onRoots} />
        <Picker label="Choose files" onRoots={onRoots} />
      </div>
    </section>
  );
}
