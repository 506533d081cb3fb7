import type { ScreenProps } from '../../src/shell/route-types';
import { Screen } from '../../src/shell/screen';
import { Skeleton } from '../../src/ui/skeleton';
import { headerProps } from './places';

export const waitingScreen = ({ view }: ScreenProps) => (
  <Screen {...headerProps(view)}>
    <Skeleton heights={[16, 13]} />
  </Screen>
);
