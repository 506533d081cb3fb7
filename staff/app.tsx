import { LocationProvider, Route, Router } from 'preact-iso';
import { useLayoutEffect } from 'react';
import { paletteOf } from '../src/contract/rules/palette';
import { STAFF_PATH } from '../src/contract/staff';
import { useAreas, useSession } from './api';
import { Customer } from './pages/customer';
import { Home } from './pages/home';
import { Imports } from './pages/imports';
import { Order } from './pages/order';
import { Prices } from './pages/prices';
import { SearchResults } from './pages/search-results';
import { SignIn } from './pages/sign-in';
import { placeOf } from './places';
import { useSections } from './sections';
import { ActionDialog } from './ui/action';
import { Frame } from './ui/frame';
import { Loaded, Page } from './ui/page';

const NotFound = () => (
  <Page title="Không tìm thấy trang">
    <a href={placeOf('')}>Về trang tổng quan</a>
  </Page>
);

const DETAILS = [
  { page: 'search', screen: SearchResults },
  { page: 'customers/:id', screen: Customer },
  { page: 'orders/:code', screen: Order },
];

export function App() {
  const session = useSession();
  const { pages, menu } = useSections();
  const catalogueHome = useAreas().isOn('purchase') ? Prices : Imports;
  const color = session.data?.brand.color;
  useLayoutEffect(() => {
    if (!color) return;
    const { primary, onPrimary, ink, soft } = paletteOf(color);
    const colors = { '--brand': primary, '--on-brand': onPrimary, '--link': ink, '--tint': soft };
    for (const [name, value] of Object.entries(colors))
      document.documentElement.style.setProperty(name, value);
  }, [color]);
  return (
    <Loaded query={session}>
      {({ account, sandbox }) =>
        account ? (
          <LocationProvider scope={STAFF_PATH}>
            <Frame account={account} sandbox={sandbox} sections={menu}>
              <Router>
                <Route path={placeOf('')} component={account.role === 'catalogue' ? catalogueHome : Home} />
                {[...pages, ...DETAILS].map(({ page, screen }) => (
                  <Route key={page} path={placeOf(page)} component={screen} />
                ))}
                <Route default component={NotFound} />
              </Router>
            </Frame>
            <ActionDialog />
          </LocationProvider>
        ) : (
          <SignIn sandbox={sandbox} />
        )
      }
    </Loaded>
  );
}
