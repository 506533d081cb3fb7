import './commission.css';
import { Screen } from 'telco-webview/kit';
import { Tabs } from '../../src/dashboard/tabs';
import { SideMenu } from '../../src/side-menu/side-menu';
import { OffersTab } from './offers-tab';
import { ReferralsTab } from './referrals-tab';
import { WalletTab } from './wallet-tab';

const CommissionScreen = () => (
  <Screen title="Hoa hồng" actions={<SideMenu />}>
    <Tabs
      label="Hoa hồng"
      tabs={[
        { id: 'wallet', title: 'Số dư', content: <WalletTab /> },
        { id: 'referrals', title: 'Giới thiệu', content: <ReferralsTab /> },
        { id: 'offers', title: 'Ưu đãi', content: <OffersTab kind="affiliate" /> },
        { id: 'vouchers', title: 'Ví điện tử', content: <OffersTab kind="wallet" /> },
      ]}
    />
  </Screen>
);

export const screens = { home: CommissionScreen };
