export type Environment = 'local' | 'staging' | 'production';

/** Origins such as `https://api.example.com`. '' stands for the page's own origin. */
interface Hosts {
  api: string;
  domain: string;
}

/** By a field's path in our names, such as `detail.paymentStatus`, the API's own name for it. Lists add no step. */
export type Renames = Record<string, string>;

export interface CallOverride {
  /** The call as the table has it. */
  of: { path: string; event?: string };
  path?: string;
  /** From the body, or from an event's `data`. */
  request?: Renames;
  /** From the whole body. */
  answer?: Renames;
}

/** What an operator may change. Each page carries these as JSON, so nothing here is secret. */
export interface Settings {
  /** The areas that are on, by their folders' names, with those that they imply. Without it, all are. */
  areas?: string[];
  /** Path segments of routes and calls. */
  names: {
    operator: string;
    svc: string;
    intro: string;
    shop: string;
    tv: string;
    game: string;
    wallet: string;
  };
  brand: {
    provider: string;
    product: string;
    /** '' where there is none. rules/contact.ts has the wording for both cases. */
    hotline: string;
    extension: string;
    /** `#rrggbb`. rules/palette.ts derives the rest. */
    color: string;
    /** A picture's address, or '': a path in the pages, and a `data:` address on the server. */
    logo: string;
  };
  /** Home's texts, each in place of the built-in one. */
  home?: { tagline?: string; benefits?: string[]; about?: string; features?: string[] };
  /** Each is a full address, a path on the environment's domain, or '' for none. `app` opens its `{route}` in the host app. */
  links: { app: string; installer: string; appStore: string; incidentExit: string };
  environments: Record<Environment, Hosts>;
  stagingHosts: string[];
  /** Path prefixes on the API host; `miniapp` is one segment, and `ocr` may be a full address. */
  api: {
    auth: string;
    shopping: string;
    shoppingV2: string;
    billing: string;
    survey: string;
    gateway: string;
    miniapp: string;
    collaborator: string;
    ocr: string;
  };
  /** Names of the objects that a host app puts into the page. */
  bridge: { android: string; ios: string; flutter: string };
  /** The host app has every ability of the newest one, whatever its own version number. */
  newestApp: boolean;
  /** Where links and telemetry may lead, besides the page's own origin and its environment's hosts. */
  allowedOrigins: string[];
  idempotencyKey: boolean;
  /** A second visit opens from the device. `false` also clears what phones hold. */
  cacheOnDevice: boolean;
  /** Absent unless the operator's API spells some call differently. */
  calls?: CallOverride[];
  codes: { survey: string; provider: string; serviceType: string; chatScreen: string };
  /** Side-menu entries by id: a route or an address repoints one, `false` hides it. */
  menu: Record<string, string | false>;
}
