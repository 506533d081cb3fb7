import { type, type Infer } from 'superstruct';
import { flag, numeric, text } from './fields';
import type { Settings } from './settings';

export const blogPath = ({ api }: Settings) => `${api.shopping}/v1/web/blog/events`;
export const notificationsPath = ({ api }: Settings) => `${api.shopping}/v1/web/notification/events`;

/** `content` is plain lines or HTML, and is left out of lists. */
export const Article = type({ id: text, title: text, summary: text, published_at: text, content: text });
export type Article = Infer<typeof Article>;

export const Notification = type({
  id: numeric,
  title: text,
  body: text,
  route: text,
  is_read: flag,
  created_at: text,
});
export type Notification = Infer<typeof Notification>;
