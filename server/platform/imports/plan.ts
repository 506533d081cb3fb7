import type { Insertable, Selectable } from 'kysely';
import type { Finding } from '../../../src/contract/staff-imports';
import type { Tables } from '../database/tables';
import type { Store } from '../services';
import { everyStored, findStored, keyOf, type Change, type Target, type Values } from './changes';
import { Mentions, Problems } from './problems';
import { spellingOf, withoutZeros } from './spelling';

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

/** A file's row as a table's. What it leaves undefined keeps its stored value, and null takes the default. */
export type Given<Name extends keyof Tables> = {
  [Column in keyof Insertable<Tables[Name]>]?: Insertable<Tables[Name]>[Column] | null;
} & { place?: string };

type Defaults<Name extends keyof Tables> = Partial<Insertable<Tables[Name]>>;

/** A row that has only moved in its list is stored, and not reported. */
const UNREPORTED = 'position';

interface Placed {
  place: string;
  values: Values;
  /** The columns of `values` that come from the file. */
  given: string[];
}

function placed({ place = 'the file', ...row }: { place?: string }, defaults: object): Placed {
  const values = { ...defaults } as Values;
  const given = Object.entries(row as Partial<Values>).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) values[name] = value ?? values[name] ?? null;
  return { place, values, given: given.map(([name]) => name) };
}

class Effects {
  readonly added = new Mentions();
  readonly changed = new Mentions();
  readonly withdrawn = new Mentions();
  unchanged = 0;
  /** How the report names a row, where its key would mean nothing to a reader. */
  nameOf?: (row: Values) => string;
}

/** What a file would change, found by comparing its rows with the stored ones. Close its `problems`. */
export class Plan {
  readonly problems = new Problems();
  /** Sentences for the end of the summary. */
  readonly notes: string[] = [];
  /** The same as the summary, for the console. */
  readonly findings: Finding[] = [];
  readonly carryOn;
  readonly onRead;
  private readonly effects = new Map<string, Effects>();

