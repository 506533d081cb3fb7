import { formatDateTime } from '../../../src/contract/rules/dates';
import { INVOICE_COLUMNS } from '../../orders/vat';
import { money, oneOf, whole, words, PRICE_HEADINGS, START_HEADINGS } from '../../platform/imports/cells';
import { BATCH_ROWS } from '../../platform/imports/changes';
import { clearableColumn, column, optionalColumn, type Row } from '../../platform/imports/columns';
import { moment } from '../../platform/imports/date-cells';
import { target, type Importer, type Plan } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { readTable } from '../../platform/imports/table';
import { OperatorError } from '../../platform/operator-error';
import { findingsOf, twinIn, withdrawnBy, type NamedPlan, type Replacement } from './price-changes';
import { laterLists, listInForce, LONGEST_TRIAL, plansAt } from './price-list';

const yesOrNo = oneOf({ yes: ['y', '1', 'true', 'x', 'có'], no: ['n', '0', 'false', 'không'] });

export const PACKAGE_COLUMNS = {
  package_id: column(whole(1), 'SubServiceId', 'mã gói'),
  name: column(words(), 'package name', 'SubServiceName', 'tên gói'),
  devices: column(whole(1, 10_000), 'số thiết bị'),
  months: column(whole(1, 120), 'PrePaid', 'số tháng'),
  price: column(money, 'PriceVAT', 'giá cước', ...PRICE_HEADINGS),
  title: clearableColumn(words(), 'tên gói cước'),
  service_id: optionalColumn(whole(0)),
  type_id: optionalColumn(whole(0), 'SubServiceTypeId'),
  starts_at: optionalColumn(moment, ...START_HEADINGS),
  list_price: clearableColumn(money, 'giá gốc', 'giá niêm yết'),
  recommended: clearableColumn((text) => (yesOrNo(text) === 'yes' ? 1 : 0), 'đề xuất', 'khuyên dùng'),
  trial_days: clearableColumn(whole(0, LONGEST_TRIAL), 'số ngày dùng thử', 'dùng thử'),
  ...INVOICE_COLUMNS,
};
type PlanLine = Row<typeof PACKAGE_COLUMNS>;

/** A list is judged as a whole, and phones download it. */
const MOST_PLANS = 2000;
const PLANS = target('plans', 'starts_at', 'package_id', 'months');

const from = (start: unknown) => (start ? ` from ${formatDateTime(Number(start))}` : '');

const planName = (start: unknown, id: unknown, months: unknown) =>
  `the ${String(months)}-month plan of package ${String(id)}${from(start)}`;

/** Plans the packages themselves, and gives the file's rows by the start of their list. */
async function readLists(plan: Plan, inForce: number) {
  const { problems } = plan;
  const lists = new Map<number, PlanLine[]>();
  const renamed = new Mentions();
  const counts = { packages: 0, plans: 0 };
  for await (const rows of readTable(plan, PACKAGE_COLUMNS)) {
    if ((counts.plans += rows.length) > MOST_PLANS)
      throw new OperatorError(`  The file has more than the limit of ${MOST_PLANS} plans.`);
    const packages = rows.flatMap((row) => {
      const { place, package_id: id, name, devices, months, service_id, type_id, unit, vat_rate } = row;
      const start = row.starts_at ?? inForce;
      problems.requireFirst(place, planName(start, id, months));
      lists.set(start, [...(lists.get(start) ?? []), row]);
      const entry = { id, name, devices, service_id, type_id, unit, vat_rate };
      return problems.requireSame(place, `package ${id}`, entry) ? [entry] : [];
    });
    const defaults = { service_id: 0, type_id: 0, unit: '', vat_rate: '' };
    const stored = await plan.put(target('packages', 'id'), packages, defaults);
    packages.forEach(({ id, name, devices }, at) => {
      if (stored[at] && (stored[at].name !== name || stored[at].devices !== devices)) renamed.add(String(id));
    });
    counts.packages += packages.length;
  }
  if (renamed.count && [...lists.keys()].every((start) => start > plan.store.now))
    plan.notes.push(`A name or a number of devices has no date, so these change at once: ${renamed.names}.`);
  return { lists, counts };
}

