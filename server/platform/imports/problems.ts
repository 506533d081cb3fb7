import { Sqlite } from '../database/sqlite-driver';
import { OperatorError } from '../operator-error';

const SHOWN = 30;
/** A file with this many mistakes is not read any further. */
const MOST_MISTAKES = 1000;

/** A file's text in a message: short, on one line, and without control characters. */
export const quote = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Counts things, and names the first of them. */
export class Mentions {
  count = 0;
  readonly first: string[] = [];

  add(name: string): void {
    if (this.count++ < SHOWN) this.first.push(name);
  }

  get names(): string {
    return [...this.first, ...(this.count > SHOWN ? ['…'] : [])].join(', ');
  }

  /** Such as `2 (A1, B2)`. */
  get counted(): string {
    return this.count ? `${this.count} (${this.names})` : '0';
  }
}

/** Gathers a file's mistakes, so that one run reports them together. Close it. */
export class Problems {
  private readonly found = new Mentions();
  /** A temporary database, since the heap cannot hold the keys of millions of rows. */
  private readonly seen = new Sqlite('').exec(
    'create table seen (what text primary key, place text, value text) without rowid; begin',
  );
  private readonly insert = this.seen.prepare('insert or ignore into seen values (?, ?, ?)');
  private readonly select = this.seen.prepare<[string], { place: string; value: string }>(
    'select place, value from seen where what = ?',
  );

  get any(): boolean {
    return this.found.count > 0;
  }

  add(place: string, problem: string): void {
    this.found.add(`  ${place}: ${problem}.`);
    if (this.found.count >= MOST_MISTAKES) this.throwIfAny();
  }

  /** Notes that `what` comes up here, and gives where it did before. */
  earlier(place: string, what: string, value = '') {
    return this.insert.run(what, place, value).changes ? undefined : this.select.get(what);
  }

  cameUp(what: string): boolean {
    return this.select.get(what) !== undefined;
  }

  /** Notes a problem where `what` has come up before. */
  requireFirst(place: string, what: string): void {
    const earlier = this.earlier(place, what);
    if (earlier) this.add(place, `${what} is already in ${earlier.place}`);
  }

  /** True the first time that `what` comes up. Later, notes a problem unless the values that are given are the same. */
  requireSame(place: string, what: string, values: object): boolean {
    const earlier = this.earlier(place, what, JSON.stringify(values));
    if (!earlier) return true;
    const first = JSON.parse(earlier.value) as Record<string, unknown>;
    const [name] =
      Object.entries(values).find(([key, value]) => value !== undefined && value !== first[key]) ?? [];
    if (name) this.add(place, `${what} is described differently in ${earlier.place}: see ${name}`);
    return false;
  }

  throwIfAny(): void {
    const { count, first } = this.found;
    const more =
      count > SHOWN ? [`  …and ${count < MOST_MISTAKES ? '' : 'at least '}${count - SHOWN} more.`] : [];
    if (count) throw new OperatorError([...first, ...more].join('\n'));
  }

  close(): void {
    this.seen.close();
  }
}
