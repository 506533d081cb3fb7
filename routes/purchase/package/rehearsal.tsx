import { render } from 'react-dom';
import { Consent } from '../../../src/checkout/consent';
import { ContactCard } from './contact-card';
import { OrderBar } from './order-bar';
import { ServiceCard } from './service-card';

const plan = { PrePaid: 0, PriceVAT: 1234567890, Title: '' };
const item = { SubServiceId: 0, SubServiceName: '', SalesPolicyServices: [plan] };
const untapped = () => undefined;

/**
 * Lays the form out once where nobody sees it. Running code and measuring letters for the first time is half of
 * what the form costs a slow phone, which has nothing else to do while it waits for the server.
 */
export function rehearseForm() {
  const stage = document.body.appendChild(document.createElement('div'));
  render(
    <>
      <ContactCard />
      <ServiceCard sale={{ mode: '', packages: [] }} offer={{ item, plan }} onOpenVat={untapped} />
      <Consent button="Xác nhận" />
      <OrderBar total={plan.PriceVAT} onConfirm={untapped} />
    </>,
    stage,
  );
  stage.getBoundingClientRect();
  render(null, stage);
  stage.remove();
}
