import { z } from "zod";
import { Done } from "../fields";
import { NewShare, Share, SharedView, ShareInput } from "../shares/shares";
import type { Operations } from "./operation";

export const ImageQuery = z.object({ theme: z.enum(["light", "dark"]).default("light") });

export const shareOperations = {
  "GET /api/v1/agents/{agent}/shares": {
    summary: "List the share links",
    access: "operator",
    response: z.object({ shares: z.array(Share) }),
  },
  "POST /api/v1/agents/{agent}/shares": {
    summary: "Make a read-only link",
    access: "operator",
    body: ShareInput,
    response: NewShare,
  },
  "POST /api/v1/agents/{agent}/shares/preview": {
    summary: "See exactly what such a link would serve",
    access: "operator",
    body: ShareInput,
    response: SharedView,
  },
  "DELETE /api/v1/agents/{agent}/shares/{id}": { summary: "Revoke a link", access: "operator", response: Done },
  "GET /s/{token}/data.json": { summary: "A shared portrait's counts", access: "viewer", response: SharedView },
  "GET /s/{token}/portrait.svg": {
    summary: "A shared portrait as SVG",
    access: "viewer",
    query: ImageQuery,
    response: "image/svg+xml",
  },
  "GET /s/{token}/portrait.png": {
    summary: "A shared portrait as PNG",
    access: "viewer",
    query: ImageQuery,
    response: "image/png",
  },
} satisfies Operations;
