import { OperatorError } from '../operator-error';

const SHOWN = 30;

/** A file's text in a message: short, on one line, and without control characters. */
export const quote = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Gathers a file's mistakes, so that one run reports them together. */
export class Problems {
  private readonly shown: string[] = [];
  private count = 0;
  private readonly seen = new Map<string, { place: string; value: string | undefined }>();

  add(place: string, problem: string): void {
    if (this.count++ < SHOWN) this.shown.push(`  ${place}: ${problem}.`);
  }

  /** Notes a problem where `what` has come up before. */
  requireFirst(place: string, what: string): void {
    const earlier = this.seen.get(what);
    if (earlier) this.add(place, `${what} is already in ${earlier.place}`);
    else this.seen.set(what, { place, value: undefined });
  }

  /** True the first time that `what` comes up. Later, notes a problem unless its value is the same. */
  requireSame(place: string, what: string, value: string): boolean {
    const earlier = this.seen.get(what);
    if (!earlier) this.seen.set(what, { place, value });
    else if (earlier.value !== value) this.add(place, `${what} is described differently in ${earlier.place}`);
    return !earlier;
  }

  throwIfAny(): void {
    const more = this.count > SHOWN ? [`  …and ${this.count - SHOWN} more.`] : [];
    if (this.count) throw new OperatorError([...this.shown, ...more].join('\n'));
  }
}
