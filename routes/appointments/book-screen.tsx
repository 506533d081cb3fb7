import { Await, Button, Callout, Card, navigate, Notice, Screen, TextField } from 'telco-webview/kit';
import { isOn } from '../../src/config/settings';
import { SideMenu } from '../../src/side-menu/side-menu';
import { CALENDAR, dayTitle } from './calendar';
import { Picker } from './picker';
import { CONTACT_FIELDS, useBooking } from './use-booking';

type BookingState = ReturnType<typeof useBooking>;

const DayAndTime = ({ form, serviceId, days, times, submitted, change }: BookingState) => (
  <Await of={days} skeleton={[4.45, 4.45]}>
    {(open) =>
      serviceId && !open.length ? (
        <Callout tone="orange">Dịch vụ này đã kín lịch. Quý khách vui lòng quay lại sau.</Callout>
      ) : (
        <>
          <Picker
            label="Ngày hẹn"
            options={open.map(({ date }) => ({ id: date, title: dayTitle(date) }))}
            value={form.date}
            submitted={submitted}
            onChoose={(date) => change({ date })}
          />
          <Picker
            label="Giờ hẹn"
            options={times.map((time) => ({ id: time, title: time }))}
            value={form.time}
            submitted={submitted}
            onChoose={(time) => change({ time })}
          />
        </>
      )
    }
  </Await>
);

const noServices = (
  <Notice
    title="Hiện chưa có dịch vụ nhận lịch hẹn"
    icon={CALENDAR}
    action={isOn('care') && <Button onClick={() => navigate('/contact')}>Liên hệ hỗ trợ</Button>}
  />
);

export function BookScreen() {
  const booking = useBooking();
  const { form, services, serviceId, days, submitted, busy, change, submit } = booking;
  const footer = !!services.data?.length && (
    <Button busy={busy} disabled={!!serviceId && !days.data?.length} onClick={submit}>
      Đặt lịch
    </Button>
  );
  return (
    <Screen title="Đặt lịch hẹn" actions={<SideMenu />} footer={footer}>
      <Await of={services} skeleton={[19, 27]}>
        {(offered) =>
          offered.length ? (
            <>
              <Card title="Dịch vụ và thời gian">
                <Picker
                  label="Dịch vụ"
                  options={offered.map(({ id, title, description }) => ({ id, title, detail: description }))}
                  value={form.service_id}
                  submitted={submitted}
                  onChoose={(service_id) => change({ service_id })}
                />
                <DayAndTime {...booking} />
              </Card>
              <Card title="Thông tin liên hệ">
                {CONTACT_FIELDS.map(({ name, ...field }) => (
                  <TextField
                    {...field}
                    value={form[name]}
                    submitted={submitted}
                    onChange={(value) => change({ [name]: value })}
                  />
                ))}
              </Card>
            </>
          ) : (
            noServices
          )
        }
      </Await>
    </Screen>
  );
}
