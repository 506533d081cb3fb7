import * as calls from '../../../src/contract/appointments';
import type { Feature } from '../../platform/feature';
import { read } from '../../platform/http/read';
import { book } from './book';
import { cancel, listAppointments } from './history';
import { importServices } from './import-services';
import { openDays, serviceOnOffer, servicesOnOffer } from './slots';

export const feature: Feature = {
  handlers: [
    read(calls.listServices, (_data, { db }) =>
      servicesOnOffer(db).select(['id', 'title', 'description']).orderBy('position').execute(),
    ),
    read(calls.listOpenDays, async (data, call) =>
      openDays(call, await serviceOnOffer(call.db, data.service_id)),
    ),
    book,
    listAppointments,
    cancel,
  ],
  importers: { 'appointment-services': importServices },
};
