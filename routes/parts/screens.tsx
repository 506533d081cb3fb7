// The parts of the shared layer that no customer's screen uses yet, each at work. The test page leads here.
import { useState } from 'react';
import { Card, Choices, ListButton, notify, pathOf, Screen } from 'telco-webview/kit';
import { isOn } from '../../src/config/settings';
import { askNote, flash, showCopyable } from '../../src/shell/dialog-forms';
import { HeaderMenu } from '../../src/shell/header-menu';
import { InputTests } from './input-tests';

const STRIPES = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 6"><path d="M0 0h36v6H0z" fill="#3b2a80"/><path d="M22 6l4-6h3l-4 6zm6 0l4-6h3l-4 6z" fill="#5a41b8"/></svg>`;
const HEADER_LOOKS = [
  { name: 'Mặc định', props: {} },
  { name: 'Màu riêng', props: { color: '#11723f' } },
  { name: 'Ảnh nền', props: { image: `data:image/svg+xml,${encodeURIComponent(STRIPES)}` } },
];

async function takeNote() {
  const note = await askNote({ label: 'Ghi chú', message: 'Vui lòng nhập một ghi chú mẫu.' });
  if (note) void notify(`Ghi chú vừa nhập: ${note}`);
}

function PartsScreen() {
  const [look, setLook] = useState(0);
  const menu = (
    <HeaderMenu videoHistoryTo={isOn('purchase') ? pathOf('{buy}/history') : undefined} notifications />
  );
  return (
    <Screen title="Thành phần dùng chung" actions={menu} {...HEADER_LOOKS[look]?.props}>
      <Card title="Thanh tiêu đề">
        <Choices
          label="Kiểu thanh tiêu đề"
          options={HEADER_LOOKS.map(({ name }, id) => ({ id, title: name }))}
          value={look}
          onChoose={setLook}
        />
      </Card>
      <Card title="Hộp thoại">
        <div>
          <ListButton title="Nhập ghi chú" onClick={() => void takeNote()} />
          <ListButton
            title="Sao chép một mã"
            onClick={() => void showCopyable('MAU-0001', { message: 'Chạm vào mã để sao chép.' })}
          />
          <ListButton
            title="Thông báo tự đóng"
            onClick={() => void flash({ message: 'Thông báo này tự đóng.' })}
          />
        </div>
      </Card>
      <InputTests />
    </Screen>
  );
}

export const screens = { parts: PartsScreen };
