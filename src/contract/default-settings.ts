import type { Settings } from './settings';

export const defaultSettings: Settings = {
  names: {
    operator: 'telco',
    svc: 'safe',
    intro: 'safe-go',
    shop: 'shop',
    tv: 'tv',
    game: 'game',
    wallet: 'wallet',
  },
  brand: { provider: 'Telco', product: 'Safe Go', hotline: '1900 0000', extension: '1' },
  links: { installer: '/user-guide', appStore: '/user-guide', incidentExit: '' },
  environments: {
    local: { api: '', domain: '' },
    staging: { api: '', domain: '' },
    production: { api: '', domain: '' },
  },
  stagingHosts: [],
  api: {
    auth: '/api/auth',
    shopping: '/api/shopping',
    shoppingV2: '/api/shopping-v2',
    billing: '/api/billing',
    survey: '/api/survey',
    gateway: '/api/gateway',
    miniapp: 'miniapp',
    collaborator: '/api/ctv',
    ocr: '/api/ocr',
  },
  bridge: { android: 'HostApp', ios: 'HostApp', flutter: 'flutterChannel' },
  newestApp: false,
  allowedOrigins: [],
  idempotencyKey: true,
  cacheOnDevice: true,
  codes: {
    survey: '5afe6000-0000-4000-8000-000000000001',
    provider: 'SAFE',
    serviceType: 'TELCO',
    chatScreen: 'CHAT',
  },
  menu: {},
};
