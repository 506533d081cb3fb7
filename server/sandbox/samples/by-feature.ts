import { hasArea, type Area } from '../../../src/contract/areas';
import type { Customer } from '../../platform/database/tables';
import type { Context } from '../../platform/services';
import { addSampleServices } from './appointments';
import { addSampleArticles } from './blog';
import { admitSampleCollaborator } from './collaborator';
import { addSampleEarnings, addSampleOffers } from './commission';
import { addSampleStreets } from './locations';
import { addSampleCodes, addSamplePackages } from './packages';
import { PERSONAS } from './personas';
import { addCustomerSamples as addShopper, addShopSamples } from './shop';
import { addCustomerSamples as addSubscriber } from './subscriptions';
import { addSampleAnswers } from './survey';

interface Samples {
  /** The area that shows them. Without one, every sandbox has them. */
  area?: Area;
  /** The sample customers that show this feature: each one's id, and the state that it shows. */
  personas?: Record<string, string>;
  /** Adds the data that belongs to nobody. It runs once for a database, before any customer's. */
  shared?: (context: Context) => Promise<void>;
  /** Runs once for each sample customer, whichever feature the persona belongs to. */
  customer?: (persona: string, customer: Customer, context: Context) => Promise<void>;
}

/** By the features' names in `app.ts`. A database remembers under these names which samples it has. */
const SAMPLES: Record<string, Samples> = {
  appointments: { area: 'appointments', shared: addSampleServices },
  blog: { area: 'care', shared: addSampleArticles },
  collaborator: { area: 'collaborator', customer: admitSampleCollaborator },
  commission: { area: 'commission', shared: addSampleOffers, customer: addSampleEarnings },
  locations: { shared: addSampleStreets },
  promotions: { shared: addSampleCodes },
  purchase: {
    personas: Object.fromEntries(Object.entries(PERSONAS).map(([id, { description }]) => [id, description])),
    shared: addSamplePackages,
    customer: addSubscriber,
  },
  shop: {
    area: 'shop',
    personas: { shopper: 'Has a delivery address for the shop' },
    shared: addShopSamples,
    customer: addShopper,
  },
  survey: {
    area: 'feedback',
    personas: { surveyed: 'Has sent the registration form and answered the survey' },
    customer: addSampleAnswers,
  },
};

/** The samples of the areas that are on. */
export const samplesOf = ({ settings }: Context) =>
  Object.entries(SAMPLES).filter(([, { area }]) => !area || hasArea(settings, area));
