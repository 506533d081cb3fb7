// The chunk that stands inside home's HTML. Whatever can wait until after the first screen is in the other modules.
import { HomeScreen } from './home/home-screen';
import { importSummary } from './home/summary-panel';
import { waitingScreen } from './waiting';

export const screens = { home: HomeScreen, 'home-v2': HomeScreen };
export const Waiting = waitingScreen;

export const fetchLazyParts = importSummary;
