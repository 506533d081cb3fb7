import { act, fireEvent, render, screen } from '@testing-library/preact';
import { useState } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { sanitiseComment, wordsOnlyComment } from '../../src/fields/comments';
import { email, phone } from '../../src/fields/contact-kinds';
import { problemWith } from '../../src/fields/kind';
import { taxCode, wholeNumber } from '../../src/fields/number-kinds';
import { phoneOrId } from '../../src/fields/phone-or-id';
import { TextField } from '../../src/fields/text-field';
import { address, fullName, houseNumber, note, plainText, search } from '../../src/fields/text-kinds';

const kinds = {
  phone,
  email,
  phoneOrId,
  taxCode,
  wholeNumber,
  address,
  fullName,
  houseNumber,
  note,
  plainText,
  search,
};

afterEach(() => vi.useRealTimers());

test.each([
  ['phone', '+84 912 345 678', '0912345678'],
  ['phoneOrId', '841234567', '841234567'],
  ['phoneOrId', '+84 912 345 678', '0912345678'],
  ['email', ' an@x.vn\u200b ', 'an@x.vn'],
  ['email', 'mailto:an@x.vn', 'an@x.vn'],
  ['email', 'Khách Mẫu <an@x.vn>', 'an@x.vn'],
  ['email', 'r&d@x.vn', 'r&d@x.vn'],
  ['email', "an.o'neil@example.com", "an.o'neil@example.com"],
  ['email', '\u2068an@\u2060x.vn\u2069', 'an@x.vn'],
  ['phone', 'SĐT: ０９１２.345.678', '0912345678'],
  ['plainText', ' hai  chữ ', 'hai chữ'],
  ['fullName', ' Nguyễn  Mẫu '.normalize('NFD'), 'Nguyễn Mẫu'],
  ['houseNumber', '12 – 14', '12 - 14'],
  ['houseNumber', '\u206812\u2060A\u2069', '12A'],
  ['houseNumber', 'A1_05', 'A1_05'],
  ['houseNumber', 'Km 9+200', 'Km 9+200'],
  ['houseNumber', 'P.502 (tầng 5), 12/3', 'P.502 (tầng 5), 12/3'],
  ['taxCode', '0101 234 567–001', '0101234567-001'],
  ['wholeNumber', '01,250,000đ', '1250000'],
  ['search', 'Đường 3/2', 'Đường 3/2'],
  ['note', ' <hai>\ndòng ', '<hai>\ndòng'],
])('%s: %j is taken as %j', (name, typed, value) => {
  const held = kinds[name].filter(typed);
  expect([kinds[name].clean(held), problemWith(kinds[name], held)]).toEqual([value, undefined]);
});

test.each([
  ['email', 'an@gmaíl.com', 'Email chưa đúng định dạng: không dùng được ký tự “í”'],
  ['email', 'x#yan@x.vn', 'Email chưa đúng định dạng: không dùng được ký tự “#”'],
  ['email', 'an binh@x.vn', 'Email chưa đúng định dạng: không dùng được khoảng trắng'],
  ['phone', '01646545327', 'Số điện thoại chưa đúng định dạng'],
  ['phone', '09123*45678', 'Số điện thoại chưa đúng định dạng: không dùng được ký tự “*”'],
  ['taxCode', '0100233488/001', 'Mã số thuế chưa đúng định dạng: không dùng được ký tự “/”'],
  ['fullName', 'Công ty TNHH 3M', 'Họ tên khách hàng chưa đúng định dạng: không dùng được ký tự “3”'],
  ['fullName', 'A&B', 'Họ tên khách hàng chưa đúng định dạng: không dùng được ký tự “&”'],
  ['fullName', 'Mẫu 😀', 'Họ tên khách hàng chưa đúng định dạng: không dùng được ký tự “😀”'],
  ['fullName', '-', 'Họ tên khách hàng chưa đúng định dạng: không dùng được ký tự “-” ở vị trí này'],
  ['houseNumber', '12#', 'Số nhà chưa đúng định dạng: không dùng được ký tự “#” ở vị trí này'],
  ['address', '12 <A>', 'Địa chỉ chưa đúng định dạng: không dùng được ký tự “<”'],
])('%s: %j stays as typed, and its message names any character at fault', (name, typed, message) =>
  expect([kinds[name].filter(typed), problemWith(kinds[name], typed)]).toEqual([typed, message]),
);

