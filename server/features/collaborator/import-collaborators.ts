import { code, CUSTOMER_HEADINGS, oneOf, STATUS_HEADINGS } from '../../platform/imports/cells';
import { target, type Importer } from '../../platform/imports/plan';
import { column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

const COLUMNS = {
  customer_id: column(code, ...CUSTOMER_HEADINGS),
  status: column(
    oneOf({ active: ['đang hoạt động', 'hoạt động'], suspended: ['tạm ngưng'] }),
    ...STATUS_HEADINGS,
  ),
};

export const importCollaborators: Importer = {
  summary: 'Admits customers to the collaborator area, or suspends them.',
  async plan(plan) {
    const counts = { active: 0, suspended: 0 };
    for await (const rows of readTable(plan, COLUMNS)) {
      const collaborators = rows.map(({ place, customer_id, status }) => {
        plan.problems.requireFirst(place, `customer ${customer_id}`);
        counts[status]++;
        return { place, customer_id, status };
      });
      await plan.put(target('collaborators', 'customer_id'), collaborators, { created_at: plan.store.now });
    }
    return `Imported collaborators: ${counts.active} active, ${counts.suspended} suspended.`;
  },
};