/** An empty cell keeps what the same list has stored. A trial and a recommendation are said once for a package. */
function completed(
  { problems }: Plan,
  starts_at: number,
  lines: PlanLine[],
  stored: NamedPlan[],
): NamedPlan[] {
  return lines.map((line) => {
    const { place, package_id, name, months, price } = line;
    const old = twinIn(stored, line);
    const siblings = lines.filter((other) => other.package_id === package_id);
    const favourite = siblings.find(({ recommended }) => recommended);
    const trial =
      siblings.find(({ trial_days }) => trial_days) ??
      siblings.find(({ trial_days }) => trial_days !== undefined);
    if (line.recommended && favourite !== line)
      problems.add(
        place,
        `package ${package_id} already has a recommended plan in ${String(favourite?.place)}`,
      );
    if (line.trial_days && line.trial_days !== trial?.trial_days)
      problems.add(place, `package ${package_id} has other trial_days in ${String(trial?.place)}`);
    if (line.list_price && line.list_price < price) problems.add(place, 'list_price is below price');
    const { title = old?.title, list_price = old?.list_price, recommended = old?.recommended } = line;
    return {
      ...{ starts_at, package_id, name, months, price },
      title: title ?? `${months} tháng`,
      list_price: list_price ?? null,
      recommended: (favourite ? favourite === line : recommended) ? 1 : 0,
      trial_days: (trial ?? stored.find((other) => other.package_id === package_id))?.trial_days ?? 0,
    };
  });
}

export const importPackages: Importer = {
  summary:
    'The whole price list, now or from starts_at: a row for each plan. A package left out is withdrawn.',
  async plan(plan) {
    const { db, now } = plan.store;
    const storedAt = (at: number) =>
      plansAt(db, at).selectAll('plans').select('name').orderBy('id').execute();
    const [inForce, later] = [await listInForce(plan.store), await laterLists(plan.store)];
    const { lists, counts } = await readLists(plan, inForce);
    plan.effectsOn(PLANS).nameOf = (row) =>
      `${String(row.package_id)} for ${String(row.months)} months${from(row.starts_at)}`;
    const starts = [...new Set([inForce, ...later, ...lists.keys()])].sort((a, b) => a - b);
    const current = starts.findLast((start) => start <= now) ?? inForce;
    const replacements: Replacement[] = [];
    let previous = await storedAt(now);
    for (const start of starts) {
      const lines = lists.get(start);
      const stored = (await storedAt(start)).filter(({ starts_at }) => starts_at === start);
      const after = lines ? completed(plan, start, lines, stored) : stored;
      for (let at = 0; lines && at < after.length; at += BATCH_ROWS)
        await plan.put(
          PLANS,
          after.slice(at, at + BATCH_ROWS).map((row) => ({ ...row, name: undefined })),
        );
      const date = formatDateTime(start);
      if (start > now)
        plan.notes.push(lines ? `A list starts on ${date}.` : `The stored list of ${date} still follows.`);
      else if (lines && start < current)
        plan.notes.push(
          `The list ${start ? `of ${date}` : 'without a date'} is not in force, since a later one has started.`,
        );
      if (start < current) continue;
      if (lines) replacements.push({ from: start > now ? start : undefined, before: previous, after });
      previous = after;
    }
    await plan.withdraw(
      PLANS,
      ({ starts_at, package_id, months }) =>
        lists.has(Number(starts_at)) && !plan.problems.cameUp(planName(starts_at, package_id, months)),
    );
    plan.findings.push(...findingsOf(replacements));
    const warnings = replacements.map((replacement) => {
      const withdrawn = new Mentions();
      for (const id of withdrawnBy(replacement)) withdrawn.add(String(id));
      return withdrawn.count ? ` Withdrawn${from(replacement.from)}: ${withdrawn.names}.` : '';
    });
    return `Imported packages: ${counts.packages}, plans: ${counts.plans}.${warnings.join('')}`;
  },
};
