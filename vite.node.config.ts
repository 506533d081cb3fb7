import { defineConfig } from 'vite';

/** The command and the server as one file. Their dependencies stay outside it. */
export default defineConfig({
  publicDir: false,
  cacheDir: '.cache/node',
  build: {
    ssr: 'tools/cli/main.ts',
    target: 'node20',
    outDir: 'build',
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'cli.js', codeSplitting: false } },
  },
});
