import type { ComponentType } from 'react';
import type { Needed } from '../src/contract/staff';
import { Activations } from './pages/activations';
import { Advice, Appointments } from './pages/callers';
import { AuditTrail } from './pages/audit-trail';
import { Codes } from './pages/codes';
import { DayClose } from './pages/day-close';
import { Failures } from './pages/failures';
import { Incidents, Survey } from './pages/feedback';
import { Field } from './pages/field';
import { Home } from './pages/home';
import { Imports } from './pages/imports';
import { Invoices } from './pages/invoices';
import { Parcels } from './pages/parcels';
import { Payouts } from './pages/payouts';
import { Reconcile } from './pages/reconcile';
import { Prices } from './pages/prices';
import { Review } from './pages/review';
import { Unsettled } from './pages/unsettled';
import type { Queue } from './ui/queues';

export interface Section {
  /** Under /staff/. */
  page: string;
  label: string;
  screen: ComponentType;
  /** Any one of these may see it. Without them, that is `support`. */
  roles?: Needed[];
  /** Whose count stands beside it. */
  queue?: Queue;
}

/** The menu, by its headings. */
export const SECTIONS: Record<string, Section[]> = {
  '': [{ page: '', label: 'Tổng quan', screen: Home }],
  'Việc cần làm': [
    { page: 'review', label: 'Tiền chờ xử lý', screen: Review, queue: 'review' },
    { page: 'unsettled', label: 'Chờ cổng', screen: Unsettled, queue: 'unsettled' },
    { page: 'activations', label: 'Chờ kích hoạt', screen: Activations, queue: 'activations' },
    { page: 'parcels', label: 'Giao hàng', screen: Parcels, queue: 'confirmed' },
    { page: 'invoices', label: 'Hóa đơn', screen: Invoices, queue: 'invoices' },
    { page: 'failures', label: 'Gửi lỗi', screen: Failures, queue: 'failures' },
    { page: 'advice', label: 'Yêu cầu tư vấn', screen: Advice, queue: 'advice' },
    { page: 'appointments', label: 'Lịch hẹn', screen: Appointments, queue: 'appointments' },
  ],
  'Sổ sách': [
    { page: 'close', label: 'Chốt ngày', screen: DayClose, roles: ['finance'] },
    { page: 'reconcile', label: 'Đối soát', screen: Reconcile, roles: ['finance'] },
    { page: 'payouts', label: 'Hoa hồng', screen: Payouts, roles: ['finance'] },
  ],
  'Danh mục': [
    { page: 'prices', label: 'Bảng giá', screen: Prices, roles: ['catalogue'] },
    { page: 'codes', label: 'Mã giảm giá', screen: Codes, roles: ['catalogue'] },
    { page: 'imports', label: 'Nhập tệp', screen: Imports, roles: ['catalogue', 'finance'] },
  ],
  'Theo dõi': [
    { page: 'incidents', label: 'Sự cố', screen: Incidents },
    { page: 'survey', label: 'Khảo sát', screen: Survey },
    { page: 'field', label: 'Tốc độ và lỗi', screen: Field, roles: ['staff'] },
    { page: 'audit', label: 'Nhật ký', screen: AuditTrail, roles: ['admin'] },
  ],
};
