import type { Operations } from "./operation";

export const gateOperations = {} satisfies Operations;
