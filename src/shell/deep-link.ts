import { openInApp, openNativeScreen } from './native-screens';
import { navigate } from './navigation';
import { allowedUrl } from '../links/allowed';
import { isRoute } from '../links/route';

export interface DeepLink {
  type_link: string;
  name_link: string;
}

type Destination = { to: 'screen' | 'browser' | 'route'; target: string };

/** Where a deep link leads; undefined when it is refused. */
export function resolveDeepLink({ type_link, name_link }: DeepLink): Destination | undefined {
  const name = name_link.trim();
  if (type_link === 'NAVIGATE_SCREEN')
    return /^[\w.-]{1,100}$/.test(name) ? { to: 'screen', target: name } : undefined;
  // A plain first segment may come without its slash. `@host` and `scheme:` are not plain.
  const path = /^[\w-]+($|[/?#])/.test(name) ? `/${name}` : name;
  if (!isRoute(path)) return undefined;
  if (type_link === 'REDIRECT_ROUTE') return { to: 'route', target: path };
  const url = type_link === 'REDIRECT_LINK' && allowedUrl(path);
  return url ? { to: 'browser', target: url } : undefined;
}

export function goTo({ to, target }: Destination, replace = false) {
  if (to === 'route') navigate(target, replace);
  else void (to === 'screen' ? openNativeScreen(target) : openInApp(target));
}
