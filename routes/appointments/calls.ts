import { call } from 'telco-webview/kit';
import * as calls from '../../src/contract/appointments';

export const getServices = () => call(calls.listServices, {});
export const getOpenDays = (service_id: string) => call(calls.listOpenDays, { service_id });
export const book = (booking: calls.Booking, key: string) => call(calls.book, booking, key);
export const getAppointments = (page: number) => call(calls.listAppointments, { page });
export const cancel = (id: string) => call(calls.cancel, { id });
