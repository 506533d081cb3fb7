import type { Context } from 'hono';
import { html } from 'hono/html';

type Markup = ReturnType<typeof html>;

const HEADERS = {
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'",
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** A page that needs no site, no script and no session. */
export const sendPage = (http: Context, title: string, body: Markup, status: 200 | 400 = 200) =>
  Promise.resolve(
    http.html(
      html`<!doctype html>
        <html lang="vi">
          <head>
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1" />
            <title>${title}</title>
            <style>
              body {
                margin: 0;
                padding: 12vh 16px 16px;
                background: #f4f5f9;
                color: #1b2030;
                font:
                  16px/1.5 system-ui,
                  Roboto,
                  Arial,
                  sans-serif;
              }
              main {
                max-width: 380px;
                margin: auto;
                padding: 24px 20px 12px;
                border-radius: 16px;
                background: #fff;
                text-align: center;
              }
              h1 {
                margin: 0;
                font-size: 20px;
              }
              small {
                color: #5b6275;
                font-size: 14px;
              }
              b {
                white-space: nowrap;
              }
              label {
                display: block;
                padding: 8px 0;
              }
              button,
              .button {
                display: block;
                box-sizing: border-box;
                text-decoration: none;
                width: 100%;
                margin-bottom: 8px;
                padding: 11px;
                border: 0;
                border-radius: 10px;
                background: #e9ecf5;
                font: inherit;
              }
              button:first-child,
              .button {
                background: #1b2030;
                color: #fff;
              }
            </style>
          </head>
          <body>
            <main>
              <h1>${title}</h1>
              ${body}
            </main>
          </body>
        </html>`,
      status,
      HEADERS,
    ),
  );
