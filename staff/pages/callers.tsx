// Customers who wait for a call or a visit.
import { formatDateTime } from '../../src/contract/rules/dates';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { closeAdvice, listAdvice, listAppointments } from '../../src/contract/staff-queues';
import { dayIn, useAddress } from '../address';
import { call, useToday } from '../api';
import { shiftDay } from '../days';
import { AskButton, type Action } from '../ui/action';
import { VISIT_TABLE } from '../ui/columns';
import { CustomerLink } from '../ui/labels';
import { DayField } from '../ui/day-field';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

const called = (customer_id: string, fullname: string): Action => ({
  title: `Đã gọi ${fullname}`,
  fields: [{ name: 'note', label: 'Ghi chú (không bắt buộc)', limit: LONGEST_TYPED, optional: true }],
  confirm: 'Lưu',
  run: (typed) =>
    call(closeAdvice, { customer_id, note: typed('note') }).then(
      () => `Đã ghi nhận cuộc gọi với ${fullname}.`,
    ),
});

export const Advice = () => (
  <Page title="Yêu cầu tư vấn" lead="Khách đã để lại thông tin và đang chờ được gọi.">
    <PagedTable
      entry={listAdvice}
      request={{}}
      label="Yêu cầu tư vấn"
      empty="Không có khách nào chờ tư vấn."
      keyOf={({ customer_id }) => customer_id}
      columns={[
        ['Khách hàng', ({ customer_id, fullname }) => <CustomerLink id={customer_id} name={fullname} />],
        ['Số điện thoại', ({ phone }) => phone],
        ['Email', ({ email }) => email],
        ['Gửi lúc', ({ created_at }) => formatDateTime(created_at), 'short'],
        [
          'Thao tác',
          ({ customer_id, fullname }) => <AskButton action={called(customer_id, fullname)}>Đã gọi</AskButton>,
          'buttons',
        ],
      ]}
    />
  </Page>
);

export function Appointments() {
  const [address, change] = useAddress();
  const { today } = useToday();
  const day = dayIn(address.day) ?? today;
  const setDay = (chosen: string) => change({ day: chosen });
  return (
    <Page
      title="Lịch hẹn"
      actions={
        <>
          <DayField label="Ngày" day={day} choose={setDay} />
          <button onClick={() => setDay(shiftDay(day, -1))}>Hôm trước</button>
          <button onClick={() => setDay(shiftDay(day, 1))}>Hôm sau</button>
        </>
      }
    >
      <PagedTable {...VISIT_TABLE} entry={listAppointments} request={{ day }} />
    </Page>
  );
}
