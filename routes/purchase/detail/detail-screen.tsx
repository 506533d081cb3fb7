import { useLayoutEffect, useRef } from 'react';
import { Await, confirm, navigate, Notice, useLoad, withQuery, type ScreenProps } from 'telco-webview/kit';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { appHas } from '../../../src/config/app-abilities';
import { settings } from '../../../src/config/settings';
import { goToPreviousScreen } from '../../../src/shell/leave';
import { appVersion } from '../../../src/session/store';
import { promptUpgrade } from '../../../src/shell/version-gate';
import { beginPurchase } from '../entry/purchase-context';
import { Frame } from '../frame';
import { PayingElsewhere, usePayingElsewhere } from '../order/paying-elsewhere';
import { inFlowOf, pathTo, readContractId } from '../places';
import { loadDetail } from './detail-actions';
import { SubscriptionView } from './subscription-view';

const NO_SUBSCRIPTION = {
  terminated: {
    message: 'Hợp đồng dịch vụ đã chấm dứt. Quý khách vui lòng thực hiện đăng ký mới',
    next: 'package',
  },
  'not-registered': {
    message: `Số điện thoại Quý khách chưa đăng ký tài khoản ${settings.brand.product}`,
    next: 'package-buy-more',
  },
};

async function offerRegistration(view: string, reason: keyof typeof NO_SUBSCRIPTION) {
  const { message, next } = NO_SUBSCRIPTION[reason];
  const accepted = await confirm({ message, ok: 'Đăng ký ngay' });
  if (accepted === false) goToPreviousScreen();
  if (!accepted) return;
  beginPurchase();
  // Replaces this screen, which would only ask again when the customer went back.
  navigate(pathTo(inFlowOf(view, next)), true);
}

function LoadedDetail({ view, query }: ScreenProps) {
  const objId = readContractId(query);
  const detail = useLoad(() => loadDetail(objId), `${objId}/${checkout.settled.value}`);
  const { data } = detail;
  const elsewhere = usePayingElsewhere(data !== undefined, detail.reload);
  // "Not registered" would invite a second payment from a customer whose first has no result yet.
  const atRest = elsewhere === undefined ? undefined : !elsewhere && checkout.isAtRest();
  const offered = useRef<unknown>();
  useLayoutEffect(() => {
    if (!data || data.kind === 'shown' || !atRest || offered.current === data) return;
    offered.current = data;
    void offerRegistration(view, data.kind);
  }, [data, atRest]);

  if (data?.kind === 'shown')
    return (
      <SubscriptionView
        view={view}
        {...data}
        elsewhere={elsewhere}
        onChange={detail.reload}
        onChoose={(objID) => navigate(withQuery(pathTo(view), { ...query, objID }), true)}
      />
    );
  return (
    <Frame view={view}>
      <PayingElsewhere code={elsewhere} />
      <Await of={detail} skeleton={[7.5, 13.5, 7]}>
        {() =>
          atRest ? (
            <Notice title="Chưa có gói dịch vụ đang sử dụng" />
          ) : (
            atRest === false && (
              <Notice title="Đang chờ kết quả thanh toán">
                Gói dịch vụ sẽ hiển thị ở đây khi đơn hàng hoàn tất.
              </Notice>
            )
          )
        }
      </Await>
    </Frame>
  );
}

export function DetailScreen(props: ScreenProps) {
  const isTooOld = !appHas('subscriptionDetail', appVersion.value);
  useLayoutEffect(() => {
    if (isTooOld) void promptUpgrade();
  }, [isTooOld]);
  return isTooOld ? (
    <Frame view={props.view}>
      <Notice title="Cần phiên bản ứng dụng mới hơn" />
    </Frame>
  ) : (
    <LoadedDetail {...props} />
  );
}
