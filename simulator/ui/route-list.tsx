import { useEffect, useState } from 'react';
import { launch } from '../state/launch';
import { address } from '../state/open-web-view';
import { groupRoutes, type RouteLink } from '../state/route-links';
import { attempt, sandbox } from '../state/sandbox';

async function open({ path, kind }: RouteLink) {
  if (!kind) return launch(path);
  // The link's code and token, under the chosen one of the page's names.
  const link = await sandbox.link(kind);
  return launch(link.replace(/^\/[^/?]+/, `/${path.split('/')[1] ?? ''}`));
}

export function RouteList() {
  const [routes, setRoutes] = useState<string[]>([]);
  useEffect(
    () => attempt(sandbox.manifest().then(({ pages }) => setRoutes(pages.map(({ route }) => route)))),
    [],
  );
  return (
    <div className="routes">
      {groupRoutes(routes).map(([title, links]) => (
        <section key={title}>
          <h2>{title}</h2>
          {links.map((link) => (
            <button
              key={link.route}
              aria-current={link.path === address.value.split('?')[0]}
              onClick={() => attempt(open(link))}
            >
              {link.route}
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
