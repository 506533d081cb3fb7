import { useState } from 'react';
import {
  Await,
  Button,
  Callout,
  Card,
  Choices,
  focusFirstError,
  formatMoney,
  isFailure,
  ListButton,
  ListCard,
  navigate,
  Notice,
  pathOf,
  phone as phoneKind,
  problemWith,
  Screen,
  TextField,
  useAction,
  useLoad,
  userPhone,
} from 'telco-webview/kit';
import { withWebBack } from '../../src/shell/navigation';
import { Consent } from '../../src/checkout/consent';
import { checkout } from '../../src/checkout/subscription-checkout';
import { settings } from '../../src/config/settings';
import { DEFAULT_MONTHS } from '../../src/contract/subscription-orders';
import { accountPhone } from '../../src/fields/purchase-fields';
import { failureText } from '../../src/shell/failures';
import { HeaderMenu } from '../../src/shell/header-menu';
import { RichText } from '../../src/ui/rich-text';
import { OfferCard } from './offer-card';
import { loadContracts, loadOffer, orderFor } from './order';
import { PaymentLayer } from './payment-layer';

const openService = () => navigate(withWebBack(pathOf('{buy}/home')));

function LegacyScreen() {
  const contracts = useLoad(loadContracts);
  const [chosen, choose] = useState<number>();
  const [months, setMonths] = useState(DEFAULT_MONTHS);
  const [phone, setPhone] = useState(userPhone.peek());
  const [submitted, setSubmitted] = useState(false);
  const { run } = useAction({ retry: true });
  const id = chosen ?? contracts.data?.[0]?.contractId;
  const offered = useLoad(
    async () => (id === undefined ? undefined : loadOffer(id)),
    `${id}/${checkout.settled.value}`,
    { quiet: true },
  );
  const offer = offered.data;
  const plan = offer?.plans.find(({ prePaid }) => prePaid === months) ?? offer?.plans[0];
  const locked = checkout.locked.value;

  function onFailure(error: unknown): never {
    // The offer on screen may be what was out of date.
    if (isFailure(error, 'refused')) offered.reload();
    throw error;
  }
  function pay() {
    if (id === undefined || !offer || !plan) return;
    setSubmitted(true);
    if (!offer.current && problemWith(phoneKind, phone, true)) return focusFirstError();
    const order = orderFor({ objId: id, offer, plan, phone: phoneKind.clean(phone) }, offered.reload);
    run(() => checkout.pay(order).catch(onFailure));
  }
  const footer = plan && (
    <Button busy={locked} onClick={pay}>
      Thanh toán {formatMoney(plan.price)}
    </Button>
  );
  const phoneField = (
    <TextField {...accountPhone} value={phone} submitted={submitted} disabled={locked} onChange={setPhone} />
  );
  const offerBlock = isFailure(offered.error, 'refused') ? (
    <Callout tone="orange">
      <RichText html={failureText(offered.error)} />
    </Callout>
  ) : (
    <Await of={offered} skeleton={[18]}>
      {(ready) =>
        ready && (
          <>
            <OfferCard offer={ready} months={plan?.prePaid} onChoose={setMonths} phoneField={phoneField} />
            <Consent button="Thanh toán" />
          </>
        )
      }
    </Await>
  );
  const history = pathOf('{buy}/history');
  const menu = <HeaderMenu history={{ to: history }} notifications />;
  return (
    <Screen title="Dịch vụ bảo mật" back="home" historyTo={history} actions={menu} footer={footer}>
      <PaymentLayer />
      <ListCard>
        <ListButton
          title={`Chuyển đến ${settings.brand.product}`}
          detail="Xem mọi gói, đổi gói hoặc mua cho số khác"
          onClick={openService}
        />
      </ListCard>
      <Await of={contracts} skeleton={[8, 18]}>
        {(all) =>
          all.length ? (
            <>
              <Card title="Hợp đồng của Quý khách">
                <Choices
                  label="Hợp đồng"
                  options={all.map((it) => ({
                    id: it.contractId,
                    title: `SHĐ: ${it.contractNo}`,
                    detail: it.address,
                  }))}
                  value={id}
                  disabled={locked}
                  onChoose={choose}
                />
              </Card>
              {offerBlock}
            </>
          ) : (
            <Notice
              title="Quý khách chưa có hợp đồng nào"
              action={<Button onClick={openService}>Mua không cần hợp đồng</Button>}
            >
              Quý khách vẫn có thể mua {settings.brand.product}.
            </Notice>
          )
        }
      </Await>
    </Screen>
  );
}

export const screens = { home: LegacyScreen };
