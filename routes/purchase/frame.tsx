import { signal } from '@preact/signals';
import type { FunctionComponent, ReactNode } from 'react';
import type { ScreenProps } from '../../src/shell/route-types';
import { Screen } from '../../src/shell/screen';
import { Skeleton } from '../../src/ui/skeleton';
import { headerOf, pathTo } from './places';

/** A payment's result may come on any screen. What shows it is not in home's chunk, so flow.tsx puts it here. */
export const paymentLayer = signal<FunctionComponent<{ view: string }> | undefined>(undefined);

interface Props {
  view: string;
  footer?: ReactNode;
  children: ReactNode;
}

const headerProps = (view: string) => ({
  ...headerOf(view),
  historyTo: view === 'history' ? undefined : pathTo('history'),
});

function Layer({ view }: { view: string }) {
  const Shown = paymentLayer.value;
  return Shown ? <Shown view={view} /> : null;
}

/** Wraps every screen of the module. */
export function Frame({ view, footer, children }: Props) {
  return (
    <Screen {...headerProps(view)} footer={footer}>
      {children}
      <Layer view={view} />
    </Screen>
  );
}

export const waitingScreen = ({ view }: ScreenProps) => (
  <Screen {...headerProps(view)}>
    <Skeleton heights={[16, 13]} />
  </Screen>
);
