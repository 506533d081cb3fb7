import { afterAll, vi } from 'vitest';

// Test files share a worker, so none may leave its fakes to the next.
afterAll(() => {
  // Vitest has no public way to undo every `doMock`. This is the call that it makes between isolated files.
  globalThis.__vitest_mocker__.reset();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
