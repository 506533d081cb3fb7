import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney, groupThousands } from '../../src/contract/rules/money';
import { TEXT_LIMIT } from '../../src/contract/rules/words';
import { LONGEST_TYPED as limit } from '../../src/contract/staff';
import { listAllCodes, saveCode, type ListedCode } from '../../src/contract/staff-catalogue';
import { useAddress } from '../address';
import { call, useAreas } from '../api';
import { AskButton, typedIn, type Action, type Field } from '../ui/action';
import { Badge, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable, type Column } from '../ui/table';

const SELLERS = { subscription: 'Gói dịch vụ', shop: 'Cửa hàng' };
const TYPES = { promotion: 'Khuyến mãi: mọi khách đều thấy', voucher: 'Phiếu giảm giá: phải có mã' };
const STATES = {
  waiting: <Badge tone="warn">Chưa bắt đầu</Badge>,
  running: <Badge tone="good">Đang chạy</Badge>,
  spent: <Badge tone="plain">Hết lượt</Badge>,
  expired: <Badge tone="plain">Hết hạn</Badge>,
};

const figure = (value: number | null | undefined) => (value == null ? '' : groupThousands(String(value)));
/** A first day starts at 00:00 and a last day ends at 23:59, so those times are left out. */
const dateText = (time: number | null | undefined, usual: string) =>
  time ? formatDateTime(time).replace(` ${usual}`, '') : '';

/** Those that a code can be given: the ones that are on, and the one that it has. */
function useSellers(known?: ListedCode) {
  const { isOn } = useAreas();
  const isOffered = (seller: string) =>
    seller === known?.applies_to || isOn(seller === 'shop' ? 'shop' : 'purchase');
  return Object.fromEntries(Object.entries(SELLERS).filter(([seller]) => isOffered(seller)));
}

function fieldsOf(sellers: Record<string, string>, known?: ListedCode): Field[] {
  const optional = (name: string, label: string, value: string) => ({
    name,
    label,
    value,
    limit,
    optional: true,
  });
  return [
    ...(known ? [] : [{ name: 'code', label: 'Mã', limit }]),
    { name: 'title', label: 'Tên chương trình', value: known?.title, limit: TEXT_LIMIT },
    { name: 'applies_to', label: 'Áp dụng cho', value: known?.applies_to, options: sellers },
    { name: 'type', label: 'Loại', value: known?.type, options: TYPES },
    optional(
      'percent',
      'Phần trăm, nếu giảm theo tỉ lệ',
      known && known.percent < 100 ? figure(known.percent) : '',
    ),
    { name: 'amount', label: 'Mức giảm tối đa (đồng)', value: figure(known?.amount), limit },
    optional('min_subtotal', 'Đơn tối thiểu (đồng), nếu có', figure(known?.min_subtotal || null)),
    optional('max_uses', 'Số lượt, nếu giới hạn', figure(known?.max_uses)),
    optional('starts_at', 'Từ ngày (ngày/tháng/năm)', dateText(known?.starts_at, '00:00')),
    optional('expires_at', 'Đến hết ngày (ngày/tháng/năm)', dateText(known?.expires_at, '23:59')),
  ];
}

const edit = (sellers: Record<string, string>, known?: ListedCode): Action => ({
  title: known ? `Sửa mã ${known.code}` : 'Thêm mã',
  text: 'Mỗi khách dùng một mã được một lần. Đơn đã đặt giữ nguyên mức giảm cũ.',
  fields: fieldsOf(sellers, known),
  confirm: 'Lưu',
  async run(typed) {
    await call(saveCode, {
      ...{ is_new: !known, code: known?.code ?? typed('code'), title: typed('title') },
      ...{
        type: typed('type') as ListedCode['type'],
        applies_to: typed('applies_to') as ListedCode['applies_to'],
      },
      ...{ percent: typed('percent'), amount: typed('amount'), min_subtotal: typed('min_subtotal') },
      ...{ max_uses: typed('max_uses'), starts_at: typed('starts_at'), expires_at: typed('expires_at') },
    });
    return 'Đã lưu mã.';
  },
});

const EditButton = ({ code }: { code: ListedCode }) => (
  <AskButton action={edit(useSellers(code), code)}>Sửa</AskButton>
);

const COLUMNS: Column<ListedCode>[] = [
  ['Mã', ({ code, title }) => <TwoLines below={title}>{code}</TwoLines>],
  [
    'Áp dụng cho',
    ({ applies_to, merchant_id, customer_id }) => (
      <TwoLines
        below={[merchant_id, customer_id && `Riêng khách ${customer_id}`].filter(Boolean).join(' · ')}
      >
        {SELLERS[applies_to]}
      </TwoLines>
    ),
  ],
  [
    'Mức giảm',
    ({ percent, amount, min_subtotal }) => (
      <TwoLines below={min_subtotal ? `Đơn từ ${formatMoney(min_subtotal)}` : ''}>
        {percent < 100 && `${percent}%, tối đa `}
        {formatMoney(amount)}
      </TwoLines>
    ),
  ],
  [
    'Trạng thái',
    ({ state, starts_at, expires_at }) => (
      <TwoLines
        below={[
          starts_at && `Từ ${dateText(starts_at, '00:00')}`,
          expires_at && `Đến ${dateText(expires_at, '23:59')}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      >
        {STATES[state]}
      </TwoLines>
    ),
  ],
  [
    'Đã dùng',
    ({ uses, max_uses }) => figure(uses) + (max_uses === null ? '' : ` / ${figure(max_uses)}`),
    'number',
  ],
  ['Thao tác', (code) => <EditButton code={code} />, 'buttons'],
];

export function Codes() {
  const [{ code: query = '' }, change] = useAddress();
  return (
    <Page
      title="Mã giảm giá"
      lead="Phiếu dành riêng cho một khách chỉ hiện khi tìm theo mã."
      actions={
        <AskButton primary action={edit(useSellers())}>
          Thêm mã
        </AskButton>
      }
    >
      <form
        className="filters stacked"
        onSubmit={(event) => {
          event.preventDefault();
          change({ code: typedIn(event.currentTarget)('code').trim(), page: '' });
        }}
      >
        <label>
          Mã bắt đầu bằng
          <input name="code" type="search" defaultValue={query} maxLength={limit} />
        </label>
        <button>Tìm mã</button>
      </form>
      <PagedTable
        entry={listAllCodes}
        request={{ query: query.slice(0, limit) }}
        label="Mã giảm giá"
        empty={query ? 'Không có mã nào bắt đầu như vậy.' : 'Chưa có mã nào.'}
        keyOf={({ code }) => code}
        columns={COLUMNS}
      />
    </Page>
  );
}
