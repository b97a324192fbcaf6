import type { Operations } from "./operation";

export const sourceOperations = {} satisfies Operations;
