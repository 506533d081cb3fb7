import { useEffect, useRef, useState } from 'react';

const FRAME = { width: 640, height: 480 };

const NO_DEVICE = 'Không có thiết bị camera nào để hiển thị hình ảnh';

async function openStream(): Promise<MediaStream | undefined> {
  // Missing outside a secure context, and in the web views of iOS before 14.3.
  const devices = navigator.mediaDevices as MediaDevices | undefined;
  return devices?.getUserMedia({ video: FRAME });
}

/** This page is for developers, so any other error is shown in the browser's own words. */
function problemOf(error: unknown): string {
  const { name = '', message = '' } = error as Partial<Error>;
  return /NotFound/.test(name) ? NO_DEVICE : `Không mở được camera (${name}${message && `: ${message}`})`;
}

/** Plays the camera in `video` for as long as the component is shown. */
export function useCamera() {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState('');
  const [round, setRound] = useState(0);

  useEffect(() => {
    let shown = true;
    setProblem('');
    const opening = openStream().then(
      (stream) => {
        if (!stream) setProblem(NO_DEVICE);
        else if (shown && video.current) video.current.srcObject = stream;
        return stream;
      },
      (error: unknown) => setProblem(problemOf(error)),
    );
    return () => {
      shown = false;
      // Also for a permission that is granted after the person has left.
      void opening.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [round]);

  return { video, problem, reopen: () => setRound(round + 1) };
}

export function snap(video: HTMLVideoElement): string {
  const canvas = document.createElement('canvas');
  // A phone held upright gives 480 by 640.
  canvas.width = video.videoWidth;
  canvas.height = video.videoHeight;
  canvas.getContext('2d')?.drawImage(video, 0, 0);
  return canvas.toDataURL('image/jpeg');
}
