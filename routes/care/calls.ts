import { call } from 'telco-webview/kit';
import * as calls from '../../src/contract/care';

export const getArticles = (page: number) => call(calls.listArticles, { page });
export const getArticle = (id: string) => call(calls.getArticle, { id });
export const getNotifications = (page: number) => call(calls.listNotifications, { page });
export const markRead = (ids: number[]) =>
  call(calls.markRead, { first_id: Math.min(...ids), last_id: Math.max(...ids) });