  constructor(
    /** A workbook, or text in UTF-8. */
    readonly file: Buffer,
    readonly store: Store,
    private readonly planning: Planning,
  ) {
    this.carryOn = planning.carryOn;
    this.onRead = (share: number) => {
      planning.onRead(share);
      return planning.carryOn();
    };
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

  /** Refuses the new rows whose code is stored, or stands higher in the file, in another spelling. */
  private async requireOneSpelling(where: Target, added: Placed[]) {
    const { table, key } = where;
    const last = key.at(-1) ?? '';
    if (typeof added[0]?.values[last] !== 'string') return;
    const common = (row: Values) => keyOf(where, { ...row, [last]: spellingOf(String(row[last])) });
    const rows = added.map(({ values }) => values);
    const found = await findStored(this.store.db, where, rows, true);
    const stored = new Map(Array.from(found.values(), (row) => [common(row), String(row[last])]));
    for (const { place, values } of added) {
      const code = String(values[last]);
      const earlier = this.problems.earlier(place, `spelling ${table} ${common(values)}`, code);
      const other = stored.get(common(values)) ?? earlier?.value ?? code;
      if (other === code) continue;
      const source = stored.has(common(values)) ? 'which is stored' : `in ${String(earlier?.place)}`;
      this.problems.add(
        place,
        `${code} differs from ${other}, ${source}, only in case or leading zeros. Spell them alike, and format the column as Text`,
      );
    }
  }

  /** An id that has lost its zeros would hand the row to someone else. */
  private requireZeros({ place, values }: Placed, before: Values, differing: string[]) {
    for (const name of differing) {
      const stored = before[name];
      if (
        name.endsWith('_id') &&
        typeof stored === 'string' &&
        stored &&
        withoutZeros(stored) === values[name]
      )
        this.problems.add(place, `${name} ${values[name]} is stored as ${stored}. Format the column as Text`);
    }
  }

  /**
   * Adds the new rows, with `defaults` for what they lack. A known row takes only the values that the file gives, so
   * stock that is sold meanwhile stays sold. At most a batch at a time. Answers each row's stored form, if it has one.
   */
  async put<Name extends keyof Tables>(
    where: Typed<Name>,
    batch: Given<Name>[],
    defaults: Defaults<Name> | ((row: Given<Name>) => Defaults<Name>) = {},
  ) {
    const effects = this.effectsOn(where);
    const rows = batch.map((row) => placed(row, typeof defaults === 'function' ? defaults(row) : defaults));
    const stored = await findStored(
      this.store.db,
      where,
      rows.map(({ values }) => values),
    );
    const byColumns = new Map<string, Change & { action: 'put' }>();
    const added = [];
    for (const row of rows) {
      const key = keyOf(where, row.values);
      const before = stored.get(key);
      const differing = row.given.filter((name) => before?.[name] !== row.values[name]);
      const reported = differing.filter((name) => name !== UNREPORTED);
      const label = effects.nameOf?.(row.values) ?? key;
      if (!before) {
        effects.added.add(label);
        added.push(row);
      } else if (reported.length) {
        effects.changed.add(`${label}: ${reported.join(' ')}`);
        this.requireZeros(row, before, reported);
      } else effects.unchanged++;
      if (before && !differing.length) continue;
      // No other import runs meanwhile, and a new row that someone else has added by then stands.
      const columns = before ? row.given.filter((name) => !(where.key as string[]).includes(name)) : [];
      const change = byColumns.get(columns.join()) ?? { ...where, action: 'put', rows: [], columns };
      change.rows.push(row.values);
      byColumns.set(columns.join(), change);
    }
    await this.requireOneSpelling(where, added);
    for (const change of byColumns.values()) await this.keep(change);
    return rows.map(({ values }) => stored.get(keyOf(where, values)) as Selectable<Tables[Name]> | undefined);
  }

  /** Gives `set` to the stored rows that the file leaves out, or deletes them. Answers how many they are. */
  async withdraw(
    where: Target,
    isLeftOut: (row: Values) => boolean,
    { set, reading = [] }: { set?: Values; reading?: string[] } = {},
  ): Promise<number> {
    // A row with a mistake was not left out.
    this.problems.throwIfAny();
    const { withdrawn, nameOf } = this.effectsOn(where);
    const isDone = (row: Values) => !!set && Object.keys(set).every((name) => row[name] === set[name]);
    for await (const stored of everyStored(this.store.db, where, [...reading, ...Object.keys(set ?? {})])) {
      await this.carryOn();
      const rows = stored.filter((row) => !isDone(row) && isLeftOut(row));
      for (const row of rows) withdrawn.add(nameOf?.(row) ?? keyOf(where, row));
      await this.keep({ ...where, action: 'withdraw', rows, set });
    }
    return withdrawn.count;
  }

  /** The same for the console, where the importer has no findings of its own. */
  tally(): Finding[] {
    const titles = { added: 'Thêm mới', changed: 'Thay đổi', withdrawn: 'Gỡ bỏ' };
    return (['added', 'changed', 'withdrawn'] as const).map((effect) => ({
      title: titles[effect],
      count: [...this.effects.values()].reduce((sum, effects) => sum + effects[effect].count, 0),
      headings: ['Bảng', effect === 'changed' ? 'Mã, và các cột khác đi' : 'Mã'],
      rows: [...this.effects].flatMap(([table, effects]) => effects[effect].first.map((key) => [table, key])),
    }));
  }

  /** A line for each table. */
  describe(): string[] {
    return Array.from(
      this.effects,
      ([table, { added, changed, withdrawn, unchanged }]) =>
        `${table}: new ${added.counted}, changed ${changed.counted}, withdrawn ${withdrawn.counted}, unchanged ${unchanged}.`,
    );
  }
}
