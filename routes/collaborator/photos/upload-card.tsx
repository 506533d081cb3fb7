import './photos.css';
import { Button, Callout, Card } from 'telco-webview/kit';
import { PHOTO_FOLDERS, PHOTO_LIMITS } from '../../../src/contract/collaborator';
import { Spinner } from '../../../src/ui/button';
import { CLOSE, Icon, IconButton } from '../../../src/ui/icon';
import { PICKED_MB, type Upload } from './use-upload';

const PLUS = 'M12 5v14M5 12h14';

function PickButton({ upload }: { upload: Upload }) {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    upload.add(Array.from(input.files ?? []));
    // Otherwise picking the same file again would not count as a change.
    input.value = '';
  }
  return (
    <label className="photo-pick">
      <input
        type="file"
        accept="image/jpeg,image/png,image/webp"
        multiple
        disabled={upload.busy}
        onChange={onChange}
      />
      <span>
        {upload.busy ? <Spinner /> : <Icon path={PLUS} />}
        Chọn ảnh
      </span>
    </label>
  );
}

export function UploadCard({ upload }: { upload: Upload }) {
  const { picked, problems, progress, busy } = upload;
  return (
    <Card title="Tải ảnh lên">
      <p className="muted small">
        Mỗi lần tối đa {PHOTO_LIMITS.perUpload} ảnh JPG, PNG hoặc WebP, mỗi ảnh không quá {PICKED_MB} MB.
      </p>
      <div className="photo-tiles">
        {picked.map((photo, index) => (
          <div key={photo.url} className="photo-tile">
            <img src={photo.url} alt={`Ảnh ${index + 1}`} />
            {!busy && (
              <IconButton label={`Bỏ ảnh ${index + 1}`} path={CLOSE} onClick={() => upload.remove(photo)} />
            )}
          </div>
        ))}
        {picked.length < PHOTO_LIMITS.perUpload && progress === undefined && <PickButton upload={upload} />}
      </div>
      {problems.map((problem) => (
        <Callout tone="red">
          <p role="alert">{problem}</p>
        </Callout>
      ))}
      {picked.length > 0 && (
        <>
          <div className="tabs photo-folders" role="group" aria-label="Loại ảnh">
            {PHOTO_FOLDERS.map(({ id, title }) => (
              <button
                type="button"
                aria-current={id === upload.folder}
                disabled={busy}
                onClick={() => upload.setFolder(id)}
              >
                {title}
              </button>
            ))}
          </div>
          {progress !== undefined && (
            <progress className="photo-progress" aria-label="Đang tải lên" value={progress} />
          )}
          <Button disabled={busy} onClick={upload.send}>
            {progress === undefined
              ? `Tải lên ${picked.length} ảnh`
              : `Đang tải lên ${Math.round(progress * 100)}%`}
          </Button>
        </>
      )}
    </Card>
  );
}
