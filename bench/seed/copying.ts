// SQL that copies rows on either database. In it, `o` is the original row and `c` its copy.
import type { Database } from "../database.ts";

/** Above the rows that are copied. */
export const firstRow = 10_000;

export const dialects = {
  sqlite: {
    begin: "PRAGMA journal_mode = off; PRAGMA synchronous = off; PRAGMA cache_size = -1000000; BEGIN;",
    end: "COMMIT; PRAGMA journal_mode = wal;",
    passIds: (_table: string) => "",
    newId: "replace(replace(replace(replace(lower(hex(randomblob(10))), '0', 'w'), '1', 'x'), '8', 'y'), '9', 'z')",
    bytes: (text: string) => `CAST(${text} AS blob)`,
    columns: (table: string) => `SELECT name FROM pragma_table_info('${table}')`,
  },
  postgres: {
    // Skipping the checks of foreign keys saves minutes, but only a superuser may.
    begin: `SET work_mem = '256MB'; DO $$ BEGIN SET session_replication_role = replica;
      EXCEPTION WHEN insufficient_privilege THEN NULL; END $$; BEGIN;`,
    end: "COMMIT; VACUUM ANALYZE;",
    passIds: (table: string) => `SELECT setval(pg_get_serial_sequence('${table}', 'id'), max(id)) FROM ${table};`,
    newId: "translate(left(md5(random()::text), 20), '0189', 'wxyz')",
    bytes: (text: string) => `convert_to(${text}, 'UTF8')`,
    columns: (table: string) =>
      `SELECT column_name FROM information_schema.columns WHERE table_schema = current_schema AND table_name = '${table}'`,
  },
};

export const counting = (upTo: number) =>
  `WITH RECURSIVE counter(n) AS (SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ${upTo})`;

/** Its result copies each column of a table, unless `changes` gives it a value. An id is otherwise left to the database. */
export const copier =
  (database: Database) => async (table: string, changes: Record<string, string>, source: string) => {
    const names = (await database.run(dialects[database.dialect].columns(table))).filter(
      (name) => name !== "id" || changes.id,
    );
    const values = names.map((name) => changes[name] ?? `o."${name}"`);
    return `INSERT INTO ${table} ("${names.join('", "')}") SELECT ${values.join(", ")} FROM ${source};`;
  };
