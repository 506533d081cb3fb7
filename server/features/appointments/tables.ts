import type { Generated } from 'kysely';

export interface Service {
  id: string;
  title: string;
  description: string;
  /** Each day's `HH:mm`, in order, with a space between. */
  times: string;
  /** Visits at each time. 0 for a service that is withdrawn. */
  capacity: number;
  position: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    appointment_services: Service;
    appointments: {
      id: Generated<number>;
      code: string;
      customer_id: string;
      service_id: string;
      starts_at: number;
      fullname: string;
      phone: string;
      address: string;
      note: string;
      status: 'BOOKED' | 'CANCELLED';
      created_at: number;
    };
  }
}
