import type { Platform } from '../host/protocol';
import { launchFreshCustomer, relaunchWith, switchAddressLevels, switchCustomer } from '../state/launch';
import { addressLevels, attempt, site } from '../state/sandbox';
import { changeSetup, PLATFORMS, setup, SIZES, VERSIONS } from '../state/setup';
import { Segments, Select } from './choice';

const described = (choices: Record<string, string>) =>
  Object.entries(choices).map(([value, note]): [string, string] => [
    value,
    `${value.replace('x', '×')} · ${note}`,
  ]);

export function SetupControls() {
  const { persona, version, platform, size } = setup.value;
  const personas = site.value?.personas ?? [];
  return (
    <section>
      <h2>Customer and app</h2>
      <Select
        label="Customer"
        value={persona}
        options={personas.map(({ id }) => [id, id])}
        onChoose={(id) => switchCustomer({ persona: id, customer: '' })}
      />
      <p className="hint indented">
        {personas.find(({ id }) => id === persona)?.description}
        <br />
        <button className="link" onClick={() => attempt(launchFreshCustomer())}>
          Use a fresh copy
        </button>
      </p>
      <Select
        label="App version"
        value={version}
        options={described({ ...VERSIONS, [version]: VERSIONS[version] ?? 'from the address' })}
        onChoose={(chosen) => relaunchWith({ version: chosen })}
      />
      <Segments
        label="Platform"
        value={platform}
        options={Object.entries(PLATFORMS) as [Platform, string][]}
        onChoose={(chosen) => relaunchWith({ platform: chosen })}
      />
      <Select
        label="Screen"
        value={size}
        options={described(SIZES)}
        onChoose={(chosen) => changeSetup({ size: chosen })}
      />
      <Segments
        label="Addresses"
        value={String(addressLevels.value)}
        options={[
          ['2', '2 levels'],
          ['3', '3 levels'],
        ]}
        onChoose={(chosen) => attempt(switchAddressLevels(chosen === '3' ? 3 : 2))}
      />
    </section>
  );
}
