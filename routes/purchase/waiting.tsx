import { Screen, type ScreenProps } from 'telco-webview/kit';
import { Skeleton } from '../../src/ui/skeleton';
import { headerProps } from './places';

export const waitingScreen = ({ view }: ScreenProps) => (
  <Screen {...headerProps(view)}>
    <Skeleton heights={[16, 13]} />
  </Screen>
);
