// What the session knows, what can happen to it, and what it can ask for. transitions.ts has the rules.
import type { Device } from '../contract/bridge/core';
import type { Customer, Tokens } from '../contract/session';

export type TokenKind = 'web' | 'app';

export interface Credentials {
  app: string;
  web: string;
  refresh: string;
}

/** Each of these steps waits for one result. `reloading` and `switching` wait for the shell to reload the page. */
type Waiting =
  | 'asking'
  | 'renewing'
  | 'asking-again'
  | 'exchanging'
  | 'identifying'
  | 'refreshing'
  | 'reloading'
  | 'switching';

/** `failed` has a message for the customer; `closed` follows that message, or a logout. */
export type Step = Waiting | 'idle' | 'ready' | 'no-host' | 'failed' | 'closed';

export interface SessionState {
  step: Step;
  /** Rises with each step. A result carries the turn in which it was asked for, and is ignored in any other turn. */
  turn: number;
  /** The tokens of the `owner`. API calls never carry any others. */
  tokens?: Credentials;
  /** New tokens, which no call uses until the server has said whose they are. */
  candidate?: Credentials;
  /** The phone of the customer whose data the page holds. Once set, it lasts as long as the page. */
  owner?: string;
  /** Whether the owner's screens may show. */
  admitted?: boolean;
  /** The phone of another customer who has since signed in to the app. From here the page can only reload. */
  successor?: string;
  device?: Device;
  /** The turn in which the host was last asked to describe the device. */
  deviceTurn?: number;
  customer?: Customer;
  tokenVersion?: string;
  /** The kind of token that the server refused, and that is now being renewed. */
  refused?: TokenKind;
  /** Why the last sign-in or renewal did not work, if the server or the network was the cause. */
  fault?: unknown;
  /** How many new tokens the host has been asked for since the session was last ready. */
  renewals: number;
  /** How many failures there have been since the customer last answered a failure's message. */
  failures: number;
}

export const initialState: SessionState = { step: 'idle', turn: 0, renewals: 0, failures: 0 };

export type Result =
  /** '' when the host has none, is silent, or answers garbage. */
  | { type: 'token'; token: string }
  | { type: 'no-host' }
  | { type: 'host-found' }
  | { type: 'described'; device: Device }
  | { type: 'issued'; issued: Tokens }
  | { type: 'identified'; customer: Customer }
  | { type: 'fault'; error: unknown }
  | { type: 'not-reloaded' };

export type SessionEvent =
  | { type: 'start' | 'retry' | 'close' | 'log-out' }
  /** The host hands over a token of its own accord. */
  | { type: 'pushed'; token: string }
  /** The server has refused a call's token. `again` means that this kind was already renewed once for that call. */
  | { type: 'refused'; kind: TokenKind; tokens: Credentials; again: boolean }
  /** The answer to a `get_info` that carried the owner's tokens. */
  | { type: 'loaded'; customer: Customer }
  | (Result & { turn: number });

export type Effect =
  | { type: 'exchange' | 'refresh' | 'identify' | 'store-tokens'; tokens: Credentials }
  | { type: 'store-customer'; customer: Customer }
  | {
      type:
        | 'adopt-early-sign-in'
        | 'ask-token'
        | 'renew-token'
        | 'describe-device'
        | 'await-host'
        | 'report-expiry'
        | 'clear-cache'
        | 'drop-tokens'
        | 'clear-session';
    };

export interface Transition {
  state: SessionState;
  effects: Effect[];
}

const SETTLED: Step[] = ['ready', 'no-host', 'failed', 'closed', 'switching'];

/** Whether a call has to wait. While `switching` none will ever go out, so none waits. */
export const isBusy = ({ step }: SessionState) => !SETTLED.includes(step);
