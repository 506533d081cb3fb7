import type { Infer } from 'superstruct';
import { countQueues, MOST_COUNTED } from '../../src/contract/staff-queues';
import { useCall, useMay } from '../api';

export type Queue = keyof Infer<typeof countQueues.answer>;

export const useCounts = () => useCall(countQueues, {}, { live: true, enabled: useMay()('support') });

export const countText = (count: number) => (count < MOST_COUNTED ? String(count) : `${MOST_COUNTED - 1}+`);
