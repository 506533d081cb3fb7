import { useState } from 'react';
import { addressNumber, emptyAddress, isComplete } from '../../../src/address/address';
import { AddressFields } from '../../../src/address/address-fields';
import type { NewAddress } from '../../../src/contract/shop';
import { phone as phoneKind } from '../../../src/fields/contact-kinds';
import { focusFirstError } from '../../../src/fields/field';
import { problemWith } from '../../../src/fields/kind';
import { TextField } from '../../../src/fields/text-field';
import { fullName } from '../../../src/fields/text-kinds';
import { customer, userPhone } from '../../../src/session/store';
import { useAction } from '../../../src/shell/use-action';
import { Button } from '../../../src/ui/button';
import { Sheet } from '../../../src/ui/sheet';

interface Props {
  /** It stays mounted while closed, so that a stray tap outside loses nothing typed. */
  open: boolean;
  save: (address: NewAddress) => Promise<void>;
  onClose: () => void;
}

export function NewAddressSheet({ open, save, onClose }: Props) {
  const [typedName, setName] = useState<string>();
  const [phone, setPhone] = useState(userPhone.value);
  const [address, setAddress] = useState(emptyAddress);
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
    };
    run(() => save(request).then(onClose));
  }
  if (!open) return null;
  return (
    <Sheet
      title="Thêm địa chỉ"
      onClose={onClose}
      footer={
        <Button busy={busy} onClick={submit}>
          Lưu địa chỉ
        </Button>
      }
    >
      <div className="stack">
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
