import { call, displayDateTime, ListButton, notify } from 'telco-webview/kit';
import { activateGift, listGifts } from '../../../src/contract/shop-orders';
import { Paged } from '../../../src/paging/paged';
import { usePages } from '../../../src/paging/use-pages';
import { apiOffers } from '../../../src/session/store';
import { CodeSheet } from '../../../src/checkout/code-sheet';

async function activate(gift_code: string) {
  const { title, activated_before } = await call(activateGift, { gift_code });
  void notify(
    activated_before
      ? `Quý khách đã dùng mã này cho ${title} lúc ${activated_before}. Mỗi mã chỉ dùng được một lần.`
      : `Đã kích hoạt ${title} cho tài khoản của Quý khách.`,
  );
}

/** A tap only fills the field: the customer may mean to give the code away. */
function OwnGifts({ onChoose }: { onChoose: (code: string) => void }) {
  const gifts = usePages((page) => call(listGifts, { page }));
  return (
    <Paged of={gifts} skeleton={[3, 3]} empty={<p className="muted">Quý khách chưa có mã quà tặng nào</p>}>
      {(items) => (
        <div>
          {items.map(({ id, title, activated, activated_at, by_other }) =>
            activated ? (
              <p key={id} className="shop-used muted">
                {title}
                <span className="small">{id} · Đã dùng</span>
                {activated_at && (
                  <span className="small">{`${by_other ? 'Người nhận' : 'Quý khách'} kích hoạt ${displayDateTime(activated_at)}`}</span>
                )}
              </p>
            ) : (
              <ListButton key={id} title={title} detail={`${id} · Chưa dùng`} onClick={() => onChoose(id)} />
            ),
          )}
        </div>
      )}
    </Paged>
  );
}

/** With a `value` it is about that one code. */
export const GiftSheet = (props: { value?: string; onClose: () => void }) => (
  <CodeSheet title="Mã quà tặng" action="Kích hoạt" send={activate} {...props}>
    {(_finish, fill) => !props.value && apiOffers('gift_list') && <OwnGifts onChoose={fill} />}
  </CodeSheet>
);
