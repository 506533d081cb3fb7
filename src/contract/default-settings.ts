import type { Settings } from './settings';

/** Real customers read these, so none names a company, a number or a download that may not be the operator's. */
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
  brand: {
    provider: 'Nhà mạng',
    product: 'Safe Go',
    hotline: '',
    extension: '',
    color: '#4564ed',
    logo: '',
  },
  links: { app: '', installer: '', appStore: '', incidentExit: '' },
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

/** What a sandbox shows when it is given no settings file. */
export const sampleSettings: Settings = {
  ...defaultSettings,
  brand: { ...defaultSettings.brand, provider: 'Telco', hotline: '1900 0000', extension: '1' },
  links: {
    ...defaultSettings.links,
    installer: 'https://example.com/download',
    appStore: 'https://example.com/app',
  },
};
