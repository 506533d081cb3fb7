import './developer.css';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Button, ButtonRow, Card, ListButton, notify, send, takePhoto, useAction } from 'telco-webview/kit';
import type { DocumentType } from '../../src/contract/bridge/extras';
import { NOT_AN_IMAGE } from '../../src/contract/test-uploads';
import { showHostFailure } from './host-failure';
import { imageProblem, photoFile, readImageText, storeImage } from './image-calls';

const DOCUMENTS: [DocumentType, string][] = [
  ['cmnd_before', 'Mặt trước giấy tờ'],
  ['cmnd_after', 'Mặt sau giấy tờ'],
  ['store_1', 'Cửa hàng 1'],
  ['store_2', 'Cửa hàng 2'],
  ['store_3', 'Cửa hàng 3'],
];

function UploadTests({ image }: { image: Blob }) {
  const { busy, run } = useAction();
  const address = useMemo(() => URL.createObjectURL(image), [image]);
  const preview = useRef<HTMLImageElement>(null);
  useEffect(() => {
    preview.current?.parentElement?.scrollIntoView(false);
    return () => URL.revokeObjectURL(address);
  }, [address]);

  async function store() {
    const { path, bytes } = await storeImage(image);
    void notify(`Đã lưu ${path} (${bytes} byte).`);
  }
  async function recognise() {
    const { text } = await readImageText(image);
    void notify(text ? `Nội dung nhận dạng được: ${text}` : 'Không tìm thấy chữ trong ảnh.');
  }
  return (
    <Card title="Tải lên và nhận dạng chữ">
      <img ref={preview} className="developer-photo" src={address} alt="Ảnh đã chọn" />
      <ButtonRow>
        <Button kind="secondary" disabled={busy} onClick={() => run(recognise)}>
          Đọc chữ
        </Button>
        <Button disabled={busy} onClick={() => run(store)}>
          Tải ảnh lên
        </Button>
      </ButtonRow>
    </Card>
  );
}

export function PhotoTests() {
  const [image, setImage] = useState<Blob>();
  const picker = useRef<HTMLInputElement>(null);

  function accept(file: Blob | undefined) {
    const problem = file ? imageProblem(file) : NOT_AN_IMAGE;
    if (problem) void notify(problem);
    else setImage(file);
  }
  async function capture(typeDocument: DocumentType) {
    const outcome = await send(takePhoto, { typeDocument });
    if (outcome.ok) accept(photoFile(outcome.value.image));
    else void showHostFailure(outcome);
  }
  function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) accept(input.files[0]);
    input.value = '';
  }
  return (
    <>
      <Card title="Chụp ảnh để tải lên hoặc nhận dạng">
        <div>
          {DOCUMENTS.map(([code, title]) => (
            <ListButton title={title} detail={code} onClick={() => void capture(code)} />
          ))}
          <ListButton title="Chọn ảnh từ thiết bị" onClick={() => picker.current?.click()} />
          <input ref={picker} type="file" accept="image/*" hidden onChange={onFile} />
        </div>
      </Card>
      {image && <UploadTests image={image} />}
    </>
  );
}
