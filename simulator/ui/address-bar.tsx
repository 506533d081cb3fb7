import { useState } from 'react';
import { launch } from '../state/launch';
import { address } from '../state/open-web-view';
import { attempt } from '../state/sandbox';

export function AddressBar() {
  const [typed, setTyped] = useState<string>();
  // As in a browser, the text does not change under the cursor when the web view moves on.
  const [atFocus, setAtFocus] = useState<string>();
  const shown = typed ?? atFocus ?? address.value;
  function open(event: Event) {
    event.preventDefault();
    attempt(launch(shown));
    setTyped(undefined);
    setAtFocus(undefined);
  }
  return (
    <form className="address" onSubmit={open}>
      <input
        aria-label="Address in the web view"
        placeholder="The web view is closed"
        spellcheck={false}
        value={shown}
        onFocus={(event) => setAtFocus(event.currentTarget.value)}
        onBlur={() => setAtFocus(undefined)}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button>Open</button>
    </form>
  );
}
