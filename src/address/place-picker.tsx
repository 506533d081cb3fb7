// One lazy file with the lists and their search: an address form paints without it.
import { useEffect, useMemo, useState } from 'react';
import type { Place } from '../contract/address';
import { TextField } from '../fields/text-field';
import { search } from '../fields/text-kinds';
import { Await } from '../shell/await';
import type { Loaded } from '../shell/use-load';
import { Button } from '../ui/button';
import { Choices } from '../ui/choices';
import { Notice } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import type { Found } from './place-search';
import type { Places } from './places';

export { loadPlaces } from './places';

/** Rows are drawn a screenful at a time, so that a list of thousands answers a keystroke as fast as a short one. */
const PAGE = 20;

const asChoice = ({ id, name, formerly }: Found) => ({
  id,
  title: name,
  detail: formerly && `Trước đây: ${formerly.slice(0, 2).join('; ')}${formerly.length > 2 ? '…' : ''}`,
});

interface Props {
  title: string;
  placeholder: string;
  places: Loaded<Places | undefined>;
  value: number | undefined;
  onChoose: (place: Place) => void;
  /** Offers to type a name that the list lacks. */
  onType?: (name: string) => void;
  onClose: () => void;
}

export function PlacePicker({ title, placeholder, places, value, onChoose, onType, onClose }: Props) {
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  // The list follows a moment behind the box, so that each letter shows at once.
  const [listed, setListed] = useState('');
  useEffect(() => {
    setListed(query);
    setShown(PAGE);
  }, [query]);
  const matching = (text: string) => places.data?.search(text.slice(0, search.limit)) ?? [];
  const found = useMemo(() => matching(listed), [places.data, listed]);

  function choose(place: Place | undefined) {
    if (place) onChoose({ id: place.id, name: place.name });
  }
  function chooseOnlyMatch() {
    const [first, second] = matching(query);
    if (!second) choose(first);
  }
  function onScroll(body: HTMLElement) {
    if (shown < found.length && body.scrollHeight - body.scrollTop < body.clientHeight * 2)
      setShown(shown + PAGE);
  }
  const box = (
    <TextField
      label={placeholder}
      hideLabel
      kind={search}
      placeholder={placeholder}
      value={query}
      submitted
      onChange={setQuery}
      onEnter={chooseOnlyMatch}
    />
  );
  const typeInstead = onType && (
    <Button kind="secondary" onClick={() => onType(query)}>
      Nhập tên đường khác
    </Button>
  );
  return (
    <Sheet title={title} top={box} footer={typeInstead} onScroll={onScroll} onClose={onClose}>
      <Await of={places} skeleton={[3, 3, 3, 3]}>
        {() =>
          found.length ? (
            <Choices
              label={title}
              options={found.slice(0, shown).map(asChoice)}
              value={value}
              onChoose={(id) => choose(found.find((place) => place.id === id))}
            />
          ) : (
            <Notice title="Không tìm thấy kết quả" />
          )
        }
      </Await>
      {shown < found.length && (
        <Button kind="plain" onClick={() => setShown(shown + PAGE)}>
          Xem thêm
        </Button>
      )}
    </Sheet>
  );
}
