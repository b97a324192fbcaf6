import { pingDatabase } from "../db/client";

export function checkHealth(): Promise<void> {
  return pingDatabase();
}
