// The pages that show the captured screens side by side.

export const SIZES = [
  { id: '360', title: '360 px', width: 360, height: 640, text: 100 },
  { id: '320', title: '320 px', width: 320, height: 568, text: 100 },
  { id: '320-large', title: '320 px, 200% text', width: 320, height: 568, text: 200 },
  { id: '768', title: '768 px', width: 768, height: 1024, text: 100 },
];
export type Size = (typeof SIZES)[number];

const page = (title: string, body: string) => `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>${title}</title>
<style>
  body { margin: 12px; background: #dfe2ea; font: 14px/1.6 sans-serif }
  h1 { margin: 0 6px; font-size: 18px }
  figure { display: inline-block; margin: 6px; vertical-align: top }
  img { display: block; outline: 1px solid #868ea3 }
  th, td { padding: 2px 6px; text-align: left }
</style>
<h1>${title}</h1>${body}`;

export const tourPage = (tour: string, size: Size, states: { name: string; file: string }[]) =>
  page(
    `${tour} at ${size.title}`,
    states
      .map(
        ({ name, file }) =>
          `<figure><figcaption>${name}</figcaption><img src="${file}.${size.id}.png" alt=""></figure>`,
      )
      .join(''),
  );

export function indexPage(tours: string[]) {
  const links = (tour: string) =>
    SIZES.map(({ id, title }) => `<td><a href="${tour}/${id}.html">${title}</a>`).join('');
  return page('Screens', `<table>${tours.map((tour) => `<tr><th>${tour}${links(tour)}`).join('')}</table>`);
}
