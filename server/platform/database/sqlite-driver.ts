import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';

const require = createRequire(import.meta.url);

/**
 * Version 13 holds ready binaries, but crashes a Node without Node-API 10, which came with 22.14.
 * Version 12.9 is the last for which a binary for Node 20 can be downloaded.
 */
export const Sqlite = (
  Number(process.versions.napi) >= 10 ? require('better-sqlite3') : require('better-sqlite3-node20')
) as typeof BetterSqlite;
