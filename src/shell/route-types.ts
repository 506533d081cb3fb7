import type { FunctionComponent } from 'react';

export interface ScreenProps {
  /** The route's key in its area's routes.json. */
  view: string;
  query: Partial<Record<string, string>>;
  params: Partial<Record<string, string>>;
}

type Screens = Record<string, FunctionComponent<ScreenProps>>;

/** What the `module` of a routes.json entry exports. */
export interface AreaModule {
  screens: Screens;
  /** Shown until the customer is signed in, in place of the general skeleton. */
  Waiting?: FunctionComponent<ScreenProps>;
  /** Fetches the code that its screens load later, for a page that must need no more. */
  fetchLazyParts?: () => Promise<unknown>;
}

export interface RouteGroup {
  area: string;
  /** The area's name in tracking ids, where that differs. */
  trackedAs?: string;
  load: () => Promise<AreaModule>;
  /** Path templates by view. */
  views: Record<string, string>;
  signIn?: boolean;
  /** Views that hold nothing of the customer's, and so show during sign-in. */
  prerender?: string[];
  /** The routes exist outside production only. */
  testing?: boolean;
}
