// The checks that need a person. Where the page cannot see the result, the person's word is marked as such.
import '../../src/fields/field.css';
import { useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { dialLink } from '../../src/contract/rules/contact';
import { fail, pass, untried, type Check, type Fault, type Finding } from './findings';
import { checkPayment } from './payment-check';

type Done = (finding: Finding) => void;

interface HandCheck {
  task: string;
  fault: Fault;
  Tool?: (props: { done: Done }) => ReactNode;
  /** The page itself sees it work, so nobody is asked whether it did. */
  seenByPage?: boolean;
}

function FileInput({ done }: { done: Done }) {
  const picker = useRef<HTMLInputElement>(null);
  function read(file: File | undefined) {
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () =>
      done(
        file.size
          ? pass(`The page read a file of ${file.size} bytes.`)
          : fail('no file', 'The file came empty.'),
      );
    reader.onerror = () => done(fail('no file', 'A file was chosen, and the page may not read it.'));
    reader.readAsArrayBuffer(file);
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>Choose a photo</Button>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={(event) => read(event.currentTarget.files?.[0])}
      />
    </>
  );
}

function PaymentButton({ done }: { done: Done }) {
  const [busy, setBusy] = useState(false);
  function open() {
    setBusy(true);
    void checkPayment().then(done);
  }
  return (
    <Button busy={busy} onClick={open}>
      Open a payment
    </Button>
  );
}

export const HAND_CHECKS: Partial<Record<Check, HandCheck>> = {
  Back: {
    task: "Press the device's back button, or use the app's own way back. This page should stay open.",
    fault: 'back not passed',
    seenByPage: true,
  },
  Insets: {
    task: 'Scroll up and down. Are the title at the top and the button at the bottom clear of the notch and the system bars?',
    fault: 'under the system bars',
  },
  Keyboard: {
    task: 'Type in this field. Does it stay in sight above the keyboard?',
    fault: 'under the keyboard',
    Tool: () => <input className="control" aria-label="Any text" placeholder="Any text" />,
  },
  Download: {
    task: 'Does this save a file, or hand it to another app, and leave the page open?',
    fault: 'no download',
    Tool: () => (
      <a className="button button-secondary" href="/manifest.json" download="host-check.json">
        Download a file
      </a>
    ),
  },
  'File input': {
    task: 'Choose any photo. It stays on the phone.',
    fault: 'no file',
    Tool: FileInput,
    seenByPage: true,
  },
  'Phone link': {
    task: 'Does this open the dialler, and leave the page open? Do not call.',
    fault: 'no dialler',
    Tool: () => (
      <a className="button button-secondary" href={dialLink(settings.brand.hotline || '000')}>
        Open the dialler
      </a>
    ),
  },
  Payment: {
    task: "Open the app's payment screen, then cancel it. The order is a sample, and cannot be paid.",
    fault: 'no payment result',
    Tool: PaymentButton,
    seenByPage: true,
  },
};

export const HandCheckBody = ({ task, fault, Tool, seenByPage, done }: HandCheck & { done: Done }) => (
  <>
    <p>{task}</p>
    {Tool && <Tool done={done} />}
    <ButtonRow>
      <Button kind="secondary" onClick={() => done(fail(fault, 'So says the tester.'))}>
        {seenByPage ? 'Nothing happens' : 'No'}
      </Button>
      {!seenByPage && <Button onClick={() => done(pass('So says the tester.'))}>Yes</Button>}
    </ButtonRow>
    <Button kind="plain" onClick={() => done(untried('Skipped.'))}>
      Skip
    </Button>
  </>
);
