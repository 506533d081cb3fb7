// A defect is another program's mistake, or ours, that a developer must be able to find: never the network's.

type Listener = (code: string, description: string) => void;

/** The page's first script may meet one before the shell listens. */
const backlog: Parameters<Listener>[] = [];
let listener: Listener = (...defect) => backlog.push(defect);

/** For the error report. */
export function onDefect(next: Listener) {
  listener = next;
  for (const defect of backlog.splice(0)) next(...defect);
}

/** Names it in the console and in the error report. `description` must hold no value of the customer's. */
export function reportDefect(code: string, description: string) {
  console.error(`${code}: ${description}`);
  listener(code, description);
}
