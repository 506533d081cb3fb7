import type { Context } from '../services';
import type { Message } from './queue';

export interface Failure {
  /** It goes to the log and to staff, so it is a status or a code, and never the receiver's own text. */
  reason: string;
  /** No later try could succeed. */
  final?: boolean;
  /** The least time that the receiver asked us to leave before this message's next try. */
  retryAfterMs?: number;
  /** For how long the whole channel must send nothing. */
  holdMs?: number;
}

export interface Channel {
  name: Message['channel'];
  /** Tries under way at once, on each instance. */
  width: number;
  /** Whether a message that was given up keeps the rest of its stream waiting. */
  isStrictlyOrdered: boolean;
  /** Gives the body to send now, or nothing for a message that has become untrue. */
  revise?(message: Message, context: Context): Promise<string | undefined>;
  /** It rejects only for a fault of our own, and the message is then tried again. */
  send(message: Message, context: Context): Promise<Failure | undefined>;
}
