import { Badge } from '../../../src/ui/card';
import type { Tone } from '../../../src/ui/notice';

const LOOKS: Partial<Record<string, [Tone, string]>> = {
  CONFIRMED: ['green', 'Đã xác nhận'],
  UNPAID: ['grey', 'Chờ thanh toán'],
  CANCELLED: ['red', 'Không hoàn tất'],
  REVIEW: ['orange', 'Cần hỗ trợ'],
};

export function StatusBadge({ status }: { status: string }) {
  const [tone = 'grey', label = 'Đang xử lý'] = LOOKS[status] ?? [];
  return <Badge tone={tone}>{label}</Badge>;
}
