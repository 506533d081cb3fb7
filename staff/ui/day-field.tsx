import { useEffect, useId, useState } from 'react';
import { formatIsoDate, readDate } from '../../src/contract/rules/dates';
import { dayText } from '../days';

/** Text, because a browser set to English shows its own date field with the month first. */
export function DayField({
  label,
  day,
  choose,
  optional,
}: {
  label: string;
  day: string;
  choose: (day: string) => void;
  /** It may be left empty, and `day` is then empty too. */
  optional?: boolean;
}) {
  const [wrong, setWrong] = useState<string>();
  const [typed, setTyped] = useState(day && dayText(day));
  const hint = useId();
  useEffect(() => {
    setTyped(day && dayText(day));
    setWrong(undefined);
  }, [day]);
  function take() {
    const time = readDate(typed.replaceAll('.', '/'));
    const chosen = time === undefined ? (optional && !typed.trim() ? '' : undefined) : formatIsoDate(time);
    setWrong(chosen === undefined ? 'Hãy nhập ngày/tháng/năm' : undefined);
    if (chosen !== undefined && chosen !== day) choose(chosen);
  }
  return (
    <div className="day-field">
      <label>
        {label}
        <input
          value={typed}
          aria-invalid={!!wrong}
          aria-describedby={hint}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && take()}
          onBlur={take}
        />
      </label>
      <small id={hint} aria-live="polite">
        {wrong}
      </small>
    </div>
  );
}
