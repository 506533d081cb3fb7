import { useState } from 'react';
import { Button, confirm, Dialog, displayDateTime, ListButton, ListCard, useAction } from 'telco-webview/kit';
import { PHOTO_FOLDERS, type Photo } from '../../../src/contract/collaborator';
import { Paged } from '../../../src/paging/paged';
import { usePages } from '../../../src/paging/use-pages';
import { present } from '../../../src/ui/dialogs';
import { Icon } from '../../../src/ui/icon';
import { deletePhoto, fileUrl, getPhotos } from '../calls';
import { UploadCard } from './upload-card';
import type { Upload } from './use-upload';

const PICTURE = 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1';
const FOR_GOOD = 'Ảnh đã xóa không thể khôi phục. Quý khách muốn xóa ảnh này?';

function Preview({ url }: { url: string }) {
  const [broken, setBroken] = useState(!url);
  return broken ? (
    <p className="photo-whole photo-missing muted">Không tải được ảnh</p>
  ) : (
    <img className="photo-whole" src={url} alt="Ảnh đã tải lên" onError={() => setBroken(true)} />
  );
}

const Thumbnail = ({ jpeg }: { jpeg: string }) =>
  jpeg ? (
    <img className="photo-small" src={`data:image/jpeg;base64,${jpeg}`} alt="" />
  ) : (
    <span className="photo-small photo-missing">
      <Icon path={PICTURE} />
    </span>
  );

/** The whole photo is fetched only when asked for: a page of them would cost megabytes. */
function PhotoRow({ photo, onDeleted }: { photo: Photo; onDeleted: () => void }) {
  const { busy, run } = useAction({ retry: true });
  // Photos of one upload share their folder and their minute, so only the number tells them apart in words.
  const title = `${PHOTO_FOLDERS.find(({ id }) => id === photo.folder)?.title ?? 'Ảnh'} #${photo.id}`;
  const message = `${displayDateTime(photo.created_at)} · ${Math.ceil(photo.bytes / 1024)} KB`;

  async function view(url: string) {
    const wantsDeletion = await present<boolean>((answer) => (
      <Dialog
        title={title}
        message={message}
        image={<Preview url={url} />}
        ok="Đóng"
        cancel={false}
        onAnswer={() => answer(false)}
      >
        <Button kind="plain" onClick={() => answer(true)}>
          Xóa ảnh
        </Button>
      </Dialog>
    ));
    if (wantsDeletion && (await confirm({ message: FOR_GOOD, ok: 'Xóa' })))
      run(() => deletePhoto(photo.id).then(onDeleted));
  }
  const show = () => run(() => fileUrl('photo', photo.id).then((url) => void view(url)));
  return (
    <ListButton
      image={<Thumbnail jpeg={photo.thumbnail} />}
      title={title}
      detail={message}
      busy={busy}
      onClick={show}
    />
  );
}

export function PhotosTab({ upload }: { upload: Upload }) {
  const photos = usePages(getPhotos, upload.round);
  return (
    <>
      <UploadCard upload={upload} />
      <h2>Ảnh đã tải lên</h2>
      <Paged of={photos} skeleton={[8]} empty={<p className="muted">Quý khách chưa tải lên ảnh nào.</p>}>
        {(items) => (
          <ListCard>
            {items.map((photo) => (
              <PhotoRow key={photo.id} photo={photo} onDeleted={photos.reload} />
            ))}
          </ListCard>
        )}
      </Paged>
    </>
  );
}
