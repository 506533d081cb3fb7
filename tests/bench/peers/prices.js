// The work that both peers do, begun as soon as their code runs: the host's token, sign-in, and the two reads.
const post = (path, headers, body) =>
  fetch(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  }).then((response) => response.json());

async function fetchPrices() {
  const reply = await new Promise((resolve) => {
    window.resultToWebkit = resolve;
    window.HostApp.postMessage('{"id":"1","type":"getToken","metaData":"{}"}');
  });
  const app = JSON.parse((typeof reply === 'string' ? JSON.parse(reply) : reply).metaData).token;
  const Authorization = `Bearer ${app}`;
  const { token } = await post('/api/auth/v1/web/auth', { Authorization, Token: app }, {});
  const [, packages] = await Promise.all(
    ['get_list_contracts', 'get_list_sa_services'].map((type_request) =>
      post(
        '/api/shopping-v2/v1/public/web/events-safe',
        { Authorization, Token: token },
        { type_request, data: {} },
      ),
    ),
  );
  return packages.detail[0].SalesPolicyServices.map(({ Title, PriceVAT }) => `${Title}: ${PriceVAT}`);
}

/** It never settles while a page is prerendered. */
export const prices = typeof window === 'undefined' ? new Promise(() => {}) : fetchPrices();
