import './host-check.css';
import { useEffect, useRef } from 'react';
import { Badge, Button, Callout, Card, Notice, Screen } from 'telco-webview/kit';
import { Spinner } from '../../src/ui/button';
import { copy } from '../../src/ui/copy-button';
import { CHECKS, FIXES, pass, report, summary, type Check, type Finding } from './findings';
import { HAND_CHECKS, HandCheckBody } from './hand-checks';
import { findings, record, resume, start } from './run';

const TONES = { pass: 'green', fail: 'red', untried: 'grey' } as const;

const FindingRow = ({ check, finding }: { check: Check; finding: Finding }) => (
  <li>
    <div className="host-check-name">
      <strong>{check}</strong>
      <Badge tone={TONES[finding.verdict]}>
        {finding.verdict === 'fail' ? finding.fault : finding.verdict}
      </Badge>
    </div>
    <p className="muted small">{finding.seen}</p>
    {finding.verdict === 'fail' && <Callout tone="orange">{FIXES[finding.fault]}</Callout>}
  </li>
);

function CurrentCheck({ check }: { check: Check }) {
  const byHand = HAND_CHECKS[check];
  return (
    <Card title={`${CHECKS.indexOf(check) + 1} of ${CHECKS.length}: ${check}`}>
      {byHand ? <HandCheckBody {...byHand} done={(finding) => record(check, finding)} /> : <Spinner />}
    </Card>
  );
}

function HostCheckScreen() {
  const found = findings.value;
  const current = found && CHECKS.find((check) => !found[check]);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => void resume(), []);
  useEffect(() => end.current?.scrollIntoView(), [current]);

  const heading = [location.origin, navigator.userAgent, new Date().toISOString()];
  const footer = found ? (
    <Button kind={current ? 'secondary' : 'primary'} onClick={() => copy(report(found, heading))}>
      Copy the report
    </Button>
  ) : (
    <Button onClick={() => void start()}>Start</Button>
  );
  const passBack = () => record('Back', pass('backDevice reached the page.'));
  return (
    <div lang="en">
      <Screen
        title="Host check"
        back="previous"
        deviceBack={current === 'Back' ? passBack : undefined}
        footer={footer}
      >
        {!found && (
          <Notice title="Does your app host these pages well?">
            Open this page in your app, signed in. Half of the checks run by themselves, and reload the page
            once. The rest need your hand. Nothing is ordered or paid, and the report holds no token.
          </Notice>
        )}
        {found?.Channel && (
          <ol className="card host-check-list" aria-label="Findings">
            {CHECKS.map(
              (check) => found[check] && <FindingRow key={check} check={check} finding={found[check]} />,
            )}
          </ol>
        )}
        <div ref={end} aria-live="polite">
          {current && <CurrentCheck key={current} check={current} />}
          {found && !current && (
            <Card title={summary(found)}>
              <Button kind="secondary" onClick={() => void start()}>
                Start again
              </Button>
            </Card>
          )}
        </div>
      </Screen>
    </div>
  );
}

export const screens = { check: HostCheckScreen };
