import { setTimeout as pause } from 'node:timers/promises';
import type { Statement } from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { BoundedMap } from '../bounded-map';
import type { Lanes } from './dialect';
import { isBusy } from './faults';
import { Sqlite } from './sqlite-driver';

const KEPT_STATEMENTS = 500;
const WRITE_WAIT_LIMIT_MS = 5000;
const RETRY_MS = 5;

function connect(path: string) {
  const database = new Sqlite(path);
  database.pragma('journal_mode = WAL');
  // An acknowledged payment must outlive a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  const statements = new BoundedMap<string, Statement>(KEPT_STATEMENTS);
  const prepare = (text: string) => statements.get(text) ?? statements.keep(text, database.prepare(text));
  return { database, prepare };
}

function run<Row>(statement: Statement, { parameters }: CompiledQuery): QueryResult<Row> {
  if (statement.reader) return { rows: statement.all(parameters) as Row[] };
  const { changes, lastInsertRowid } = statement.run(parameters);
  return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
}

/**
 * Kysely's own driver has one connection, on which a write that waits for another process stops the event loop.
 * Here reads have a connection of their own, and writers take turns and wait on a timer.
 */
class SqliteFile {
  readonly writer;
  /** A database in memory cannot be opened twice. */
  readonly reader;
  private writing = false;
  private readonly waiting = { ordinary: [] as (() => void)[], reserved: [] as (() => void)[] };

  constructor(path: string) {
    this.writer = connect(path);
    this.writer.database.pragma('busy_timeout = 0');
    this.reader = this.writer.database.memory ? undefined : connect(path);
  }

  /** Waits for its turn, and runs `query` once no other process is writing. `endTurn` must follow if it succeeds. */
  async startTurn<Row>(lane: keyof Lanes, query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = performance.now() + WRITE_WAIT_LIMIT_MS;
    if (this.writing) await new Promise<void>((resolve) => this.waiting[lane].push(resolve));
    this.writing = true;
    for (;;) {
      try {
        return run(this.writer.prepare(query.sql), query);
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) {
          this.endTurn();
          throw error;
        }
      }
      await pause(RETRY_MS);
    }
  }

  endTurn() {
    const next = this.waiting.reserved.shift() ?? this.waiting.ordinary.shift();
    if (next) next();
    else this.writing = false;
  }

  close() {
    this.reader?.database.close();
    this.writer.database.close();
  }
}

/** What Kysely holds for one statement or one transaction. */
class Session implements DatabaseConnection {
  private inTransaction = false;

  constructor(
    private readonly file: SqliteFile,
    private readonly lane: keyof Lanes,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { file } = this;
    if (this.inTransaction) {
      // SQLite ends a transaction by itself on a full disk. What follows must not be stored without the rest.
      if (!file.writer.database.inTransaction) throw new Error('The transaction has been rolled back');
      return run(file.writer.prepare(query.sql), query);
    }
    const statement = file.reader?.prepare(query.sql);
    if (statement?.reader && statement.readonly) return run(statement, query);
    const result = await file.startTurn<Row>(this.lane, query);
    file.endTurn();
    return result;
  }

  streamQuery(): never {
    throw new Error('Rows are read page by page, never streamed');
  }

  /**
   * Takes the write lock at the start. A deferred transaction that reads and then writes would fail at once if an
   * import wrote in between.
   */
  async begin() {
    await this.file.startTurn(this.lane, CompiledQuery.raw('begin immediate'));
    this.inTransaction = true;
  }

  /** Rolls back whatever has not been committed. */
  end() {
    if (!this.inTransaction) return;
    this.inTransaction = false;
    try {
      if (this.file.writer.database.inTransaction) this.file.writer.prepare('rollback').run();
    } finally {
      this.file.endTurn();
    }
  }
}

function dialectOn(file: SqliteFile, lane: keyof Lanes): Dialect {
  const driver: Driver = {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new Session(file, lane)),
    beginTransaction: (session: Session) => session.begin(),
    async commitTransaction(session: Session) {
      await session.executeQuery(CompiledQuery.raw('commit'));
      session.end();
    },
    rollbackTransaction: (session: Session) => Promise.resolve(session.end()),
    releaseConnection: (session: Session) => Promise.resolve(session.end()),
    destroy: () => Promise.resolve(file.close()),
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

export function sqliteLanes(path: string): Lanes {
  const file = new SqliteFile(path);
  return { ordinary: dialectOn(file, 'ordinary'), reserved: dialectOn(file, 'reserved') };
}
