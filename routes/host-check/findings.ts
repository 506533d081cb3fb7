// What a check can find. The reader is an app's developer, so it is in the language of the docs.

export const CHECKS = [
  'Channel',
  'Token',
  'Device info',
  'Protocol',
  'Sign-in',
  'Renewal',
  'Reload',
  'Storage',
  'Back',
  'Insets',
  'Keyboard',
  'Download',
  'File input',
  'Phone link',
  'Payment',
] as const;
export type Check = (typeof CHECKS)[number];

/** Each fault with its fix. */
export const FIXES = {
  'no channel':
    'Add the channel before you load the page: it appears on the next load, never in the current one.',
  'no reply':
    'Answer every time, with status 0 if you cannot do it. Evaluate the callback on the main thread.',
  'unreadable reply': 'Pass one envelope, {id, type, status, metaData}, made by a JSON encoder.',
  'slow reply': 'Answer from memory. Every customer waits this long before the first screen works.',
  'repeated reply': 'Answer once, in one protocol. In v1 a late repeat is taken for the next answer.',
  'refused by the app':
    'Answer with status 1 and the payload. Sign the customer in before you open the page.',
  'no token': 'Put the app token in the field token, without "Bearer" or spaces.',
  'no version': 'Put a version such as 9.1.0 in appVersion. It chooses the protocol and the payment.',
  'wrong phone': "Put the customer's ten-digit number in phone_nb, or leave it empty.",
  'wrong protocol':
    'Below 9.0.0 the page sends {action}, and from then on {id, type}. Read both, or end appVersion with +newest if yours is a new app.',
  'id not echoed':
    "Return the message's id unchanged. Build the call with a JSON encoder, and escape U+2028 and U+2029.",
  'API unreachable':
    "Check the phone's network and the environments setting, and that the API allows this origin (CORS).",
  'token refused':
    'The API must verify this token. Check its key, issuer and audience, and renew it before it expires.',
  'API fault': 'Run "telco-webview check api", which names what is wrong with the answer.',
  'token not renewed':
    'On tokenExpire get a new token from your back end. Give it in the reply, or through initServices.',
  'new token refused':
    'Answer tokenExpire only once your back end has given a valid token. If it gives none, answer with status 0.',
  'reload dropped':
    "Let your own origin's addresses load in the web view. Android needs a WebViewClient for that.",
  'channel lost': 'Add the channel to the web view itself, so that every document gets it.',
  'storage lost': 'Turn DOM storage on, and leave it alone on clearCache: it holds the open order.',
  'back not passed': 'Send backDevice to the page, and do not go back or close the web view yourself.',
  'under the system bars':
    "Pad the web view by the system bars' insets. Android's web view learns of them only from Chromium 136 or 144.",
  'under the keyboard':
    "Shrink the web view by the keyboard's inset (Android: adjustResize, or pad by the IME inset).",
  'no download': 'Handle downloads: setDownloadListener on Android, WKDownload on iOS.',
  'no file': 'Open a picker for file inputs: onShowFileChooser on Android. Give the page the whole file.',
  'no dialler': 'Hand tel: and every other foreign address to the system.',
  'no payment result':
    'Take both payment and paymentV2, and answer a cancellation too, as {status_type: "cancel"}.',
  'false success':
    'Say success only for a payment that was made. Without status_type, failure is trans_id "0000".',
  'wrong order': "Return the payload's order_id, or its trans_id if it has none.",
  'return not seen':
    'Pause and resume the web view around your payment screen, or dispatch visibilitychange when it closes.',
} as const;
export type Fault = keyof typeof FIXES;

/** `seen` goes into a report that people pass around, so it never holds a token, a phone or a name. */
export type Finding =
  { verdict: 'pass' | 'untried'; seen: string } | { verdict: 'fail'; seen: string; fault: Fault };

export type Findings = Partial<Record<Check, Finding>>;

export const pass = (seen: string): Finding => ({ verdict: 'pass', seen });
export const untried = (seen: string): Finding => ({ verdict: 'untried', seen });
export const fail = (fault: Fault, seen: string): Finding => ({ verdict: 'fail', fault, seen });

export function summary(findings: Findings): string {
  const count = (verdict: Finding['verdict']) =>
    CHECKS.filter((check) => (findings[check]?.verdict ?? 'untried') === verdict).length;
  return `${count('pass')} passed, ${count('fail')} failed, ${count('untried')} untried`;
}

export function report(findings: Findings, heading: string[]): string {
  const lines = CHECKS.map((check) => {
    const finding = findings[check] ?? untried('Not reached.');
    return finding.verdict === 'fail'
      ? `FAIL ${check}: ${finding.fault}. ${finding.seen}\n  Fix: ${FIXES[finding.fault]}`
      : `${finding.verdict.toUpperCase()} ${check}: ${finding.seen}`;
  });
  return [`Host check: ${summary(findings)}`, ...heading, '', ...lines].join('\n');
}
