import type { Through } from '../host/payment';
import { chosenGateway } from '../state/gateway';
import { Segments } from './choice';

const FAULTS: [string, keyof Through, Through[keyof Through]][] = [
  ['Notice lost', 'notice', 'lost'],
  ['Paid twice', 'charge', 'twice'],
  ['Refund fails', 'refund', 'fails'],
];

export function GatewaySwitches() {
  const through = chosenGateway.value;
  return (
    <>
      <Segments
        label="Gateway"
        value={through?.gateway ?? 'webhook'}
        options={[
          ['vnpay', 'VNPay'],
          ['momo', 'MoMo'],
          ['webhook', 'Webhook'],
        ]}
        onChoose={(gateway) =>
          (chosenGateway.value = gateway === 'webhook' ? undefined : { ...through, gateway })
        }
      />
      <div className="switches">
        {FAULTS.map(([label, name, fault]) => (
          <label key={name}>
            <input
              type="checkbox"
              disabled={!through}
              checked={through?.[name] === fault}
              onChange={({ currentTarget: { checked } }) =>
                (chosenGateway.value = through && { ...through, [name]: checked ? fault : undefined })
              }
            />
            {label}
          </label>
        ))}
      </div>
    </>
  );
}
