import type { ReactNode } from 'react';
import { pathOf } from '../../src/config/settings';
import { Screen } from '../../src/shell/screen';

export const Frame = (props: { title: string; footer: ReactNode; children: ReactNode }) => (
  <Screen
    {...props}
    back={{ to: pathOf('/{shop}/{svc}/grid') }}
    historyTo={pathOf('/{shop}/{svc}/history')}
  />
);
