import { useState } from 'react';
import type { ExpireRequest } from '../../src/contract/sandbox';
import { SLOW_MS, type ReplyFault, type TokenFault } from '../host/faults';
import { chosenFaults, network } from '../state/faults';
import { running } from '../state/launch';
import { attempt } from '../state/sandbox';
import { Segments, Select } from './choice';

const REPLIES: [ReplyFault, string][] = [
  ['none', 'Normal'],
  ['silent', 'Silent: none at all'],
  ['slow', `Slow: after ${SLOW_MS / 1000} s`],
  ['repetitive', 'Repetitive: three times'],
  ['garbled', 'Garbled: broken JSON'],
];
const TOKENS: [TokenFault, string][] = [
  ['none', 'Normal'],
  ['missing', 'Missing: the app has none'],
  ['stuck', 'Stuck: never renewed'],
];

export function FaultControls() {
  const [expired, setExpired] = useState('');
  const faults = chosenFaults.value;
  const account = running.value?.host.account;
  async function expire(kind: ExpireRequest['token']) {
    await account?.expire(kind);
    setExpired(`The ${kind} token expired at ${new Date().toLocaleTimeString('en-GB')}.`);
  }
  return (
    <section>
      <h2>Faults</h2>
      <Select
        label="Replies"
        value={faults.replies}
        options={REPLIES}
        onChoose={(replies) => (chosenFaults.value = { ...faults, replies })}
      />
      <Select
        label="App token"
        value={faults.token}
        options={TOKENS}
        onChoose={(token) => (chosenFaults.value = { ...faults, token })}
      />
      <Segments
        label="Network"
        value={network.value}
        options={[
          ['on', 'Online'],
          ['offline', 'Offline'],
          ['dead', 'Dead connection'],
        ]}
        onChoose={(chosen) => (network.value = chosen)}
      />
      <div className="field">
        <span>Expire token</span>
        <div className="buttons">
          {(['app', 'web', 'refresh'] as const).map((kind) => (
            <button
              key={kind}
              aria-label={`Expire the ${kind} token`}
              disabled={!account?.customer.customerId}
              onClick={() => attempt(expire(kind))}
            >
              {kind}
            </button>
          ))}
        </div>
      </div>
      <p className="hint indented" role="status">
        {expired}
      </p>
    </section>
  );
}
