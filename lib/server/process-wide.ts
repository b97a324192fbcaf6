/** One value for the whole process. Next evaluates a module once for each bundle that holds it. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, Value | undefined>;
  const slot = Symbol.for(`mindpage.${name}`);
  holder[slot] ??= create();
  return holder[slot];
}
