import type { ComponentType } from 'react';
import type { Area } from '../src/contract/areas';
import type { Needed } from '../src/contract/staff';
import { useAreas } from './api';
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
  /** It exists while any of these is on. */
  areas?: Area[];
  /** The menu lists it while this is on, or still owes a customer something. Its page outlasts its last row. */
  finishes?: Area;
}

/** The menu, by its headings. */
const SECTIONS: Record<string, Section[]> = {
  '': [{ page: '', label: 'Tổng quan', screen: Home }],
  'Việc cần làm': [
    { page: 'review', label: 'Tiền chờ xử lý', screen: Review, queue: 'review' },
    { page: 'unsettled', label: 'Chờ cổng', screen: Unsettled, queue: 'unsettled' },
    {
      page: 'activations',
      label: 'Chờ kích hoạt',
      screen: Activations,
      queue: 'activations',
      finishes: 'purchase',
    },
    { page: 'parcels', label: 'Giao hàng', screen: Parcels, queue: 'confirmed', finishes: 'shop' },
    { page: 'invoices', label: 'Hóa đơn', screen: Invoices, queue: 'invoices' },
    { page: 'failures', label: 'Gửi lỗi', screen: Failures, queue: 'failures' },
    { page: 'advice', label: 'Yêu cầu tư vấn', screen: Advice, queue: 'advice', finishes: 'feedback' },
    {
      page: 'appointments',
      label: 'Lịch hẹn',
      screen: Appointments,
      queue: 'appointments',
      finishes: 'appointments',
    },
  ],
  'Sổ sách': [
    { page: 'close', label: 'Chốt ngày', screen: DayClose, roles: ['finance'] },
    { page: 'reconcile', label: 'Đối soát', screen: Reconcile, roles: ['finance'] },
    { page: 'payouts', label: 'Hoa hồng', screen: Payouts, roles: ['finance'], finishes: 'commission' },
  ],
  'Danh mục': [
    { page: 'prices', label: 'Bảng giá', screen: Prices, roles: ['catalogue'], areas: ['purchase'] },
    { page: 'codes', label: 'Mã giảm giá', screen: Codes, roles: ['catalogue'], areas: ['purchase', 'shop'] },
    { page: 'imports', label: 'Nhập tệp', screen: Imports, roles: ['catalogue', 'finance'] },
  ],
  'Theo dõi': [
    { page: 'incidents', label: 'Sự cố', screen: Incidents, areas: ['incident'] },
    { page: 'survey', label: 'Khảo sát', screen: Survey, areas: ['feedback'] },
    { page: 'field', label: 'Tốc độ và lỗi', screen: Field, roles: ['staff'] },
    { page: 'audit', label: 'Nhật ký', screen: AuditTrail, roles: ['admin'] },
  ],
};

export function useSections() {
  const { isOn, hasWork } = useAreas();
  const exists = ({ areas }: Section) => !areas || isOn(...areas);
  const isListed = (section: Section) => exists(section) && (!section.finishes || hasWork(section.finishes));
  return {
    pages: Object.values(SECTIONS).flat().filter(exists),
    menu: Object.fromEntries(
      Object.entries(SECTIONS).map(([heading, all]) => [heading, all.filter(isListed)]),
    ),
  };
}
