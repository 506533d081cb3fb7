import { useState } from 'react';
import { launch } from '../state/launch';
import { address } from '../state/open-web-view';
import { attempt } from '../state/sandbox';

export function AddressBar() {
  const [typed, setTyped] = useState<string>();
  function open(event: Event) {
    event.preventDefault();
    attempt(launch(typed ?? address.value));
    setTyped(undefined);
  }
  return (
    <form className="address" onSubmit={open}>
      <input
        aria-label="Address in the web view"
        placeholder="The web view is closed"
        spellcheck={false}
        value={typed ?? address.value}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button>Open</button>
    </form>
  );
}
