import {
  Await,
  Button,
  Card,
  displayDate,
  formatMoney,
  navigate,
  Notice,
  Row,
  Rows,
  Screen,
  useLoad,
} from 'telco-webview/kit';
import { isOn } from '../../src/config/settings';
import type { Summary } from '../../src/contract/collaborator';
import { Figure } from '../../src/dashboard/figure';
import { Tabs } from '../../src/dashboard/tabs';
import { SideMenu } from '../../src/side-menu/side-menu';
import { CopyButton } from '../../src/ui/copy-button';
import { getSummary } from './calls';
import { PhotosTab } from './photos/photos-tab';
import { useUpload } from './photos/use-upload';
import { ReportsTab } from './reports-tab';

const SummaryTab = ({ summary }: { summary: Summary }) => (
  <>
    <Figure
      label="Hoa hồng tháng này"
      amount={summary.month_commission}
      note={`${summary.month_orders} đơn hàng · Doanh số ${formatMoney(summary.month_sales)}`}
    />
    <Card title={summary.fullname}>
      <Rows>
        <Row label="Mã giới thiệu">
          <CopyButton value={summary.referral_code} />
        </Row>
        <Row label="Tham gia từ">{displayDate(summary.since)}</Row>
        <Row label="Số dư">{formatMoney(summary.balance)}</Row>
      </Rows>
      <Button kind="secondary" onClick={() => navigate('/commission')}>
        Xem ví hoa hồng
      </Button>
    </Card>
  </>
);

function Workspace({ summary }: { summary: Summary }) {
  // Held above the tabs, so that a look at another one loses no picked photo.
  const upload = useUpload();
  return (
    <Tabs
      label="Cộng tác viên"
      tabs={[
        { id: 'summary', title: 'Tổng quan', content: <SummaryTab summary={summary} /> },
        { id: 'reports', title: 'Báo cáo', content: <ReportsTab /> },
        { id: 'photos', title: 'Hình ảnh', content: <PhotosTab upload={upload} /> },
      ]}
    />
  );
}

const notAdmitted = (
  <Notice
    title="Quý khách chưa là cộng tác viên"
    action={isOn('care') && <Button onClick={() => navigate('/contact')}>Liên hệ đăng ký</Button>}
  >
    Cộng tác viên được xem báo cáo doanh số hằng tháng và gửi ảnh điểm bán.
  </Notice>
);

function CollaboratorScreen() {
  const summary = useLoad(getSummary);
  return (
    <Screen title="Cộng tác viên" actions={<SideMenu />}>
      <Await of={summary} skeleton={[3.25, 7, 13]}>
        {(found) => (found ? <Workspace summary={found} /> : notAdmitted)}
      </Await>
    </Screen>
  );
}

export const screens = { home: CollaboratorScreen };
