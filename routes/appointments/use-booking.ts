import { useRef, useState } from 'react';
import {
  draftSlot,
  focusFirstError,
  fullName,
  isFailure,
  navigate,
  note,
  phone,
  problemWith,
  showToast,
  useAction,
  useLoad,
  userPhone,
} from 'telco-webview/kit';
import { unansweredRequest } from '../../src/checkout/unanswered';
import { TIMINGS } from '../../src/config/timings';
import { Booking, type OpenDay } from '../../src/contract/appointments';
import { address } from '../../src/fields/text-kinds';
import { uuid } from '../../src/format/uuid';
import { customer, device } from '../../src/session/store';
import { book, getOpenDays, getServices } from './calls';

export const CONTACT_FIELDS = [
  { name: 'fullname', label: 'Họ và tên', kind: fullName, required: true },
  { name: 'phone', label: 'Số điện thoại', kind: phone, required: true },
  { name: 'address', label: 'Địa chỉ', kind: { ...address, multiline: true }, required: true },
  { name: 'note', label: 'Ghi chú', kind: note, required: false, placeholder: 'Không bắt buộc' },
] as const;

const draft = draftSlot('appointment', Booking);

const blankBooking = () =>
  Booking.create({
    fullname: device.value?.fullname || customer.value?.fullname,
    phone: userPhone.value,
    address: customer.value?.address,
  });

/** The booking form's state. What was typed outlives a reload, a refusal and a fault. */
export function useBooking() {
  const [edited, setEdited] = useState(() => draft.read());
  const [submitted, setSubmitted] = useState(false);
  // Until the first edit the form follows the customer's details, which may arrive late.
  const form = edited ?? blankBooking();
  const services = useLoad(getServices);
  // A draft may name a service that has been withdrawn since.
  const serviceId = services.data?.find(({ id }) => id === form.service_id)?.id;
  const loadDays = async (): Promise<OpenDay[]> => (serviceId ? getOpenDays(serviceId) : []);
  const days = useLoad(loadDays, serviceId, { stay: true });
  const times = days.data?.find(({ date }) => date === form.date)?.times ?? [];
  const { busy, run } = useAction({ retry: true });
  // The same booking keeps its key, so a retry after a lost answer gets that answer.
  const key = useRef('');

  function change(changes: Partial<Booking>) {
    key.current = '';
    draft.write({ ...form, ...changes });
    setEdited({ ...form, ...changes });
  }

  async function send(isCurrent: () => boolean) {
    const unanswered = unansweredRequest('appointment');
    const subject = `${form.service_id} ${form.date} ${form.time}`;
    const wording = {
      noun: 'Yêu cầu đặt lịch',
      list: '/lichsu',
      look: 'Xem các lịch hẹn',
      insist: 'Vẫn đặt lịch này',
    };
    if (!(await unanswered.allows(subject, wording))) return;
    const booking = { ...form };
    for (const { name, kind } of CONTACT_FIELDS) booking[name] = kind.clean(form[name]);
    await unanswered
      .send(subject, () => book(booking, (key.current ||= uuid())))
      .catch((error: unknown) => {
        if (isFailure(error, 'refused')) days.reload();
        throw error;
      });
    draft.clear();
    showToast('Đặt lịch hẹn thành công', TIMINGS.copyToast);
    if (isCurrent()) navigate('/lichsu', true);
  }

  function submit() {
    setSubmitted(true);
    const wrong = CONTACT_FIELDS.some(({ name, kind, required }) => problemWith(kind, form[name], required));
    if (wrong || !times.includes(form.time)) focusFirstError();
    else run(send);
  }
  return { form, services, serviceId, days, times, submitted, busy, change, submit };
}
