import { STAFF_PATH } from '../../src/contract/staff';
import icon from '../icon.svg';
import { problem } from '../state/sandbox';
import { AddressBar } from './address-bar';
import { ClockControls } from './clock-controls';
import { FaultControls } from './fault-controls';
import { Inspector } from './inspector';
import { OwnApiControls } from './own-api-controls';
import { PhoneFrame } from './phone-frame';
import { SetupControls } from './setup-controls';
import { StartControls } from './start-controls';

export function Simulator() {
  return (
    <div className="layout">
      <aside className="controls" aria-label="Controls">
        <header className="brand">
          <img src={icon} alt="" width={36} height={36} />
          <div>
            <h1>Host app simulator</h1>
            <p>Real pages and server, sample money</p>
            <a className="link" href={`${STAFF_PATH}/`} target="_blank">
              Staff console
            </a>
          </div>
        </header>
        <SetupControls />
        <FaultControls />
        <ClockControls />
        <StartControls />
        <OwnApiControls />
      </aside>
      <main className="stage">
        <AddressBar />
        {problem.value && (
          <p className="problem" role="alert">
            <strong>That did not work.</strong> {problem.value}
          </p>
        )}
        <PhoneFrame />
      </main>
      <Inspector />
    </div>
  );
}
