import '../../../prices.js';

export const prerender = true;
