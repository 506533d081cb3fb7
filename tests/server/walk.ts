/** A route counts once for each `type_request` that it takes. */
export const everyCall = (routes) =>
  routes.flatMap((route) =>
    Object.entries(route.actions ?? { '': route.action }).map(([name, action]) => ({
      route,
      name,
      shape: action?.shape,
      label: `${route.path.replace(/\/:.*/, '').split('/').pop()} ${name}`.trim(),
    })),
  );

const tablesOf = new WeakMap();

/** Every row of every table. */
export async function dump(db) {
  if (!tablesOf.has(db)) tablesOf.set(db, await db.introspection.getTables());
  const tables = {};
  for (const { name } of tablesOf.get(db)) {
    tables[name] = (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}