test.each([
  ['phone', '', 'Vui lòng nhập số điện thoại'],
  ['phone', '01646545327', 'Số điện thoại chưa đúng định dạng'],
  ['email', 'an@', 'Email chưa đúng định dạng'],
  ['fullName', '   ', 'Vui lòng nhập họ tên khách hàng'],
  ['note', '\u3164\u200b', 'Vui lòng điền thông tin'],
  ['fullName', 'a'.repeat(121), 'Vui lòng nhập tối đa 120 ký tự'],
  ['houseNumber', '', 'Vui lòng nhập số nhà'],
  ['houseNumber', '1'.repeat(51), 'Vui lòng nhập tối đa 50 ký tự'],
  ['plainText', 'a'.repeat(257), 'Vui lòng nhập tối đa 256 ký tự'],
  ['phoneOrId', '1'.repeat(21), 'Vui lòng nhập tối đa 20 chữ số'],
  ['search', 'a'.repeat(101), 'Vui lòng nhập tối đa 100 ký tự'],
  ['taxCode', '123', 'Mã số thuế chưa đúng định dạng'],
])('%s: %j gets its message', (name, value, message) =>
  expect(problemWith(kinds[name], value, true)).toBe(message),
);

test.each(Object.keys(kinds))('%s may be empty unless required, and refuses 100,000 characters', (name) => {
  expect(problemWith(kinds[name], '')).toBeUndefined();
  expect(problemWith(kinds[name], '1'.repeat(100_000))).toBeDefined();
});

test('a whole number is shown grouped', () => expect(wholeNumber.filter('1250000')).toBe('1.250.000'));

test('sanitisers keep what they should', () => {
  expect([
    sanitiseComment('Tốt <lắm>! 👍🏽❤️'),
    sanitiseComment(' \n'),
    wordsOnlyComment('Tốt, 10 điểm 😀'),
  ]).toEqual(['Tốt lắm', null, 'Tốt 10 điểm']);
});

describe('a text field', () => {
  function field(kind, props = {}) {
    function Form() {
      const [value, setValue] = useState('');
      return <TextField label="Ô" kind={kind} value={value} onChange={setValue} {...props} />;
    }
    render(<Form />);
    return screen.getByLabelText('Ô');
  }
  const put = (input, value) => fireEvent.input(input, { target: { value } });
  const compose = (input, name) => act(() => void input.dispatchEvent(new CompositionEvent(name)));

  test('does not show a refused character, and keeps the caret', () => {
    const input = field(phone);
    put(input, '123');
    put(input, '123d');
    expect(input.value).toBe('123');
    fireEvent.input(input, { target: { value: '1d23', selectionStart: 2, selectionEnd: 2 } });
    expect([input.value, input.selectionEnd]).toEqual(['123', 1]);
  });

  test('an e-mail box is a text box, so that the browser converts nothing and the caret stays', () => {
    const input = field(email);
    fireEvent.input(input, { target: { value: 'x#y\u2060an@x.vn', selectionStart: 4, selectionEnd: 4 } });
    expect([input.type, input.inputMode, input.value, input.selectionEnd]).toEqual([
      'text',
      'email',
      'x#yan@x.vn',
      3,
    ]);
  });

  test('filters only when a composition ends, and submits once on Enter', () => {
    const onEnter = vi.fn();
    const input = field(fullName, { onEnter });
    compose(input, 'compositionstart');
    put(input, 'Nguye64n');
    fireEvent.keyDown(input, { key: 'Enter', keyCode: 229 });
    expect(input.value).toBe('Nguye64n');
    put(input, 'Nguyễn'.normalize('NFD'));
    compose(input, 'compositionend');
    fireEvent.keyDown(input, { key: 'Enter', keyCode: 13 });
    expect([input.value, onEnter.mock.calls.length]).toEqual(['Nguyễn', 1]);
  });

  test('announces its error once touched, and drops it when mended', () => {
    vi.useFakeTimers();
    const input = field(phone, { required: true });
    expect(input.placeholder).toBe('Vui lòng điền thông tin');
    put(input, '09');
    expect(screen.queryByRole('alert')).toBeNull();
    input.focus();
    input.blur();
    act(() => void vi.advanceTimersByTime(200));
    expect(input.getAttribute('aria-describedby')).toBe(screen.getByRole('alert').id);
    put(input, '0912345678');
    expect(screen.queryByRole('alert')).toBeNull();
  });
});

test('a third-party React component renders and updates through the alias', () => {
  function Form() {
    const [value, setValue] = useState('');
    return (
      <TextareaAutosize
        aria-label={`${value.length} ký tự`}
        value={value}
        onChange={(event) => setValue(event.target.value)}
      />
    );
  }
  render(<Form />);
  fireEvent.input(screen.getByLabelText('0 ký tự'), { target: { value: 'Mẫu' } });
  expect(screen.getByLabelText('3 ký tự').value).toBe('Mẫu');
});
