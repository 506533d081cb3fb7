// Loaded when first opened: most orders go to an address that is saved already.
import { useState } from 'react';
import {
  Button,
  call,
  focusFirstError,
  fullName,
  phone as phoneKind,
  problemWith,
  Sheet,
  TextField,
  useAction,
  userPhone,
} from 'telco-webview/kit';
import { addressNumber, emptyAddress, isComplete } from '../../../src/address/address';
import { AddressFields } from '../../../src/address/address-fields';
import type { Address } from '../../../src/contract/address';
import { addAddress, replaceAddress, type Addresses, type SavedAddress } from '../../../src/contract/shop';
import { customer } from '../../../src/session/store';

interface Props {
  /** It stays mounted while closed, so that a stray tap outside loses nothing typed. */
  open: boolean;
  /** The address to edit, and what its form starts with. Without them it adds one. */
  saved?: SavedAddress;
  parts?: Address;
  onSaved: (book: Addresses) => void;
  onClose: () => void;
}

export function AddressSheet({ open, saved, parts = emptyAddress, onSaved, onClose }: Props) {
  const [typedName, setName] = useState(saved?.fullname);
  const [phone, setPhone] = useState(saved?.phone ?? userPhone.value);
  const [address, setAddress] = useState(parts);
  const [submitted, setSubmitted] = useState(false);
  const { busy, run } = useAction({ retry: true });
  const fullname = typedName ?? customer.value?.fullname ?? '';

  function submit() {
    setSubmitted(true);
    if (problemWith(fullName, fullname, true) ?? problemWith(phoneKind, phone, true) ?? !isComplete(address))
      return focusFirstError();
    const request = {
      fullname: fullName.clean(fullname),
      phone: phoneKind.clean(phone),
      province_id: address.province?.id ?? 0,
      district_id: address.district?.id ?? 0,
      ward_id: address.ward?.id ?? 0,
      street_id: address.street?.id ?? 0,
      address_no: addressNumber(address),
      house: address.house,
    };
    const save = () =>
      saved ? call(replaceAddress, { ...request, address_id: saved.id }) : call(addAddress, request);
    run(() => save().then(onSaved));
  }
  if (!open) return null;
  return (
    <Sheet
      title={saved ? 'Sửa địa chỉ' : 'Thêm địa chỉ'}
      onClose={onClose}
      footer={
        <Button busy={busy} onClick={submit}>
          Lưu địa chỉ
        </Button>
      }
    >
      <div className="stack">
        {saved && !parts.house && <p className="muted small">Địa chỉ đang lưu: {saved.address}</p>}
        <TextField
          label="Người nhận"
          required
          kind={fullName}
          value={fullname}
          submitted={submitted}
          onChange={setName}
        />
        <TextField
          label="Số điện thoại"
          required
          kind={phoneKind}
          value={phone}
          submitted={submitted}
          onChange={setPhone}
        />
        <AddressFields value={address} submitted={submitted} onChange={setAddress} />
      </div>
    </Sheet>
  );
}
