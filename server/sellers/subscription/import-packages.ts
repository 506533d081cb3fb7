import { INVOICE_COLUMNS } from '../../orders/vat';
import { money, whole, words, PRICE_HEADINGS } from '../../platform/imports/cells';
import { target, type Importer } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { clearableColumn, column, optionalColumn } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

export const PACKAGE_COLUMNS = {
  package_id: column(whole(1), 'SubServiceId', 'mã gói'),
  name: column(words(), 'package name', 'SubServiceName', 'tên gói'),
  devices: column(whole(1, 10_000), 'số thiết bị'),
  months: column(whole(1, 120), 'PrePaid', 'số tháng'),
  price: column(money, 'PriceVAT', 'giá cước', ...PRICE_HEADINGS),
  title: clearableColumn(words(), 'tên gói cước'),
  service_id: optionalColumn(whole(0)),
  type_id: optionalColumn(whole(0), 'SubServiceTypeId'),
  ...INVOICE_COLUMNS,
};

const PLANS = target('plans', 'package_id', 'months');

export const importPackages: Importer = {
  summary: 'The whole price list, a row for each plan. A package left out is withdrawn.',
  async plan(plan) {
    const { problems } = plan;
    const planName = (id: unknown, months: unknown) =>
      `the ${String(months)}-month plan of package ${String(id)}`;
    const counts = { packages: 0, plans: 0 };
    for await (const rows of readTable(plan, PACKAGE_COLUMNS)) {
      const packages = rows.flatMap(
        ({ place, package_id: id, name, devices, months, service_id, type_id, unit, vat_rate }) => {
          problems.requireFirst(place, planName(id, months));
          const entry = { id, name, devices, service_id, type_id, unit, vat_rate };
          return problems.requireSame(place, `package ${id}`, entry) ? [entry] : [];
        },
      );
      await plan.put(target('packages', 'id'), packages, {
        service_id: 0,
        type_id: 0,
        unit: '',
        vat_rate: '',
      });
      await plan.put(
        PLANS,
        rows.map(({ package_id, months, price, title }) => ({ package_id, months, price, title })),
        ({ months }) => ({ title: `${String(months)} tháng` }),
      );
      counts.packages += packages.length;
      counts.plans += rows.length;
    }
    const withdrawn = new Mentions();
    await plan.withdraw(PLANS, ({ package_id, months }) => {
      // Only the first plan of a package that the file lacks finds it unmentioned.
      if (!problems.earlier('', `package ${String(package_id)}`)) withdrawn.add(String(package_id));
      return !problems.cameUp(planName(package_id, months));
    });
    const warning = withdrawn.count ? ` Withdrawn: ${withdrawn.names}.` : '';
    return `Imported packages: ${counts.packages}, plans: ${counts.plans}.${warning}`;
  },
};
