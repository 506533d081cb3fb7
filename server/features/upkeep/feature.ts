import type { Feature } from '../../feature';
import { retention } from './retention';

export const feature: Feature = { jobs: { retention } };
