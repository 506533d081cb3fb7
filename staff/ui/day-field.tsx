import { useEffect, useId, useState } from 'react';
import { formatIsoDate, readDate } from '../../src/contract/rules/dates';
import { dayText } from '../days';

/** Text, because a browser set to English shows its own date field with the month first. */
export function DayField({
  label,
  day,
  choose,
}: {
  label: string;
  day: string;
  choose: (day: string) => void;
}) {
  const [wrong, setWrong] = useState<string>();
  const [typed, setTyped] = useState(dayText(day));
  const hint = useId();
  useEffect(() => {
    setTyped(dayText(day));
    setWrong(undefined);
  }, [day]);
  function take() {
    const time = readDate(typed.replaceAll('.', '/'));
    setWrong(time === undefined ? 'Hãy nhập ngày/tháng/năm' : undefined);
    if (time !== undefined) choose(formatIsoDate(time));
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
