// Runs while a site is written, in Node and without a DOM. No page carries it.
import { LocationProvider } from 'preact-iso/router';
import { renderToString } from 'preact-render-to-string';
import type { AreaModule } from './shell/route-types';

/** The markup that a view has on its first render. */
export function renderScreen({ screens }: AreaModule, view: string): string {
  const Shown = screens[view];
  if (!Shown) throw new Error(`There is no screen "${view}"`);
  return renderToString(
    <LocationProvider>
      <Shown view={view} query={{}} params={{}} />
    </LocationProvider>,
  );
}
