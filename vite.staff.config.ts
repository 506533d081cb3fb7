import { mergeConfig, type UserConfig } from 'vite';
import { browserApp } from './vite.simulator.config.ts';

export default mergeConfig(browserApp('staff'), {
  // React Query marks its modules "use client", which means nothing without server components.
  build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
} satisfies UserConfig);
