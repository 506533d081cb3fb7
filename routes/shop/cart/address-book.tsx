import { useLayoutEffect, useState } from 'react';
import { addAddress, deleteAddress, listAddresses, type Addresses } from '../../../src/contract/shop';
import { SelectField } from '../../../src/fields/field';
import { call } from '../../../src/session/call';
import { Await } from '../../../src/shell/await';
import { useAction } from '../../../src/shell/use-action';
import { useLoad } from '../../../src/shell/use-load';
import { Button, ButtonRow } from '../../../src/ui/button';
import { Choices } from '../../../src/ui/choices';
import { confirm } from '../../../src/ui/dialogs';
import { NewAddressSheet } from './new-address-sheet';
import type { FormProps } from './order-form';

const LABEL = 'Địa chỉ nhận hàng';

export function AddressBook({ form, edit, submitted }: FormProps & { submitted: boolean }) {
  const loaded = useLoad(() => call(listAddresses, {}), '', { stay: true });
  const [changed, setChanged] = useState<Addresses>();
  const [adding, setAdding] = useState(false);
  const { run } = useAction({ retry: true });
  const book = (changed ?? loaded.data)?.list_address;
  const chosen = book?.find(({ id }) => id === form.address_id) ?? book?.[0];
  useLayoutEffect(() => {
    if (book) edit({ address_id: chosen?.id });
  }, [book]);

  /** The server answers the whole book, its newest address first. */
  async function change(answer: Promise<Addresses>) {
    setChanged(await answer);
    edit({ address_id: undefined });
  }
  async function remove() {
    if (chosen && (await confirm({ message: `Xóa địa chỉ ${chosen.address}?`, ok: 'Xóa' })))
      run(() => change(call(deleteAddress, { address_id: chosen.id })));
  }
  const field = { label: LABEL, required: true, value: '' };
  // As a field in error, so that a tap on the order button leads here.
  if (loaded.error)
    return (
      <SelectField
        {...field}
        placeholder="Tải lại"
        error="Không tải được sổ địa chỉ"
        onOpen={loaded.reload}
      />
    );
  return (
    <Await of={{ ...loaded, data: book }} skeleton={[6]}>
      {(addresses) => (
        <>
          {chosen ? (
            <Choices
              label={LABEL}
              options={addresses.map(({ id, fullname, phone, address }) => ({
                id,
                title: `${fullname}, ${phone}`,
                detail: address,
              }))}
              value={chosen.id}
              onChoose={(address_id) => edit({ address_id })}
            />
          ) : (
            <SelectField
              {...field}
              placeholder="Thêm địa chỉ"
              error={submitted ? 'Vui lòng nhập địa chỉ nhận hàng' : undefined}
              onOpen={() => setAdding(true)}
            />
          )}
          {chosen && (
            <ButtonRow>
              <Button kind="plain" onClick={() => void remove()}>
                Xóa địa chỉ
              </Button>
              <Button kind="secondary" onClick={() => setAdding(true)}>
                Thêm địa chỉ
              </Button>
            </ButtonRow>
          )}
          <NewAddressSheet
            key={addresses[0]?.id}
            open={adding}
            save={(data) => change(call(addAddress, data))}
            onClose={() => setAdding(false)}
          />
        </>
      )}
    </Await>
  );
}
