import { PHOTO_LIMITS } from '../../../src/contract/collaborator';
import { takeOrientation, uprightLayout } from './orientation';

const QUALITIES = [0.85, 0.6, 0.3];

const readBytes = (file: Blob) =>
  new Promise<ArrayBuffer>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as ArrayBuffer);
    reader.onerror = reject;
    reader.readAsArrayBuffer(file);
  });

const decode = (url: string) =>
  new Promise<HTMLImageElement | undefined>((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = url;
  });

function draw(image: HTMLImageElement, orientation: number) {
  const { width, height, matrix } = uprightLayout(image.width, image.height, orientation, PHOTO_LIMITS.side);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  // A JPEG would show what is transparent as black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.setTransform(...matrix);
  context.drawImage(image, 0, 0, 1, 1);
  return canvas;
}

/** An upright JPEG within the limits, without the original's place and camera data. Undefined for what is no picture. */
export async function shrink(file: Blob): Promise<Blob | undefined> {
  const bytes = await readBytes(file);
  const orientation = takeOrientation(new DataView(bytes));
  const url = URL.createObjectURL(new Blob([bytes]));
  const image = await decode(url);
  const canvas = image && draw(image, orientation);
  URL.revokeObjectURL(url);
  if (!canvas) return undefined;
  for (const quality of QUALITIES) {
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (jpeg && jpeg.size <= PHOTO_LIMITS.sentBytes) return jpeg;
  }
  return undefined;
}
