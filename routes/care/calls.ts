import { unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import { Article, blogPath, Notification, notificationsPath } from '../../src/contract/care';
import { pageShape } from '../../src/contract/page';
import { callEvent } from '../../src/session/call';

const blog = blogPath(settings);
const notifications = notificationsPath(settings);

export const getArticles = (page: number) => callEvent(blog, 'get_list', { page }, pageShape(Article));
export const getArticle = (id: string) => callEvent(blog, 'get', { id }, Article);
export const getNotifications = (page: number) =>
  callEvent(notifications, 'get_list', { page }, pageShape(Notification));
export const markRead = (ids: number[]) =>
  callEvent(notifications, 'mark_read', { first_id: Math.min(...ids), last_id: Math.max(...ids) }, unknown());
