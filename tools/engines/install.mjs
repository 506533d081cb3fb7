import { installConda, installDebian } from '../system-packages.mjs';
import { qtFolder } from './catalogue.mjs';

const DEBIAN_PACKAGES = {
  current: 'fonts-roboto-unhinted',
  qt:
    'xvfb libgl1 libegl1 libx11-xcb1 libxcomposite1 libxcursor1 libxdamage1 libxfixes3 libxi6 libxrender1 ' +
    'libxtst6 libxss1 libxrandr2 libasound2 libpci3',
  webkit: 'xvfb gjs gir1.2-webkit2-4.1',
};

/** @param {Pick<import('./catalogue.mjs').Engine, 'driver' | 'qt'>[]} engines */
export function installEngines(engines) {
  const lists = [DEBIAN_PACKAGES.current, ...engines.map(({ driver }) => DEBIAN_PACKAGES[driver])];
  installDebian([...new Set(lists.join(' ').split(' '))]);
  for (const { qt } of engines) if (qt) installConda(qtFolder(qt), `qt=${qt}`);
}
