import { html } from 'hono/html';
import { contactOf } from '../../../src/contract/rules/contact';
import { paletteOf } from '../../../src/contract/rules/palette';
import type { Settings } from '../../../src/contract/settings';
import type { Context } from '../services';

/** What a mail says. Its looks are added when it is sent. */
export interface Letter {
  to: string;
  title: string;
  body: string;
  /** Labels and values, shown as a table. */
  facts: [string, string][];
  /** Shown as a button. */
  link?: { label: string; url: string };
  /** For a mail that can become untrue while it waits: the name of its `Reviser`, and what that needs. */
  revise?: { by: string; basis: object };
}

/** Gives the letter as it would be written now, or nothing if it is no longer to be sent. */
export type Reviser = (letter: Letter, basis: object, context: Context) => Promise<Letter | undefined>;

/** Mail programs show no SVG, so such a logo gives way to the name. */
const headOf = ({ brand: { logo, provider, color } }: Settings) =>
  /^data:image\/(png|jpeg)/.test(logo)
    ? html`<img src="${logo}" alt="${provider}" height="40" style="display:block" />`
    : html`<p style="margin:0;font-size:18px;font-weight:700;color:${paletteOf(color).ink}">${provider}</p>`;

const footerOf = ({ brand }: Settings) =>
  `Thư này được gửi tự động. Cần hỗ trợ, Quý khách vui lòng liên hệ ${contactOf(brand)}.`;

const subjectOf = ({ title }: Letter, { brand }: Settings) => `[${brand.provider}] ${title}`;

export const textOf = ({ title, body, facts, link }: Letter, settings: Settings) =>
  [
    title,
    body,
    facts.map((fact) => fact.join(': ')).join('\n'),
    link && `${link.label}: ${link.url}`,
    footerOf(settings),
  ]
    .filter(Boolean)
    .join('\n\n');

const row = ([label, value]: [string, string]) =>
  html`<tr>
    <td style="padding:10px 12px 10px 0;border-top:1px solid #e6e8ef;color:#5b6275">${label}</td>
    <td style="padding:10px 0;border-top:1px solid #e6e8ef;text-align:right;font-weight:600">${value}</td>
  </tr>`;

const button = ({ label, url }: Required<Letter>['link'], { brand }: Settings) =>
  html`<a
    href="${url}"
    style="display:block;margin-top:16px;padding:12px;border-radius:10px;background:${paletteOf(brand.color).ink};color:#fff;font-weight:700;text-align:center;text-decoration:none"
    >${label}</a
  >`;

/** Mail programs drop style sheets, hence the inline styles. */
const htmlOf = ({ title, body, facts, link }: Letter, settings: Settings) =>
  html`<!doctype html>
    <html lang="vi">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
      </head>
      <body style="margin:0;padding:16px;background:#f4f5f9;color:#1b2030;font:15px/1.5 Arial,sans-serif">
        <div
          style="max-width:520px;margin:auto;padding:24px;background:#fff;border-top:4px solid ${settings.brand.color}"
        >
          ${headOf(settings)}
          <h1 style="margin:20px 0 8px;font-size:22px">${title}</h1>
          <p style="margin:0 0 20px">${body}</p>
          <table style="width:100%;border-collapse:collapse">
            ${facts.map(row)}
          </table>
          ${link && button(link, settings)}
          <p style="margin:20px 0 0;color:#5b6275;font-size:13px">${footerOf(settings)}</p>
        </div>
      </body>
    </html>`;

export const renderLetter = async (letter: Letter, settings: Settings) => ({
  subject: subjectOf(letter, settings),
  text: textOf(letter, settings),
  html: (await htmlOf(letter, settings)).toString(),
});
