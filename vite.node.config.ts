import { defineConfig } from 'vite';

/** The command and the server, with their dependencies left outside. The sandbox is a file apart, which production never loads. */
export default defineConfig({
  publicDir: false,
  cacheDir: '.cache/node',
  build: {
    ssr: 'tools/cli/main.ts',
    target: 'node20',
    outDir: 'build',
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'cli.js', chunkFileNames: 'cli-[name].js' } },
  },
});
