import type { Generated } from 'kysely';
import type { Decision } from '../../../../src/contract/incident';
import type { Registration } from '../../../../src/contract/survey';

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

export interface CareTables {
  /** `body` is a `Slip` as JSON. */
  slips: { order_id: string; body: string; updated_at: number };
  mini_app_permissions: { customer_id: string; app_id: string; granted_at: number };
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
  articles: { id: string; title: string; summary: string; content: string; published_at: number };
  incidents: {
    id: string;
    name: string;
    description: string;
    occurred_at: number;
    /** How many were affected, in the reporter's words: often a range. */
    customers: string;
    decision: Decision | null;
    note: string | null;
    decided_at: number | null;
  };
  /** `id` is a value of the setting `codes.survey`, and `questions` a list of `SurveyQuestion`s as JSON. */
  surveys: { id: string; questions: string };
  /** `answers` is a list of `Answer`s as JSON. */
  survey_answers: { customer_id: string; survey_id: string; answers: string; created_at: number };
  /** How many chose each option. Question 0 counts all who answered. A trigger on `survey_answers` keeps it. */
  survey_ticks: { survey_id: string; question_id: number; option_id: number; people: number };
  /** Customers who asked to be called about the service. */
  registrations: Registration & { customer_id: string; created_at: number; called_at: number | null };
}
