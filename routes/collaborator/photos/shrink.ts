import { PHOTO_LIMITS } from '../../../src/contract/collaborator';
import { takeOrientation, uprightLayout } from './orientation';

const QUALITIES = [0.85, 0.6, 0.3];
const THUMBNAIL_QUALITY = 0.6;

export interface Shrunk {
  jpeg: Blob;
  thumbnail: Blob | null;
}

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

function draw(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  // A JPEG would show what is transparent as black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  paint(context);
  return canvas;
}

function drawUpright(image: HTMLImageElement, orientation: number) {
  const { width, height, matrix } = uprightLayout(image.width, image.height, orientation, PHOTO_LIMITS.side);
  return draw(width, height, (context) => {
    context.setTransform(...matrix);
    context.drawImage(image, 0, 0, 1, 1);
  });
}

const encode = (canvas: HTMLCanvasElement, quality: number) =>
  new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));

/** The square in the middle of the photo. */
function thumbnailOf(photo: HTMLCanvasElement) {
  const side = PHOTO_LIMITS.thumbnailSide;
  const cut = Math.min(photo.width, photo.height);
  const square = draw(side, side, (context) =>
    context.drawImage(photo, (photo.width - cut) / 2, (photo.height - cut) / 2, cut, cut, 0, 0, side, side),
  );
  return square ? encode(square, THUMBNAIL_QUALITY) : null;
}

/** An upright JPEG within the limits, without the original's place and camera data. Undefined for what is no picture. */
export async function shrink(file: Blob): Promise<Shrunk | undefined> {
  const bytes = await readBytes(file);
  const orientation = takeOrientation(new DataView(bytes));
  const url = URL.createObjectURL(new Blob([bytes]));
  const image = await decode(url);
  const canvas = image && drawUpright(image, orientation);
  URL.revokeObjectURL(url);
  if (!canvas) return undefined;
  for (const quality of QUALITIES) {
    const jpeg = await encode(canvas, quality);
    if (jpeg && jpeg.size <= PHOTO_LIMITS.sentBytes) return { jpeg, thumbnail: await thumbnailOf(canvas) };
  }
  return undefined;
}
