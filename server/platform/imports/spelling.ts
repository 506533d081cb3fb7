// A spreadsheet drops a code's leading zeros, and people change its letter case. Either would make a second record.
import { sql, type Expression } from 'kysely';

/** What two spellings of one code have in common. Migration 097 indexes this expression. */
export const spelling = (code: Expression<unknown>) => sql<string>`ltrim(upper(${code}), '0')`;

export const withoutZeros = (code: string) => code.replace(/^0+/, '');

/** The same for an imported code, which is ASCII. */
export const spellingOf = (code: string) => withoutZeros(code.toUpperCase());
