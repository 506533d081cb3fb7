import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'react';
import { Await, Button, ButtonRow, call, Choices, confirm, useAction, useLoad } from 'telco-webview/kit';
import type { Address } from '../../../src/contract/address';
import {
  deleteAddress,
  getAddressParts,
  listAddresses,
  type Addresses,
  type SavedAddress,
} from '../../../src/contract/shop';
import { SelectField } from '../../../src/fields/field';
import { apiOffers } from '../../../src/session/store';
import { loadChunk } from '../../../src/shell/chunks';
import type { AddressSheet } from './address-sheet';
import type { FormProps } from './order-form';

const FIELD = { label: 'Địa chỉ nhận hàng', required: true, value: '' };

/** An order must wait for the book: until then it has no address, and no error to point at. */
export const isBookLoading = signal(false);

const importSheet = () => import('./address-sheet');

interface Editor {
  Sheet: typeof AddressSheet;
  open: boolean;
  saved?: SavedAddress;
  parts?: Address;
}

/** The button that opens the sheet waits for its code, and for the parts of an address that is to be edited. */
function useOpener(setEditor: (editor: Editor) => void) {
  const { busy, run } = useAction({ retry: true });
  async function load(saved?: SavedAddress) {
    const [{ AddressSheet: Sheet }, parts] = await Promise.all([
      loadChunk('address-sheet', importSheet),
      saved && call(getAddressParts, { address_id: saved.id }),
    ]);
    setEditor({ Sheet, open: true, saved, parts });
  }
  return { busy, open: (saved?: SavedAddress) => run(() => load(saved)) };
}

export function AddressBook({ form, edit, submitted }: FormProps & { submitted: boolean }) {
  const loaded = useLoad(() => call(listAddresses, {}), '', { stay: true });
  const [changed, setChanged] = useState<Addresses>();
  const [editor, setEditor] = useState<Editor>();
  const [adding, editing] = [useOpener(setEditor), useOpener(setEditor)];
  const { run } = useAction({ retry: true });
  const book = (changed ?? loaded.data)?.list_address;
  const chosen = book?.find(({ id }) => id === (form.address_id ?? book[0]?.id));
  useLayoutEffect(() => {
    if (!book) return;
    edit({ address_id: chosen?.id ?? (book.length ? 'gone' : undefined) });
    // This customer is sure to need it. A failure is left for the tap.
    if (!book.length) importSheet().catch(() => undefined);
  }, [book]);
  const isLoading = !book && !loaded.error;
  useLayoutEffect(() => {
    isBookLoading.value = isLoading;
    return () => void (isBookLoading.value = false);
  }, [isLoading]);

  /** The server answers the whole book, in which a new or edited address has a new id. */
  function change(answer: Addresses) {
    setChanged(answer);
    setEditor(undefined);
    edit({ address_id: answer.list_address.find(({ id }) => !book?.some((it) => it.id === id))?.id });
  }
  async function remove({ id, address }: SavedAddress) {
    if (await confirm({ message: `Xóa địa chỉ ${address}?`, ok: 'Xóa' }))
      run(() => call(deleteAddress, { address_id: id }).then(change));
  }
  // As a field in error, so that a tap on the order button leads here.
  if (loaded.error)
    return (
      <SelectField
        {...FIELD}
        placeholder="Tải lại"
        error="Không tải được sổ địa chỉ"
        onOpen={loaded.reload}
      />
    );
  return (
    <Await of={{ ...loaded, data: book }} skeleton={[6]}>
      {(addresses) => (
        <>
          {addresses.length ? (
            <>
              {!chosen && (
                <p className="callout tone-orange" role="alert" aria-invalid tabIndex={-1}>
                  Địa chỉ đã chọn không còn trong sổ địa chỉ. Vui lòng chọn lại.
                </p>
              )}
              <Choices
                label={FIELD.label}
                options={addresses.map(({ id, fullname, phone, address }) => ({
                  id,
                  title: `${fullname}, ${phone}`,
                  detail: address,
                }))}
                value={chosen?.id}
                onChoose={(address_id) => edit({ address_id })}
              />
              <ButtonRow>
                {chosen && (
                  <Button kind="plain" onClick={() => void remove(chosen)}>
                    Xóa địa chỉ
                  </Button>
                )}
                {chosen && apiOffers('address_edit') && (
                  <Button kind="plain" busy={editing.busy} onClick={() => editing.open(chosen)}>
                    Sửa địa chỉ
                  </Button>
                )}
                <Button kind="secondary" busy={adding.busy} onClick={adding.open}>
                  Thêm địa chỉ
                </Button>
              </ButtonRow>
            </>
          ) : (
            <SelectField
              {...FIELD}
              placeholder="Thêm địa chỉ"
              error={submitted ? 'Vui lòng nhập địa chỉ nhận hàng' : undefined}
              onOpen={adding.open}
            />
          )}
          {editor && (
            <editor.Sheet
              key={editor.saved?.id}
              {...editor}
              onSaved={change}
              onClose={() => setEditor({ ...editor, open: false })}
            />
          )}
        </>
      )}
    </Await>
  );
}
