import { useId, useState } from 'react';
import { launch } from '../state/launch';
import { ownApi, readOwnApi } from '../state/own-api';
import { attempt } from '../state/sandbox';

export function OwnApiControls() {
  const [address, setAddress] = useState('');
  const [token, setToken] = useState('');
  const id = useId();
  async function connect(event: Event) {
    event.preventDefault();
    ownApi.value = readOwnApi(address, token);
    await launch();
  }
  function disconnect() {
    ownApi.value = undefined;
    attempt(launch());
  }
  return (
    <section>
      <h2>Your own API</h2>
      <form className="own-api" onSubmit={(event) => attempt(connect(event))}>
        <div className="field">
          <label htmlFor={`${id}-origin`}>API origin</label>
          <input
            id={`${id}-origin`}
            placeholder="https://api.example.com"
            spellcheck={false}
            value={address}
            onInput={(event) => setAddress(event.currentTarget.value)}
          />
        </div>
        <div className="field">
          <label htmlFor={`${id}-token`}>Its token</label>
          <input
            id={`${id}-token`}
            type="password"
            autoComplete="off"
            placeholder="An app token"
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </div>
        <div className="buttons indented">
          <button>Use it</button>
          <button type="button" disabled={!ownApi.value} onClick={disconnect}>
            Use sandbox
          </button>
        </div>
      </form>
      <p className="hint" role="status">
        {ownApi.value
          ? `Calls go to ${ownApi.value.origin}. Orders are real there, and stay unpaid: the payment sheet only answers the page.`
          : `It must allow cross-origin calls from ${location.origin}.`}
      </p>
    </section>
  );
}
