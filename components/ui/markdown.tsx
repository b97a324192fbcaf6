import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { createElement, Fragment, type ReactNode, useMemo } from "react";

const ELEMENTS: Partial<Record<Nodes["type"], [tag: string, className?: string]>> = {
  paragraph: ["p"],
  heading: ["p", "font-semibold"],
  strong: ["strong", "font-semibold"],
  emphasis: ["em"],
  list: ["ul", "list-disc pl-5"],
  listItem: ["li"],
  blockquote: ["div", "border-l-2 border-line pl-3"],
  inlineCode: ["code", "text-[0.8em]"],
  code: ["pre", "text-[0.75em] whitespace-pre-wrap"],
};

/** Markup, images and the addresses of links stay text: nothing in it is followed or loaded. */
function draw(node: Nodes, source: string): ReactNode {
  const written = source.slice(node.position?.start.offset, node.position?.end.offset);
  const children =
    "children" in node ? node.children.map((child) => draw(child, source)) : ["value" in node ? node.value : written];
  if (node.type === "link") return createElement("span", { title: node.url }, ...children);
  if (node.type === "list" && node.ordered)
    return createElement("ol", { start: node.start, className: "list-decimal pl-7" }, ...children);
  const [tag, className] = ELEMENTS[node.type] ?? [];
  return tag ? createElement(tag, { className }, ...children) : createElement(Fragment, null, ...children);
}

/** What an agent wrote, with its Markdown shown as it meant it. */
export function Markdown({ text }: { text: string }): ReactNode {
  const drawn = useMemo(() => draw(fromMarkdown(text), text), [text]);
  return <div className="grid grid-cols-1 gap-1.5 whitespace-pre-line wrap-anywhere">{drawn}</div>;
}
