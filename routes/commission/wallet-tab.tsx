import { useState } from 'react';
import { Button, displayDateTime, formatMoney, navigate, Notice } from 'telco-webview/kit';
import type { Wallet } from '../../src/contract/commission';
import { Figure } from '../../src/dashboard/figure';
import { Paged } from '../../src/paging/paged';
import { usePages } from '../../src/paging/use-pages';
import { getWallet } from './calls';
import { GIFT } from './gift-icon';
import { LedgerLine } from './ledger-line';

const empty = (
  <Notice
    title="Chưa có hoa hồng"
    icon={GIFT}
    action={<Button onClick={() => navigate('/commission?tab=referrals', true)}>Lấy mã giới thiệu</Button>}
  >
    Quý khách nhận hoa hồng mỗi khi bạn bè mua hàng bằng mã giới thiệu của mình.
  </Notice>
);

export function WalletTab() {
  const [wallet, setWallet] = useState<Wallet>();
  const entries = usePages(async (page) => {
    const latest = await getWallet(page);
    setWallet(latest);
    return latest;
  });
  return (
    <>
      {wallet && (
        <Figure
          label="Số dư hoa hồng"
          amount={wallet.balance}
          note={`Tổng đã nhận ${formatMoney(wallet.earned)}`}
        />
      )}
      <Paged of={entries} skeleton={[7, 18]} empty={empty}>
        {(items) => (
          <ul className="card ledger">
            {items.map(({ id, title, amount, reference, created_at }) => (
              <LedgerLine
                key={id}
                title={title}
                amount={amount}
                detail={`${displayDateTime(created_at)} · ${reference}`}
              />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}
