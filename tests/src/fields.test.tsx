import { act, fireEvent, render, screen } from '@testing-library/preact';
import { useState } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { sanitiseComment, wordsOnlyComment } from '../../src/fields/comments';
import { email, phone } from '../../src/fields/contact-kinds';
import { alphanumericOnly, decimalOnly, withoutSymbols } from '../../src/fields/filters';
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
  ['phone', '01646545327', '01646545327'],
  ['phoneOrId', '841234567', '841234567'],
  ['phoneOrId', '+84 912 345 678', '0912345678'],
  ['email', ' an@x.vn\u200b ', 'an@x.vn'],
  ['email', 'mailto:an@x.vn', 'an@x.vn'],
  ['email', 'Khách Mẫu <an@x.vn>', 'an@x.vn'],
  ['email', 'an+1;(@x.vn)', 'an+1@x.vn'],
  ['plainText', ' hai  chữ ', 'hai chữ'],
  ['fullName', ' Nguyễn  Mẫu1 '.normalize('NFD'), 'Nguyễn Mẫu'],
  ['houseNumber', '12 – 14@', '12 - 14'],
  ['taxCode', '0101 234 567–001', '0101234567-001'],
  ['wholeNumber', '01,250,000đ', '1250000'],
  ['search', 'a<b>/c', 'abc'],
  ['note', ' <hai>\ndòng ', '<hai>\ndòng'],
])('%s: %j is taken as %j', (name, typed, value) =>
  expect(kinds[name].clean(kinds[name].filter(typed))).toBe(value),
);

test.each([
  ['phone', '', 'Vui lòng nhập số điện thoại'],
  ['phone', '01646545327', 'Số điện thoại chưa đúng định dạng'],
  ['email', 'an@', 'Email chưa đúng định dạng'],
  ['fullName', '   ', 'Vui lòng nhập họ tên khách hàng'],
  ['fullName', '-', 'Họ tên khách hàng chưa đúng định dạng'],
  ['fullName', 'a'.repeat(121), 'Vui lòng nhập tối đa 120 ký tự'],
  ['houseNumber', '', 'Vui lòng nhập số nhà'],
  ['houseNumber', '12#', 'Số nhà chưa đúng định dạng'],
  ['houseNumber', '1'.repeat(51), 'Vui lòng nhập tối đa 50 ký tự'],
  ['plainText', 'a'.repeat(257), 'Vui lòng nhập tối đa 256 ký tự'],
  ['phoneOrId', '1'.repeat(21), 'Vui lòng nhập tối đa 20 chữ số'],
  ['search', 'a'.repeat(101), 'Vui lòng nhập tối đa 100 ký tự'],
  ['address', '12 #', 'Địa chỉ chưa đúng định dạng'],
  ['taxCode', '123', 'Mã số thuế chưa đúng định dạng'],
])('%s: %j gets its message', (name, value, message) =>
  expect(problemWith(kinds[name], value, true)).toBe(message),
);

test.each(Object.keys(kinds))('%s may be empty unless required, and refuses 100,000 characters', (name) => {
  expect(problemWith(kinds[name], '')).toBeUndefined();
  expect(problemWith(kinds[name], '1'.repeat(100_000))).toBeDefined();
});

test('filters and sanitisers keep what they should', () => {
  expect([
    wholeNumber.filter('1250000'),
    decimalOnly('-1.5e'),
    alphanumericOnly('Ab 1_ế'),
    withoutSymbols('a@b+c, d'),
  ]).toEqual(['1.250.000', '1.5', 'Ab 1', 'abc, d']);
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

  test('filters only when a composition ends, and submits once on Enter', () => {
    const onEnter = vi.fn();
    const input = field(fullName, { onEnter });
    compose(input, 'compositionstart');
    put(input, 'Nguye64n');
    fireEvent.keyDown(input, { key: 'Enter', keyCode: 229 });
    expect(input.value).toBe('Nguye64n');
    put(input, 'Nguyễn1');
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
