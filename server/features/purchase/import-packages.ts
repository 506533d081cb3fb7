import type { Importer } from '../../feature';
import { inBatches } from '../../import/batches';
import { money, whole, words } from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';

const COLUMNS = {
  package_id: column(whole(1), 'SubServiceId', 'mã gói'),
  name: column(words(), 'package name', 'SubServiceName', 'tên gói'),
  devices: column(whole(1, 10_000), 'số thiết bị'),
  months: column(whole(1, 120), 'PrePaid', 'số tháng'),
  price: column(money, 'PriceVAT', 'giá'),
  title: optionalColumn(words(), 'tên gói cước'),
  service_id: optionalColumn(whole(0)),
  type_id: optionalColumn(whole(0), 'SubServiceTypeId'),
};

export const importPackages: Importer = {
  summary: 'The whole price list, a row for each plan. A package left out is withdrawn.',
  async load(file, { db }) {
    const { rows, problems, note } = readTable(decodeText(file), COLUMNS);
    const packages = rows.flatMap(
      ({ place, package_id: id, name, devices, months, service_id = 0, type_id = 0 }) => {
        problems.requireFirst(place, `the ${months}-month plan of package ${id}`);
        const entry = { id, name, devices, service_id, type_id };
        return problems.requireSame(place, `package ${id}`, JSON.stringify(entry)) ? [entry] : [];
      },
    );
    problems.throwIfAny();

    for (const entry of packages) {
      await db
        .insertInto('packages')
        .values(entry)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(entry))
        .execute();
    }
    const before = await db.deleteFrom('plans').returning('package_id').execute();
    const plans = rows.map(({ package_id, months, price, title = `${months} tháng` }) => ({
      package_id,
      months,
      price,
      title,
    }));
    await inBatches(plans, (batch) => db.insertInto('plans').values(batch).execute());
    const withdrawn = new Set(before.map(({ package_id }) => package_id));
    for (const { id } of packages) withdrawn.delete(id);
    const warning = withdrawn.size ? ` Withdrawn: ${[...withdrawn].join(', ')}.` : '';
    return `Imported packages: ${packages.length}, plans: ${plans.length}.${warning}${note}`;
  },
};
