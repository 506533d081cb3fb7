import { BookScreen } from './book-screen';
import { HistoryScreen } from './history-screen';

export const screens = { book: BookScreen, history: HistoryScreen };
