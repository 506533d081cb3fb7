import type { Tone } from '../../../src/ui/notice';

export type Change = 'upgrade' | 'renewal';

interface StatusRule {
  tone: Tone;
  changes: Change[];
  canChangePassword?: boolean;
}

const RULES: Partial<Record<number, StatusRule>> = {
  1: { tone: 'blue', changes: [] },
  2: { tone: 'green', changes: ['upgrade'], canChangePassword: true },
  3: { tone: 'orange', changes: ['upgrade', 'renewal'] },
  4: { tone: 'red', changes: ['renewal'] },
};

/** How a subscription's status looks, and what it lets the customer do. */
export const ruleFor = (status: number | undefined): StatusRule =>
  RULES[status ?? 0] ?? { tone: 'grey', changes: [] };
