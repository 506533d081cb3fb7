import { confirm, formatMoney, ListButton, ListCard, Notice, notify, useAction } from 'telco-webview/kit';
import { NO_REPORT, type Report } from '../../src/contract/collaborator';
import { fileAnswers } from '../../src/http/file-answers';
import { Paged } from '../../src/paging/paged';
import { usePages } from '../../src/paging/use-pages';
import { fileUrl, getReports } from './calls';

const DOWNLOAD = 'M12 4v11M7 10l5 5 5-5M5 20h14';

async function download(name: string, isCurrent: () => boolean) {
  const url = await fileUrl('report', name);
  const isThere = url !== '' && (await fileAnswers(url));
  if (!isCurrent()) return;
  if (isThere) location.assign(url);
  else void notify(NO_REPORT, 'Đóng');
}

function ReportRow({ report }: { report: Report }) {
  const { busy, run } = useAction({ retry: true, label: 'Đóng' });
  async function ask() {
    if (await confirm({ message: 'Xác nhận lưu file?' })) run((isCurrent) => download(report.id, isCurrent));
  }
  return (
    <ListButton
      icon={DOWNLOAD}
      title={report.title}
      detail={`${report.orders} đơn hàng · ${formatMoney(report.commission)}`}
      busy={busy}
      onClick={() => void ask()}
    />
  );
}

const empty = (
  <Notice title="Chưa có báo cáo" icon={DOWNLOAD}>
    Báo cáo tháng sẽ có khi Quý khách giới thiệu được đơn hàng đầu tiên.
  </Notice>
);

export const ReportsTab = () => (
  <Paged of={usePages(getReports)} skeleton={[11]} empty={empty}>
    {(reports) => (
      <ListCard>
        {reports.map((report) => (
          <ReportRow key={report.id} report={report} />
        ))}
      </ListCard>
    )}
  </Paged>
);
