// A budget is there to catch an accident, so each is round and leaves room. `npm run build` writes what is weighed.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';

const KILOBYTES = { shell: 35, home: 46, 'first-screen': 14, purchase: 28, shop: 26, payments: 14 };
const ANY_OTHER = 12;

const budget = (name, path) => ({ name, path, gzip: true, limit: `${KILOBYTES[name] ?? ANY_OTHER} kB` });

export default [
  budget('home', ['dist/telco/safe-go-buy/home/index.html', 'dist/assets/sender-*.js']),
  ...readdirSync('build/size').map((file) => budget(parse(file).name, `build/size/${file}`)),
];
