import { useState } from 'react';
import { Choices, Sheet } from 'telco-webview/kit';
import { SelectField } from '../../src/fields/field';
import type { Choice } from '../../src/ui/choices';

interface Props {
  label: string;
  options: Choice<string>[];
  value: string;
  /** The form was submitted, so a missing choice is an error. */
  submitted: boolean;
  onChoose: (id: string) => void;
}

/** A required choice, made in a sheet. It waits, disabled, until there is something to choose. */
export function Picker({ label, options, value, submitted, onChoose }: Props) {
  const [open, setOpen] = useState(false);
  const chosen = options.find(({ id }) => id === value);
  const subject = label.toLowerCase();
  function choose(id: string) {
    setOpen(false);
    if (id !== value) onChoose(id);
  }
  return (
    <>
      <SelectField
        label={label}
        required
        value={chosen?.title}
        placeholder={`Chọn ${subject}`}
        disabled={!options.length}
        error={submitted && options.length && !chosen ? `Vui lòng chọn ${subject}` : undefined}
        onOpen={() => setOpen(true)}
      />
      {open && (
        <Sheet title={`Chọn ${subject}`} onClose={() => setOpen(false)}>
          <Choices label={label} options={options} value={value} onChoose={choose} />
        </Sheet>
      )}
    </>
  );
}
