import { useLocation } from 'preact-iso';
import { useEffect } from 'react';
import { search } from '../../src/contract/staff';
import { useCall } from '../api';
import { customerPlace, orderPlace } from '../places';
import { ORDER_TABLE } from '../ui/columns';
import { CustomerLink } from '../ui/labels';
import { Loaded, Page, Panel } from '../ui/page';
import { Table } from '../ui/table';

export function SearchResults() {
  const { query, route } = useLocation();
  const typed = query.q ?? '';
  const found = useCall(search, { query: typed });
  const { customers = [], orders = [] } = found.data ?? {};
  const places = [
    ...customers.map(({ id }) => customerPlace(id)),
    ...orders.map(({ code }) => orderPlace(code)),
  ];
  const only = places.length === 1 && !found.isFetching ? places[0] : undefined;
  useEffect(() => {
    if (only) route(only, true);
  }, [only, route]);
  return (
    <Page title={`Kết quả cho “${typed}”`}>
      <Loaded query={found}>
        {() => (
          <>
            {places.length === 0 && (
              <p className="empty" role="status">
                Không tìm thấy. Hãy nhập đầy đủ một trong các thông tin: số điện thoại, email, số CCCD, số hợp
                đồng, mã khách hàng, mã đơn, mã thanh toán, mã giao dịch, mã vận đơn, số hóa đơn, mã quà tặng
                hoặc họ tên người nhận hàng.
              </p>
            )}
            {customers.length > 0 && (
              <Panel title="Khách hàng">
                <Table
                  label="Khách hàng"
                  empty=""
                  rows={customers}
                  keyOf={({ id }) => id}
                  columns={[
                    ['Họ tên', ({ id, fullname }) => <CustomerLink id={id} name={fullname} />],
                    ['Mã khách hàng', ({ id }) => id],
                    ['Số điện thoại', ({ phone }) => phone],
                    ['Địa chỉ', ({ address }) => address],
                  ]}
                />
              </Panel>
            )}
            {orders.length > 0 && (
              <Panel title="Đơn hàng">
                <Table {...ORDER_TABLE} rows={orders} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
