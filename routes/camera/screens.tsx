import './camera.css';
import { useEffect, useRef, useState } from 'react';
import { Button, Callout, Card, notify, Screen } from 'telco-webview/kit';
import { snap, useCamera } from './use-camera';

const LARGEST_FILE = 20 * 1024 * 1024;

function CameraScreen() {
  const { video, problem, reopen } = useCamera();
  const [playing, setPlaying] = useState(false);
  const [photo, setPhoto] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => (photo.startsWith('blob:') ? () => URL.revokeObjectURL(photo) : undefined), [photo]);

  function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file && file.size > LARGEST_FILE) void notify('Ảnh vượt quá giới hạn 20 MB.');
    else if (file) setPhoto(URL.createObjectURL(file));
    // Or choosing the same file again would do nothing.
    input.value = '';
  }
  function onUnreadable() {
    setPhoto('');
    void notify('Tệp này không phải là ảnh mà thiết bị đọc được.');
  }

  const footer = photo ? (
    <Button onClick={() => setPhoto('')}>Chụp lại</Button>
  ) : problem ? (
    <Button onClick={reopen}>Thử lại</Button>
  ) : (
    <Button disabled={!playing} onClick={() => video.current && setPhoto(snap(video.current))}>
      Chụp ảnh
    </Button>
  );
  return (
    <Screen title="Kiểm tra camera" footer={footer}>
      <Card title={photo ? 'Đã chụp ảnh' : 'Chưa chụp ảnh'}>
        <video
          ref={video}
          className="camera-picture"
          aria-label="Hình ảnh từ camera"
          hidden={!!(photo || problem)}
          autoPlay
          muted
          playsInline
          onLoadedData={() => setPlaying(true)}
        />
        {photo && <img className="camera-picture" src={photo} alt="Ảnh đã chụp" onError={onUnreadable} />}
        {problem && !photo && (
          <Callout tone="orange">
            <p role="alert">{problem}</p>
          </Callout>
        )}
        <input ref={picker} type="file" accept="image/*" capture="environment" hidden onChange={onFile} />
        <Button kind="secondary" onClick={() => picker.current?.click()}>
          Dùng ảnh từ thiết bị
        </Button>
      </Card>
    </Screen>
  );
}

export const screens = { camera: CameraScreen };
