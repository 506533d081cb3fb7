import { useLayoutEffect, useState } from 'react';
import { TIMINGS } from '../config/timings';
import { LEVELS, type Address, type Level, type Place } from '../contract/address';
import { SelectField } from '../fields/field';
import { TextField } from '../fields/text-field';
import { houseNumber } from '../fields/text-kinds';
import { apiOffers } from '../session/store';
import { loadChunk } from '../shell/chunks';
import { useLoad, type Loaded } from '../shell/use-load';
import { Button } from '../ui/button';
import { showToast } from '../ui/toast';
import { MISSING, NO_PLACE, parentIds, streetName, withPlace } from './address';

const NAMES: Record<Level, string> = {
  province: 'Tỉnh / Thành',
  district: 'Quận / Huyện',
  ward: 'Phường / Xã',
  street: 'Đường',
};

interface Props {
  value: Address;
  onChange: (address: Address) => void;
  submitted?: boolean;
}

export const importPicker = () => import('./place-picker');
const loadPicker = () => loadChunk('place-picker', importPicker);

interface LevelProps extends Props {
  level: Level;
  picker: Loaded<Awaited<ReturnType<typeof loadPicker>>>;
  /** The server has yet to say whether the province has districts. */
  awaitsDistricts: boolean;
  setAwaitsDistricts: (awaits: boolean) => void;
}

function LevelField(props: LevelProps) {
  const { level, picker, value, onChange, submitted, awaitsDistricts, setAwaitsDistricts } = props;
  const [open, setOpen] = useState(false);
  const place = value[level];
  const parents = parentIds(value, level);
  const isSkipped = level === 'district' && !place?.id && apiOffers('no_districts');
  const load = () =>
    parents && !isSkipped
      ? loadPicker().then(({ loadPlaces }) => loadPlaces(level, parents))
      : Promise.resolve(undefined);
  // A failure shows in the picker, with a retry, when the customer gets to it.
  const places = useLoad(load, JSON.stringify(parents), { quiet: !open, stay: true, label: 'Đóng' });
  const isAbsent = isSkipped ? !!parents : level !== 'province' && places.data?.count === 0;
  const name = NAMES[level];

  function choose(chosen: Place) {
    setOpen(false);
    onChange(withPlace(value, level, chosen));
  }
  useLayoutEffect(() => {
    if (isAbsent && !place) choose(NO_PLACE);
  }, [isAbsent, place]);

  const isUnknown = !!parents && !place && !places.error && (!places.data || isAbsent);
  useLayoutEffect(() => {
    if (level === 'district') setAwaitsDistricts(isUnknown);
  }, [isUnknown]);
  // Most provinces have no districts, so a tap on the ward waits for that answer instead of being refused.
  const mayOpen = !!parents || (level === 'ward' && awaitsDistricts);
  useLayoutEffect(() => {
    if (!open || mayOpen) return;
    setOpen(false);
    showToast('Vui lòng chọn đầy đủ thông tin địa chỉ theo thứ tự', TIMINGS.addressToast);
  }, [open, mayOpen]);

  function onOpen() {
    if (picker.error) picker.reload();
    if (places.error) places.reload();
    setOpen(true);
  }
  const typeStreet = (text: string) => choose({ id: 0, name: text });
  const isTyped = place?.id === 0;
  if (isSkipped || (isTyped && level !== 'street')) return null;
  return (
    <div>
      {isTyped ? (
        <TextField
          label={name}
          required
          kind={streetName}
          placeholder="Nhập tên đường"
          value={place.name}
          submitted={submitted}
          onChange={typeStreet}
        />
      ) : (
        <SelectField
          label={name}
          required
          value={place?.name}
          placeholder={`Chọn ${name}`}
          error={submitted && !place ? MISSING[level] : undefined}
          onOpen={onOpen}
        />
      )}
      {isTyped && !!places.data?.count && (
        <Button kind="plain" onClick={onOpen}>
          Chọn đường trong danh sách
        </Button>
      )}
      {open && mayOpen && picker.data && (
        <picker.data.PlacePicker
          title={`Chọn ${name}`}
          placeholder={level === 'street' ? 'Nhập tên đường' : `Nhập tên ${name}`}
          places={places}
          value={place?.id}
          onChoose={choose}
          onType={level === 'street' ? typeStreet : undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

/** Four pickers and the house number, for a `Card`. It follows the levels that the server has. */
export function AddressFields(props: Props) {
  // Its failure is also that of the list, which tells it.
  const picker = useLoad(loadPicker, '', { quiet: true });
  const [awaitsDistricts, setAwaitsDistricts] = useState(false);
  return (
    <>
      {LEVELS.map((level) => (
        <LevelField
          key={level}
          level={level}
          {...{ picker, awaitsDistricts, setAwaitsDistricts }}
          {...props}
        />
      ))}
      <TextField
        label="Số nhà"
        required
        kind={houseNumber}
        placeholder="Nhập số nhà, tòa nhà"
        value={props.value.house}
        submitted={props.submitted}
        onChange={(house) => props.onChange({ ...props.value, house })}
      />
    </>
  );
}
