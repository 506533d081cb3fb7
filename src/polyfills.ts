// What our dependencies need and Chromium 56 lacks. Without the first the page stays blank; without the
// second nothing updates.
const object = Object as { fromEntries?: (entries: Iterable<[string, unknown]>) => object };
object.fromEntries ??= (entries) => {
  const result: Record<string, unknown> = {};
  for (const [key, value] of entries) result[key] = value;
  return result;
};

const scope = window as { queueMicrotask?: (task: () => void) => void };
scope.queueMicrotask ??= (task) => void Promise.resolve().then(task);
