import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from 'kysely';
import { BoundedMap } from '../bounded-map';

const KEPT_STATEMENTS = 500;

/** A deferred transaction that reads and then writes fails at once if an import wrote in between. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Kysely assumes otherwise, which would leave half a migration behind after a crash. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

function open(file: string): SqliteDatabase {
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // An acknowledged payment must outlive a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  const statements = new BoundedMap<string, Sqlite.Statement>(KEPT_STATEMENTS);
  return {
    close: () => database.close(),
    prepare: (text) => statements.get(text) ?? statements.keep(text, database.prepare(text)),
  };
}

export function sqliteDialect(file: string): Dialect {
  const config = { database: open(file) };
  const standard = new SqliteDialect(config);
  return {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => standard.createQueryCompiler(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}
