// What each setting means and must be. A rule's words finish the sentence "<key> must be …".
import { isRecord } from '../../src/contract/json';
import type { Settings } from '../../src/contract/settings';

export class Rule {
  constructor(
    readonly wanted: string,
    readonly holds: (value: unknown) => boolean,
    /** Forgives what people write by habit, such as a slash at the end. */
    readonly tidy: (text: string) => string = (text) => text,
  ) {}

  means(purpose: string) {
    return Object.assign(new Rule(this.wanted, this.holds, this.tidy), { purpose });
  }
}

export class ListOf {
  constructor(
    readonly item: Rule,
    readonly most = Infinity,
  ) {}

  means(purpose: string) {
    return Object.assign(new ListOf(this.item, this.most), { purpose });
  }
}

export type Shape = Rule | ListOf | { [key: string]: Shape };
/** `purpose` is its entry in docs/reference/settings.md. */
export type Setting = (Rule | ListOf) & { purpose: string };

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
const hostsOn = (environment: string) => ({
  api: ownOr.means(`Where the API is, ${environment}.`),
  domain: ownOr.means(`Where the pages are, ${environment}.`),
});

const menuEntry = new Rule(
  `${link.wanted}, or false to hide the entry`,
  (value) => value === false || isLink(value),
);
const MENU_TARGETS = {
  'commission-home': "Your app's home",
  'it-service': "The shop's IT services",
  'commission-home-service': "The shop's services at home",
  blog: 'The blog',
  datlich: 'Booking an appointment',
  lichsu: "The customer's appointments",
  contact: 'The contact page',
  campaign: "The shop's back-to-school collection",
  security: 'The subscription',
  shop: 'The shop',
  entertainment: 'A group that holds `tv` and `game`',
  tv: "The shop's TV packages",
  game: "The shop's game credit",
  commission: 'The commission wallet',
  ctv: "The collaborators' area",
  notifications: 'The inbox',
  logout: 'Logging out',
};
export const MENU_IDS = Object.keys(MENU_TARGETS);

type ShapeOf<T> = { [Key in keyof T]: Setting | ShapeOf<T[Key]> };

export const SHAPE = {
  areas: new ListOf(
    new Rule('the name of an area, such as "purchase"', segment.holds, (text) => text.toLowerCase()),
  ).means('The areas that are on, such as `["purchase"]`. Without it, all are.'),
  names: {
    operator: segment.means("The first part of the subscription's routes, `/{operator}/{svc}-go-buy`."),
    svc: segment.means("The service's name in those routes and in the API's paths."),
    intro: segment.means("The route of the service's static pages."),
    shop: segment.means("The shop's route."),
    tv: segment.means("The TV service's name in the API's paths."),
    game: segment.means("The game service's name in the API's paths."),
    wallet: segment.means("The partner wallet's name in the API's paths."),
  },
  brand: {
    provider: words.means('Your company\'s name. The default means "the carrier".'),
    product: words.means("The subscription's name."),
    hotline: new Rule(
      'a phone number in quotes, such as "1900 0000"',
      matches(/^([+(\d][\d ().-]{2,24})?$/),
    ).means('The number that customers are asked to call.'),
    extension: new Rule('up to six digits in quotes, such as "1"', matches(/^\d{0,6}$/)).means(
      "The hotline's extension.",
    ),
    color: new Rule('a colour such as "#4564ed"', matches(/^#[\da-f]{6}$/), asColor).means(
      'The main colour of the pages, the mail and the console.',
    ),
    logo: new Rule('the path of a picture, such as "logo.svg"', matches(/^\P{Cc}*$/u)).means(
      'Your logo: an SVG, PNG or JPEG of up to 100 kB.',
    ),
  },
  home: {
    tagline: words.means('Replaces the built-in line under the name on the home screen.'),
    benefits: new ListOf(words, 5).means('Replaces the built-in list of benefits.'),
    about: new Rule('text of 1 to 500 characters on one line', matches(/^\P{Cc}+$/u)).means(
      "Replaces the built-in description behind 'Xem chi tiết'.",
    ),
    features: new ListOf(words, 3).means('Replaces the built-in list under that description.'),
  },
  links: {
    app: new Rule(
      'the address that opens a route in your app, such as "myapp://pages?route={route}"',
      (value) => value === '' || (isLink(value) && /^[^/]+:\/\/.*{route}/.test(String(value))),
    ).means('Leads a customer from a browser into your app.'),
    installer: installer.means('Where customers download the security product.'),
    appStore: linkOrNone.means('Where a customer without your app can get it.'),
    incidentExit: linkOrNone.means('Where the incident page goes after a decision.'),
  },
  environments: {
    local: hostsOn('on `localhost` and `127.0.0.1`'),
    staging: hostsOn('on the staging hosts'),
    production: hostsOn('on any other host'),
  },
  stagingHosts: new ListOf(
    new Rule('a host name alone, such as "staging.example.com"', matches(new RegExp(`^${HOST}$`)), (text) =>
      text.toLowerCase(),
    ),
  ).means('The hosts that count as staging, where the test pages work.'),
  api: {
    auth: prefix.means('`{auth}` in the paths of calls.'),
    shopping: prefix.means('`{shopping}` in the paths of calls.'),
    shoppingV2: prefix.means('`{shoppingV2}` in the paths of calls.'),
    billing: prefix.means('`{billing}` in the paths of calls.'),
    survey: prefix.means('`{survey}` in the paths of calls.'),
    gateway: prefix.means("`{gateway}` in the paths of mini-apps' calls. It is not a payment gateway."),
    miniapp: segment.means("`{miniapp}` in the paths of mini-apps' calls."),
    collaborator: prefix.means('`{collaborator}` in the paths of calls.'),
    ocr: new Rule(
      'a path such as "/api/ocr", or a full address',
      matchesAddress(new RegExp(`^(${PREFIX}|${ORIGIN}(${PREFIX})?)$`)),
      withoutSlash,
    ).means('Where the test page sends pictures to have their text read.'),
  },
  bridge: {
    android: identifier.means('The object that your Android app puts into the page.'),
    ios: identifier.means("The name of your iOS app's message handler."),
    flutter: identifier.means('The object that your Flutter app puts into the page.'),
  },
  newestApp: flag.means('Treats every version of your app as the newest.'),
  allowedOrigins: new ListOf(originOrScheme).means(
    'Other places to which links, pictures and telemetry may lead.',
  ),
  idempotencyKey: flag.means('Sends an `Idempotency-Key` with each order, so that a retry cannot double it.'),
  cacheOnDevice: flag.means(
    'Keeps a copy of the pages on phones. `false` also clears the copies that exist.',
  ),
  calls: new Rule('an object in { }, by the names of calls', isRecord).means(
    "Your own API's paths and field names, where they differ from ours.",
  ),
  codes: {
    survey: words.means('The `survey_id` of the survey that customers see.'),
    provider: words.means("The subscription's `provider_id`, and its type in your auto-pay screen."),
    serviceType: words.means('The `service_type` of a payment that is handed to your app.'),
    chatScreen: words.means("The code of your app's chat screen."),
  },
  menu: Object.fromEntries(Object.entries(MENU_TARGETS).map(([id, target]) => [id, menuEntry.means(target)])),
  terms: new Rule('the path of a text file, such as "terms.txt"', matches(/^\P{Cc}+$/u)).means(
    'Replaces the built-in terms of use.',
  ),
} satisfies ShapeOf<Settings & { terms: string }>;
