import { DetailScreen } from './detail/detail-screen';
import { HistoryScreen } from './history/history-screen';
import { waitingScreen } from './waiting';

// For home, whose HTML has no room for them.
export { startChange } from './detail/detail-actions';
export { runStatusAction } from './home/status-actions';

export const screens = {
  history: HistoryScreen,
  'info-detail': DetailScreen,
  'info-detail-v2': DetailScreen,
};
export const Waiting = waitingScreen;
