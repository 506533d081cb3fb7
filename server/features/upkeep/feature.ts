import type { Feature, Job } from '../../platform/feature';
import { partsOf } from '../../platform/feature-parts';
import { finishAbandoned } from '../../platform/imports/journal';
import { retention } from './retention';

const imports: Job = {
  everyMs: 5000,
  async run(context, stopping) {
    const found = await finishAbandoned(context, partsOf(context.features, 'importers'), stopping);
    if (found)
      context.log('warn', 'import was killed', { kind: found.kind, stored: found.state === 'accepted' });
  },
};

export const feature: Feature = { jobs: { retention, imports } };
