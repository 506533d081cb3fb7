import { Callout } from '../ui/card';

export const TimeIsLost = () => (
  <Callout tone="orange">
    Khi đổi gói, gói hiện tại sẽ bị hủy và thay bằng gói mới. Thời gian còn lại{' '}
    <strong>KHÔNG ĐƯỢC BẢO LƯU</strong> và <strong>KHÔNG ĐƯỢC HOÀN TIỀN</strong>.
  </Callout>
);
