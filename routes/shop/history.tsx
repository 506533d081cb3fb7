import { HistoryScreen } from './orders/history-screen';

export const screens = { history: HistoryScreen, 'svc-history': HistoryScreen };
