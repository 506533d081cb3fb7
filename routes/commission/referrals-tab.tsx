import {
  Await,
  Button,
  Card,
  displayDate,
  formatMoney,
  Notice,
  send,
  shareContent,
  useLoad,
} from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import type { Referral } from '../../src/contract/commission';
import { Paged } from '../../src/paging/paged';
import { usePages, type Pages } from '../../src/paging/use-pages';
import { getOwnCode, getReferrals } from './calls';
import { CodeBox } from './code-box';
import { GIFT } from './gift-icon';
import { LedgerLine } from './ledger-line';

const share = (code: string) =>
  send(shareContent, {
    content: `Nhập mã giới thiệu ${code} của mình khi mua hàng trên ứng dụng ${settings.brand.provider} nhé!`,
  });

const ReferralList = ({ of }: { of: Pages<Referral> }) => (
  <Paged of={of} skeleton={[9]} empty={<Notice title="Chưa có đơn hàng nào dùng mã" icon={GIFT} />}>
    {(items) => (
      <ul className="card ledger" aria-label="Đơn hàng đã giới thiệu">
        {items.map(({ id, buyer_phone, order_total, amount, cancelled, created_at }) => (
          <LedgerLine
            key={id}
            title={buyer_phone || id}
            amount={cancelled ? undefined : amount}
            detail={`${displayDate(created_at)} · Đơn hàng ${formatMoney(order_total)}`}
          />
        ))}
      </ul>
    )}
  </Paged>
);

export function ReferralsTab() {
  const own = useLoad(getOwnCode, '', { stay: true });
  const referrals = usePages(getReferrals);
  // The two loads mostly fail together, and then share one notice.
  function reload() {
    own.reload();
    referrals.reload();
  }
  return (
    <Await of={{ ...own, reload }} skeleton={[15, 9]}>
      {({ referral_code, percent }) => (
        <>
          <Card title="Mã giới thiệu của Quý khách">
            <p className="muted">Nhận {percent}% giá trị mỗi đơn hàng mà bạn bè mua bằng mã này.</p>
            <CodeBox code={referral_code} />
            <Button onClick={() => void share(referral_code)}>Chia sẻ mã</Button>
          </Card>
          <ReferralList of={referrals} />
        </>
      )}
    </Await>
  );
}
