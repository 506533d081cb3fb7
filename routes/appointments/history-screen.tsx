import { useState } from 'react';
import {
  Badge,
  Button,
  Card,
  confirm,
  displayDateTime,
  navigate,
  Notice,
  Row,
  Rows,
  Screen,
  useAction,
} from 'telco-webview/kit';
import type { Appointment } from '../../src/contract/appointments';
import { Paged } from '../../src/paging/paged';
import { usePages } from '../../src/paging/use-pages';
import { SideMenu } from '../../src/side-menu/side-menu';
import type { Tone } from '../../src/ui/notice';
import { CALENDAR } from './calendar';
import { cancel, getAppointments } from './calls';

const BADGES = new Map<string, [Tone, string]>([
  ['BOOKED', ['green', 'Đã đặt']],
  ['CANCELLED', ['red', 'Đã hủy']],
  ['PAST', ['grey', 'Đã qua']],
]);

function AppointmentCard({ appointment }: { appointment: Appointment }) {
  const [cancelled, setCancelled] = useState(false);
  const { busy, run } = useAction({ retry: true });
  const badge = BADGES.get(cancelled ? 'CANCELLED' : appointment.status);
  const when = displayDateTime(appointment.starts_at);

  async function askToCancel() {
    if (
      await confirm({
        message: `Quý khách muốn hủy lịch hẹn ngày ${when}?`,
        ok: 'Hủy lịch',
        cancel: 'Giữ lịch',
      })
    )
      run(() => cancel(appointment.id).then(() => setCancelled(true)));
  }
  return (
    <Card title={appointment.service}>
      <Rows>
        <Row label="Trạng thái">{badge && <Badge tone={badge[0]}>{badge[1]}</Badge>}</Row>
        <Row label="Thời gian">{when}</Row>
        <Row label="Mã lịch hẹn">{appointment.id}</Row>
        <Row label="Họ và tên">{appointment.fullname}</Row>
        <Row label="Số điện thoại">{appointment.phone}</Row>
        <Row label="Địa chỉ">{appointment.address}</Row>
        {appointment.note && <Row label="Ghi chú">{appointment.note}</Row>}
      </Rows>
      {appointment.can_cancel && !cancelled && (
        <Button kind="secondary" busy={busy} onClick={() => void askToCancel()}>
          Hủy lịch hẹn
        </Button>
      )}
    </Card>
  );
}

export const HistoryScreen = () => (
  <Screen
    title="Lịch sử đặt hẹn"
    actions={<SideMenu />}
    footer={<Button onClick={() => navigate('/datlich')}>Đặt lịch mới</Button>}
  >
    <Paged
      of={usePages(getAppointments)}
      skeleton={[19, 19]}
      empty={<Notice title="Quý khách chưa có lịch hẹn nào" icon={CALENDAR} />}
    >
      {(items) => items.map((item) => <AppointmentCard key={item.id} appointment={item} />)}
    </Paged>
  </Screen>
);
