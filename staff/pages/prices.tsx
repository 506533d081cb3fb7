import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney, groupThousands } from '../../src/contract/rules/money';
import { LONGEST_TYPED as limit } from '../../src/contract/staff';
import {
  dropPriceList,
  exportPriceList,
  listPriceLists,
  savePlan,
  type ListedPlan,
} from '../../src/contract/staff-catalogue';
import { call, useCall } from '../api';
import { placeOf } from '../places';
import { AskButton, type Action } from '../ui/action';
import { Badge } from '../ui/labels';
import { Loaded, Page, Panel } from '../ui/page';
import { Table, type Column } from '../ui/table';

const amountText = (amount: number | null) => (amount ? groupThousands(String(amount)) : '');

const edit = (plan: ListedPlan, isInForce: boolean): Action => ({
  title: `${plan.name}, ${plan.months} tháng`,
  text: isInForce
    ? 'Giá mới có hiệu lực ngay. Khách đang mở trang mua được hỏi lại trước khi trả giá mới.'
    : `Thay đổi này có hiệu lực từ ${formatDateTime(plan.starts_at)}.`,
  fields: [
    { name: 'price', label: 'Giá bán (đồng)', value: amountText(plan.price), limit },
    {
      name: 'list_price',
      label: 'Giá gốc để gạch ngang, nếu có',
      value: amountText(plan.list_price),
      limit,
      optional: true,
    },
    {
      name: 'trial_days',
      label: 'Số ngày dùng thử của cả gói, nếu có',
      value: amountText(plan.trial_days),
      limit,
      optional: true,
    },
  ],
  boxes: [{ name: 'recommended', label: 'Đề xuất thời hạn này', ticked: plan.recommended }],
  confirm: 'Lưu',
  async run(typed) {
    const { starts_at, package_id, months } = plan;
    await call(savePlan, {
      ...{ starts_at, package_id, months, recommended: !!typed('recommended') },
      ...{ price: typed('price'), list_price: typed('list_price'), trial_days: typed('trial_days') },
    });
    return 'Đã lưu gói cước.';
  },
});

const drop = (starts_at: number): Action => ({
  title: `Hủy bảng giá từ ${formatDateTime(starts_at)}?`,
  text: 'Bảng giá trước đó sẽ tiếp tục được áp dụng.',
  confirm: 'Hủy bảng giá',
  danger: true,
  run: () => call(dropPriceList, { starts_at }).then(() => 'Đã hủy bảng giá.'),
});

const columnsOf = (isInForce: boolean): Column<ListedPlan>[] => [
  ['Mã gói', ({ package_id }) => package_id, 'short'],
  ['Gói', ({ name }) => name],
  [
    'Thời hạn',
    ({ months, recommended }) => (
      <>
        {months} tháng {recommended && <Badge tone="good">Đề xuất</Badge>}
      </>
    ),
  ],
  ['Dùng thử', ({ trial_days }) => (trial_days ? `${trial_days} ngày` : '')],
  [
    'Giá gốc',
    ({ list_price, price }) => !!list_price && list_price > price && <s>{formatMoney(list_price)}</s>,
    'number',
  ],
  ['Giá bán', ({ price }) => formatMoney(price), 'number'],
  ['Thao tác', (plan) => <AskButton action={edit(plan, isInForce)}>Sửa</AskButton>, 'buttons'],
];

export function Prices() {
  const lists = useCall(listPriceLists, {}, { live: true });
  return (
    <Page
      title="Bảng giá"
      lead={
        <>
          Để thêm gói, ngừng bán hoặc hẹn ngày đổi giá, hãy tải bảng giá về, sửa rồi{' '}
          <a href={placeOf('imports')}>nhập tệp</a>.
        </>
      }
    >
      <Loaded query={lists}>
        {(all) =>
          all.map(({ starts_at, is_in_force, plans }) => {
            const title = is_in_force ? 'Đang áp dụng' : `Áp dụng từ ${formatDateTime(starts_at)}`;
            return (
              <Panel
                key={starts_at}
                title={title}
                actions={
                  <div className="buttons">
                    <a
                      className="button"
                      download="bang-gia.xlsx"
                      href={`${exportPriceList.path}?starts_at=${starts_at}`}
                    >
                      Tải về để sửa
                    </a>
                    {!is_in_force && <AskButton action={drop(starts_at)}>Hủy bảng giá</AskButton>}
                  </div>
                }
              >
                <Table
                  label={title}
                  empty="Chưa có gói nào đang bán."
                  rows={plans}
                  keyOf={({ package_id, months }) => `${package_id} ${months}`}
                  columns={columnsOf(is_in_force)}
                />
              </Panel>
            );
          })
        }
      </Loaded>
    </Page>
  );
}
