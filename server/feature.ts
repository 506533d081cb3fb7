import type { JWTPayload } from 'jose';
import type { Settings } from '../src/contract/settings';
import type { Customer } from './database/tables';
import type { Handler } from './http/route';
import type { Payment } from './payments/payments';
import type { Context, Store } from './services';

/** What `features/<name>/feature.ts` exports as `feature`. Every part is optional. */
export interface Feature {
  /** One for each of its entries in the table of calls. */
  handlers?: Handler[];
  /** Sample customers that this feature adds: id → the state that it shows. */
  personas?: Record<string, string>;
  /** Sample data that belongs to nobody. Runs once for a sandbox's database, before any customer's. */
  sharedSamples?: (context: Context) => Promise<void>;
  /** Runs once for each sample customer, whichever feature declared the persona. */
  customerSamples?: (persona: string, customer: Customer, context: Context) => Promise<void>;
  /** By the `kind` given to `openPayment`. */
  settlements?: Record<string, Settlement>;
  /** By the KIND of `telco-webview link KIND ID`. */
  links?: Record<string, LinkKind>;
  /** By the KIND of `telco-webview import KIND FILE`. */
  importers?: Record<string, Importer>;
  /** Background work, by the name under which the log tells of it. */
  jobs?: Record<string, Job>;
}

/** Every instance runs every job, so a job must claim its rows before it acts on them. */
export interface Job {
  /** The pause between two turns. The first starts with the server. */
  everyMs: number;
  /** Runs outside a transaction. It answers true where more is due, and is then called again at once. */
  run(context: Context, stopping: AbortSignal): Promise<boolean | void>;
}

/** Both run in the webhook's transaction, under the customer's lock, at most once for a payment. */
export interface Settlement {
  /**
   * Delivers the order. It may follow `failed`, since money can arrive after a failure was reported.
   * It must not refuse: where the order can no longer be delivered, it answers 'review'.
   */
  paid(payment: Payment, context: Context): Promise<'delivered' | 'review'>;
  failed?(payment: Payment, context: Context): Promise<void>;
}

export interface LinkKind {
  lifetimeMs: number;
  /** The page's path, to which `?token=` is added. */
  path(subject: string, settings: Settings): string;
  /** What the token carries besides `sub`, the subject. */
  claims?(subject: string): JWTPayload;
  exists(subject: string, context: Context): Promise<boolean>;
  /** Makes or picks a subject for the sandbox's links. */
  sample(context: Context): Promise<string>;
}

export interface Importer {
  /** For `--help`. */
  summary: string;
  /** Runs in one transaction, and says what it loaded. */
  load(file: Uint8Array, store: Store): Promise<string>;
}
