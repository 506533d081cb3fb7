import adapter from '@sveltejs/adapter-static';

// One file of code, so that no screen waits for a further round trip.
export default {
  kit: { adapter: adapter({ pages: '../build/svelte' }), output: { bundleStrategy: 'single' } },
};
