import { useLayoutEffect } from 'react';
import { fetchArea } from '../../src/shell/chunks';
import { LoadingScreen } from '../../src/shell/status-screens';

/** For a hidden web view. It calls nothing and tracks nothing; the host's `initServices` signs in and navigates. */
function Preload() {
  useLayoutEffect(() => fetchArea('purchase', true), []);
  return <LoadingScreen />;
}

export const screens = { preload: Preload };
