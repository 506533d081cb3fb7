import { code, CUSTOMER_HEADINGS, oneOf } from '../../platform/imports/cells';
import { target, type Importer } from '../../platform/imports/plan';
import { column, Table } from '../../platform/imports/table';

const COLUMNS = {
  customer_id: column(code, ...CUSTOMER_HEADINGS),
  status: column(oneOf({ active: ['đang hoạt động', 'hoạt động'], suspended: ['tạm ngưng'] }), 'trạng thái'),
};

export const importCollaborators: Importer = {
  summary: 'Admits customers to the collaborator area, or suspends them.',
  async plan(plan) {
    const counts = { active: 0, suspended: 0 };
    for await (const rows of new Table(plan, COLUMNS).batches()) {
      const collaborators = rows.map(({ place, customer_id, status }) => {
        plan.problems.requireFirst(place, `customer ${customer_id}`);
        counts[status]++;
        return { customer_id, status, created_at: plan.store.now };
      });
      await plan.put(target('collaborators', 'customer_id'), collaborators, ['status']);
    }
    return `Imported collaborators: ${counts.active} active, ${counts.suspended} suspended.`;
  },
};
