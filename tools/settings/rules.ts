// What each setting must be. A rule's words finish the sentence "<key> must be …".
import { isRecord } from '../../src/contract/json';
import type { Settings } from '../../src/contract/settings';

export class Rule {
  constructor(
    readonly wanted: string,
    readonly holds: (value: unknown) => boolean,
    /** Forgives what people write by habit, such as a slash at the end. */
    readonly tidy: (text: string) => string = (text) => text,
  ) {}
}

export class ListOf {
  constructor(
    readonly item: Rule,
    readonly most = Infinity,
  ) {}
}

export type Shape = Rule | ListOf | { [key: string]: Shape };

const matches = (pattern: RegExp) => (value: unknown) =>
  typeof value === 'string' && value.length <= 500 && pattern.test(value);

/** A pattern alone would let through a port or an IP address that cannot be. */
const matchesAddress = (pattern: RegExp) => (value: unknown) =>
  matches(pattern)(value) && (!/^https?:/i.test(String(value)) || URL.canParse(String(value)));

const HOST = String.raw`[a-z\d]([a-z\d.-]*[a-z\d])?`;
const ORIGIN = String.raw`https?://${HOST}(:\d{1,5})?`;
/** Another app's own scheme, such as `myapp://`, and never one that a browser handles itself. */
const APP_SCHEME = String.raw`(?!(https?|javascript|vbscript|data|blob|file|about):)[a-z][a-z\d+.-]*://`;
const PREFIX = String.raw`(/[\w-][\w.-]*)+`;

const withoutSlash = (text: string) => text.replace(/\/$/, '');
const asOrigin = (text: string) =>
  withoutSlash(text)
    .toLowerCase()
    .replace(/^(https:.*):443$|^(http:.*):80$/, '$1$2');
const asColor = (text: string) => text.toLowerCase().replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
const isLink = matchesAddress(
  new RegExp(String.raw`^(${ORIGIN}([/?#][^\s\\]*)?|(/(?!/)|${APP_SCHEME})[^\s\\]*)$`, 'i'),
);

const segment = new Rule(
  'lower-case letters, digits and hyphens, such as "my-telco"',
  matches(/^[a-z\d][a-z\d-]*$/),
);
const words = new Rule('text of 1 to 80 characters on one line', matches(/^\P{Cc}{1,80}$/u));
const link = new Rule(
  'a full address such as "https://example.com/app", or a path such as "/user-guide"',
  isLink,
);
const linkOrNone = new Rule(link.wanted, (value) => value === '' || isLink(value));
const installer = new Rule(
  'a full address or a path where the product can be downloaded, which "/user-guide" is not',
  (value) => linkOrNone.holds(value) && value !== '/user-guide',
);
const prefix = new Rule('a path such as "/api/auth"', matches(new RegExp(`^${PREFIX}$`)), withoutSlash);
const identifier = new Rule('a JavaScript name, such as "HostApp"', matches(/^[a-z_$][\w$]*$/i));
const origin = new Rule(
  'an origin with no path, such as "https://example.com"',
  matchesAddress(new RegExp(`^${ORIGIN}$`)),
  asOrigin,
);
const ownOr = new Rule(
  `${origin.wanted}, or "" for the page's own`,
  (value) => value === '' || origin.holds(value),
  asOrigin,
);
const isScheme = matches(new RegExp(`^${APP_SCHEME}$`));
const originOrScheme = new Rule(
  `${origin.wanted}, or an app's scheme, such as "myapp://"`,
  (value) => origin.holds(value) || isScheme(value),
  (text) => (text.endsWith('://') ? text.toLowerCase() : asOrigin(text)),
);
const flag = new Rule('true or false, without quotes', (value) => typeof value === 'boolean');
const hosts = { api: ownOr, domain: ownOr };

const menuEntry = new Rule(
  `${link.wanted}, or false to hide the entry`,
  (value) => value === false || isLink(value),
);
export const MENU_IDS =
  `commission-home it-service commission-home-service blog datlich lichsu contact campaign
  security shop entertainment tv game commission ctv notifications logout`.split(/\s+/);

type ShapeOf<T> = { [Key in keyof T]: Rule | ListOf | ShapeOf<T[Key]> };

export const SHAPE = {
  names: {
    operator: segment,
    svc: segment,
    intro: segment,
    shop: segment,
    tv: segment,
    game: segment,
    wallet: segment,
  },
  brand: {
    provider: words,
    product: words,
    hotline: new Rule('a phone number in quotes, such as "1900 0000"', matches(/^([+(\d][\d ().-]{2,24})?$/)),
    extension: new Rule('up to six digits in quotes, such as "1"', matches(/^\d{0,6}$/)),
    color: new Rule('a colour such as "#4564ed"', matches(/^#[\da-f]{6}$/), asColor),
    logo: new Rule('the path of a picture, such as "logo.svg"', matches(/^\P{Cc}*$/u)),
  },
  home: {
    tagline: words,
    benefits: new ListOf(words, 5),
    about: new Rule('text of 1 to 500 characters on one line', matches(/^\P{Cc}+$/u)),
    features: new ListOf(words, 3),
  },
  links: {
    app: new Rule(
      'the address that opens a route in your app, such as "myapp://pages?route={route}"',
      (value) => value === '' || (isLink(value) && /^[^/]+:\/\/.*{route}/.test(String(value))),
    ),
    installer,
    appStore: linkOrNone,
    incidentExit: linkOrNone,
  },
  environments: { local: hosts, staging: hosts, production: hosts },
  stagingHosts: new ListOf(
    new Rule('a host name alone, such as "staging.example.com"', matches(new RegExp(`^${HOST}$`)), (text) =>
      text.toLowerCase(),
    ),
  ),
  api: {
    auth: prefix,
    shopping: prefix,
    shoppingV2: prefix,
    billing: prefix,
    survey: prefix,
    gateway: prefix,
    miniapp: segment,
    collaborator: prefix,
    ocr: new Rule(
      'a path such as "/api/ocr", or a full address',
      matchesAddress(new RegExp(`^(${PREFIX}|${ORIGIN}(${PREFIX})?)$`)),
      withoutSlash,
    ),
  },
  bridge: { android: identifier, ios: identifier, flutter: identifier },
  newestApp: flag,
  allowedOrigins: new ListOf(originOrScheme),
  idempotencyKey: flag,
  cacheOnDevice: flag,
  calls: new Rule('an object in { }, by the names of calls', isRecord),
  codes: { survey: words, provider: words, serviceType: words, chatScreen: words },
  menu: Object.fromEntries(MENU_IDS.map((id) => [id, menuEntry])),
  terms: new Rule('the path of a text file, such as "terms.txt"', matches(/^\P{Cc}+$/u)),
} satisfies ShapeOf<Settings & { terms: string }>;
