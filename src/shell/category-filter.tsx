import { useState } from 'react';
import { CATEGORIES } from '../contract/categories';
import { trackTap } from '../telemetry/track';
import { Choices } from '../ui/choices';
import { IconButton } from '../ui/icon';
import { Sheet } from '../ui/sheet';

const FILTER = 'M4 6h16M7 12h10M10 18h4';

interface Props {
  /** The first category unless given. */
  value?: string;
  onChange: (id: string) => void;
  categories?: readonly { id: string; title: string }[];
}

/** The header's filter icon with its list of categories. */
export function CategoryFilter({ categories = CATEGORIES, value = categories[0]?.id, onChange }: Props) {
  const [open, setOpen] = useState(false);
  function choose(id: string) {
    trackTap('Head', 'filter');
    setOpen(false);
    onChange(id);
  }
  return (
    <>
      <IconButton label="Lọc theo danh mục" path={FILTER} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title="Danh mục dịch vụ" onClose={() => setOpen(false)}>
          <Choices label="Danh mục dịch vụ" options={categories} value={value} onChoose={choose} />
        </Sheet>
      )}
    </>
  );
}
