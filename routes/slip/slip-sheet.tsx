import type { ReactNode } from 'react';
import { displayDateTime, formatMoney } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import type { Slip } from '../../src/contract/slip';
import { RichText } from '../../src/ui/rich-text';
import { Barcode } from './barcode';
import { giftLines, productCount, productLines, subtotal } from './slip-rules';

const Block = ({ title, children }: { title: string; children: ReactNode }) => (
  <section>
    <h2>{title}</h2>
    {children}
  </section>
);

const Fact = ({ label, value, big }: { label: string; value: string; big?: boolean }) => (
  <div className={big ? 'slip-fact slip-collect' : 'slip-fact'}>
    <dt>{label}</dt>
    <dd>{value || '-'}</dd>
  </div>
);

const Lines = ({ title, lines }: { title: string; lines: string[] }) => (
  <Block title={title}>
    <ul className="slip-lines">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  </Block>
);

const Payment = ({ slip }: { slip: Slip }) => (
  <Block title="Thông tin thanh toán">
    <dl>
      <Fact label="Tạm tính" value={formatMoney(subtotal(slip))} />
      <Fact label="Phí vận chuyển" value={formatMoney(slip.transport_fee ?? 0)} />
      {!!slip.discount && <Fact label="Giảm giá" value={formatMoney(-slip.discount)} />}
      <Fact label="Tổng tiền (đã gồm VAT)" value={formatMoney(slip.total_amount_finish)} />
      {!!slip.total_deposit && <Fact label="Đã đặt cọc" value={formatMoney(slip.total_deposit)} />}
      <Fact label="Tiền thu người nhận" value={formatMoney(slip.cod_money)} big />
    </dl>
  </Block>
);

const Notes = ({ debit }: { debit: boolean }) => (
  <Block title="Lưu ý">
    <ul>
      <li>
        Vui lòng <b>QUAY VIDEO</b> khi mở hàng. Khiếu nại chỉ được giải quyết khi có video.
      </li>
      <li>Vui lòng không đồng kiểm với nhân viên giao hàng.</li>
      {debit && (
        <li>
          Vui lòng không thanh toán cho đơn vị vận chuyển. Người bán hoặc đại diện chi nhánh sẽ thu tiền của
          khách hàng và chuyển về {settings.brand.provider} trong vòng 24 giờ kể từ khi giao hàng thành công.
        </li>
      )}
    </ul>
  </Block>
);

/** The blocks of the slip, top to bottom. */
export const SlipSheet = ({ slip }: { slip: Slip }) => (
  <>
    <Block title="Thông tin đơn hàng">
      {settings.brand.logo && (
        <img className="slip-logo" src={settings.brand.logo} alt={settings.brand.provider} />
      )}
      <dl>
        <Fact label="Mã đơn hàng" value={slip.order_id} />
        <Fact label="Ngày đặt hàng" value={displayDateTime(slip.t_create)} />
        <Fact label="Mã phân loại" value={slip.sortCode} />
      </dl>
      <Barcode code={slip.billCode} />
    </Block>
    <div className="slip-pair">
      <Lines title={`Sản phẩm (${productCount(slip)})`} lines={productLines(slip)} />
      {slip.list_of_gifts.length > 0 && <Lines title="Quà tặng kèm" lines={giftLines(slip)} />}
    </div>
    <div className="slip-pair">
      <Block title="Người nhận">
        <p>
          <b>{slip.fullname}</b>
        </p>
        <p>{slip.phone}</p>
        <p>{slip.order_address}</p>
        {slip.note.trim() && <p>Ghi chú: {slip.note}</p>}
      </Block>
      <Payment slip={slip} />
    </div>
    {slip.warning.trim() ? (
      <section>
        <RichText html={slip.warning} />
      </section>
    ) : (
      <Notes debit={slip.payment_method === 'DEBIT'} />
    )}
    {settings.brand.hotline && (
      <Block title="Liên hệ">
        Tổng đài <b>{settings.brand.hotline}</b>
        {settings.brand.extension && `, nhánh ${settings.brand.extension}`}
      </Block>
    )}
  </>
);
