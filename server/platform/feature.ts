import type { JWTPayload } from 'jose';
import type { Settings } from '../../src/contract/settings';
import type { Handler } from './http/route';
import type { Importer } from './imports/plan';
import type { Metric } from './metrics';
import type { Reviser } from './outbox/letter';
import type { Context } from './services';

// Added here, since a feature is made of functions that take the services.
declare module './services' {
  interface Services {
    /** The features that this server runs, by their names in `app.ts`. */
    features: Record<string, Feature>;
  }
}

/** What a folder's `feature.ts` offers to `app.ts`. Every part is optional. */
export interface Feature {
  /** One for each of its entries in the table of calls. */
  handlers?: Handler[];
  /** By the KIND of `telco-webview link KIND ID`. */
  links?: Record<string, LinkKind>;
  /** By the KIND of `telco-webview import KIND FILE`. */
  importers?: Record<string, Importer>;
  /** By the name that a letter gives in `revise`. */
  revisers?: Record<string, Reviser>;
  /** Background work, by the name under which the log tells of it. */
  jobs?: Record<string, Job>;
  /** By their names in Prometheus. */
  metrics?: Record<string, Metric<Context>>;
}

/** Every instance runs every job, so a job must claim its rows before it acts on them. */
export interface Job {
  /** The pause between two turns. The first starts with the server. */
  everyMs: number;
  /** Runs outside a transaction. It answers true where more is due, and is then called again at once. */
  run(context: Context, stopping: AbortSignal): Promise<boolean | void>;
}

export interface LinkKind {
  lifetimeMs: number;
  /** The page's path, to which `?token=` is added. */
  path(subject: string, settings: Settings): string;
  /** What the token carries besides `sub`, the subject. */
  claims?(subject: string): JWTPayload;
  exists(subject: string, context: Context): Promise<boolean>;
  /** Why a subject that the database knows has nothing for this link to open. */
  whyAbsent?(subject: string, context: Context): Promise<string | undefined>;
}
