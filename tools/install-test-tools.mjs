// Fetches the old engines and the hosts' compilers ahead of their tests. It needs no npm package.
import { ENGINES, TOO_OLD } from './engines/catalogue.mjs';
import { installEngines } from './engines/install.mjs';
import { buildCore, CORE_NAMES } from './host-cores.mjs';

for (const name of CORE_NAMES) buildCore(name);
installEngines([...ENGINES, TOO_OLD]);
