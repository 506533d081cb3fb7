import { integer, string, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';
import { flag, numeric, present, requiredText, text } from './fields';
import { PageRequest, pageShape } from './page';

const heading = { id: requiredText, title: text, summary: text, published_at: text };

/** `content` is plain lines or HTML. */
const Article = type({ ...heading, content: present(text) });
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

const BLOG = '{shopping}/v1/web/blog/events';
const INBOX = '{shopping}/v1/web/notification/events';

export const listArticles = defineCall({
  purpose: 'see the blog',
  path: BLOG,
  event: 'get_list',
  caller: 'customer',
  request: PageRequest,
  answer: pageShape(type(heading)),
});

export const getArticle = defineCall({
  purpose: 'read an article',
  path: BLOG,
  event: 'get',
  caller: 'customer',
  request: type({ id: string() }),
  answer: Article,
});

export const listNotifications = defineCall({
  purpose: 'see the inbox',
  path: INBOX,
  event: 'get_list',
  caller: 'customer',
  request: PageRequest,
  answer: pageShape(Notification),
});

export const markRead = defineCall({
  purpose: 'mark notifications as read',
  path: INBOX,
  event: 'mark_read',
  caller: 'customer',
  writes: true,
  request: type({ first_id: integer(), last_id: integer() }),
  answer: unknown(),
});
