import type { Insertable, Selectable } from 'kysely';
import type { Tables } from '../database/tables';
import type { Store } from '../services';
import { everyStored, findStored, keyOf, type Change, type Target, type Values } from './changes';
import { Mentions, Problems } from './problems';

export interface Importer {
  /** For `--help`. */
  summary: string;
  /** Judges the whole file and plans its changes, writing nothing itself. Says what the import does. */
  plan(plan: Plan): Promise<string>;
  /** Takes the place of `storeChange`. It must not refuse: the file has been accepted. */
  store?: (change: Change, store: Store) => Promise<void>;
}

/** What becomes of a plan's changes, and who follows its reading. */
export interface Planning {
  keep: (change: Change) => Promise<void>;
  /** Called every few hundred rows. It throws where the import must stop. */
  carryOn: () => Promise<void>;
  onRead: (share: number) => void;
}

type Typed<Name extends keyof Tables> = { table: Name; key: (keyof Tables[Name] & string)[] };

export const target = <Name extends keyof Tables>(table: Name, ...key: Typed<Name>['key']): Typed<Name> => ({
  table,
  key,
});

/** A row that has only moved in its list is stored, and not reported. */
const UNREPORTED = 'position';

class Effects {
  readonly added = new Mentions();
  readonly changed = new Mentions();
  readonly withdrawn = new Mentions();
  unchanged = 0;
}

/** What a file would change, found by comparing its rows with the stored ones. Close its `problems`. */
export class Plan {
  readonly problems = new Problems();
  /** Sentences for the end of the summary. */
  readonly notes: string[] = [];
  readonly carryOn;
  readonly onRead;
  private readonly effects = new Map<string, Effects>();

  constructor(
    /** In UTF-8. */
    readonly file: Buffer,
    readonly store: Store,
    private readonly planning: Planning,
  ) {
    this.carryOn = planning.carryOn;
    this.onRead = planning.onRead;
  }

  effectsOn({ table }: Target): Effects {
    const effects = this.effects.get(table) ?? new Effects();
    this.effects.set(table, effects);
    return effects;
  }

  /** For an importer that stores in a way of its own. */
  async keep(change: Change): Promise<void> {
    if (change.rows.length && !this.problems.any) await this.planning.keep(change);
  }

  /**
   * Adds the new rows, and gives known ones their `columns`: all, unless named. At most a batch at a time.
   * Answers each row's stored form, if it has one.
   */
  async put<Name extends keyof Tables>(
    where: Typed<Name>,
    batch: Insertable<Tables[Name]>[],
    columns: string[] = Object.keys(batch[0] ?? {}),
  ) {
    const effects = this.effectsOn(where);
    const given = batch as Values[];
    const stored = await findStored(this.store.db, where, given);
    const rows = given.filter((row) => {
      const key = keyOf(where, row);
      const before = stored.get(key);
      const differing = columns.filter((name) => before?.[name] !== row[name]);
      const reported = differing.filter((name) => name !== UNREPORTED);
      if (!before) effects.added.add(key);
      else if (reported.length) effects.changed.add(`${key}: ${reported.join(' ')}`);
      else effects.unchanged++;
      return !before || differing.length;
    });
    const updated = columns.filter((name) => !(where.key as string[]).includes(name));
    await this.keep({ ...where, action: 'put', rows, columns: updated });
    return given.map((row) => stored.get(keyOf(where, row)) as Selectable<Tables[Name]> | undefined);
  }

  /** Gives `set` to the stored rows that the file leaves out, or deletes them. Answers how many they are. */
  async withdraw(
    where: Target,
    isLeftOut: (row: Values) => boolean,
    { set, reading = [] }: { set?: Values; reading?: string[] } = {},
  ): Promise<number> {
    // A row with a mistake was not left out.
    this.problems.throwIfAny();
    const { withdrawn } = this.effectsOn(where);
    const isDone = (row: Values) => !!set && Object.keys(set).every((name) => row[name] === set[name]);
    for await (const stored of everyStored(this.store.db, where, [...reading, ...Object.keys(set ?? {})])) {
      await this.carryOn();
      const rows = stored.filter((row) => !isDone(row) && isLeftOut(row));
      for (const row of rows) withdrawn.add(keyOf(where, row));
      await this.keep({ ...where, action: 'withdraw', rows, set });
    }
    return withdrawn.count;
  }

  /** A line for each table. */
  describe(): string[] {
    return Array.from(
      this.effects,
      ([table, { added, changed, withdrawn, unchanged }]) =>
        `  ${table}: new ${added.counted}, changed ${changed.counted}, withdrawn ${withdrawn.counted}, unchanged ${unchanged}.`,
    );
  }
}
