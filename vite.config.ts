import { defineConfig, mergeConfig } from 'vite';
import { sampleSettings } from './src/contract/default-settings.ts';
import { pagesConfig } from './tools/pages/config.ts';
import { devPlugin } from './tools/pages/dev-plugin.ts';

const sources = { root: import.meta.dirname };

export default defineConfig(({ command }) =>
  mergeConfig(pagesConfig(sources, command), { plugins: [devPlugin(sources, sampleSettings)] }),
);
