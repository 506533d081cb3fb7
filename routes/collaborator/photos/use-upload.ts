import { useEffect, useRef, useState } from 'react';
import { isFailure, showToast, useAction } from 'telco-webview/kit';
import { TIMINGS } from '../../../src/config/timings';
import { PHOTO_LIMITS } from '../../../src/contract/collaborator';
import { uploadPhotos } from '../calls';
import { shrink, type Shrunk } from './shrink';

const { perUpload, pickedBytes } = PHOTO_LIMITS;
export const PICKED_MB = pickedBytes / 1024 / 1024;

interface Picked extends Shrunk {
  url: string;
}

/** The photo, or what is wrong with the file. Its bytes decide: Android's pickers often give no type. */
async function prepare(file: File): Promise<Picked | string> {
  if (file.size > pickedBytes) return `${file.name} lớn hơn ${PICKED_MB} MB.`;
  const shrunk = await shrink(file).catch(() => undefined);
  return shrunk
    ? { ...shrunk, url: URL.createObjectURL(shrunk.jpeg) }
    : `${file.name} bị lỗi hoặc không phải là ảnh JPG, PNG hay WebP.`;
}

const uploadedText = (added: number, known: number) =>
  [added && `Đã tải lên ${added} ảnh`, known && `${known} ảnh trùng với ảnh đã có nên chỉ giữ một bản`]
    .filter(Boolean)
    .join('. ');

export type Upload = ReturnType<typeof useUpload>;

/** Photos from the moment they are picked until the server has them. A failure keeps them for another try. */
export function useUpload() {
  const [folder, setFolder] = useState('store');
  const [picked, setPicked] = useState<Picked[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [progress, setProgress] = useState(0);
  const [round, setRound] = useState(0);
  const preparing = useAction();
  const sending = useAction({ retry: true });
  /** The photos of a try that got no answer. The server may have them, which does not make them duplicates. */
  const unanswered = useRef<Picked[]>([]);
  const urls = useRef<string[]>([]);
  const releaseAll = () => urls.current.splice(0).forEach((url) => URL.revokeObjectURL(url));
  useEffect(() => releaseAll, []);

  async function add(files: File[]) {
    let kept = picked;
    const found: string[] = [];
    // One at a time: a cheap phone cannot hold several decoded photos.
    for (const file of files) {
      if (kept.length === perUpload) {
        found.push(`Mỗi lần chỉ tải lên được tối đa ${perUpload} ảnh.`);
        break;
      }
      const result = await prepare(file);
      if (typeof result === 'string') found.push(result);
      else {
        urls.current.push(result.url);
        setPicked((kept = [...kept, result]));
      }
    }
    setProblems(found);
  }

  async function send() {
    setProgress(0);
    const repeated = picked.filter((photo) => unanswered.current.includes(photo)).length;
    const fresh = await uploadPhotos(folder, picked, setProgress).catch((error: unknown) => {
      if (!isFailure(error, 'refused')) unanswered.current = picked;
      throw error;
    });
    unanswered.current = [];
    const added = Math.min(fresh + repeated, picked.length);
    showToast(uploadedText(added, picked.length - added), TIMINGS.addressToast);
    releaseAll();
    setPicked([]);
    setProblems([]);
    setRound((count) => count + 1);
  }

  return {
    folder,
    setFolder,
    picked,
    problems,
    /** From 0 to 1 while sending. */
    progress: sending.busy ? progress : undefined,
    /** Changes with each finished upload. */
    round,
    busy: preparing.busy || sending.busy,
    add: (files: File[]) => preparing.run(() => add(files)),
    remove: (photo: Picked) => setPicked(picked.filter((other) => other !== photo)),
    send: () => sending.run(send),
  };
}
