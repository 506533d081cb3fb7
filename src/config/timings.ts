/** Every wait in the pages, in ms. The bridge's reply limits stand with its messages. */
export const TIMINGS = {
  request: 60_000,
  /** How long an answer that was asked for ahead of its screen stays good: a success, and a refusal. */
  prefetched: 300_000,
  headStart: 3_000,
  /** A hidden page paints nothing, so a render waits no longer than this for a paint. */
  paint: 100,
  /** How long the first render waits for sign-in, over a skeleton. */
  firstRender: 400,
  /** How long sign-in waits for the app's version, where its first read depends on that. */
  appVersion: 200,
  /** How long the form waits to hear which phones have a package, before it shows without knowing. */
  holdings: 2_000,
  /** How long home waits for that answer, before it opens the form on a skeleton. */
  lastAnswer: 100,
  hostPoll: 25,
  /** After this long without a host object, the page is taken to be outside the app. */
  hostWait: 3_000,
  /** How often the page then looks again, for a host that is later still. */
  lateHostPoll: 250,
  /** A v1 answer has no id, so a repeat must have passed before the next call of its kind goes out. */
  repeatedAnswer: 200,
  tokenRenewal: 4_000,
  renewalNotice: 4_000,
  /** How long the site may take to show that it answers, before a reload. */
  probe: 10_000,
  /** A reload older than this no longer counts towards a loop. */
  reloadMemory: 300_000,
  /** How long `history.back()` may take before there counts as nothing to go back to. */
  historyBack: 500,
  storeReturn: 1_000,
  notification: 800,
  toast: 1_000,
  copyToast: 2_000,
  addressToast: 3_000,
  pendingRetry: 3_000,
  pendingPolling: 60_000,
  /** After that minute, and in history, an order without a result is checked this often. */
  pendingWatch: 10_000,
  /** On a return to the page, how long the host's payment result may still take. */
  paymentReturn: 1_500,
  paymentToast: 3_000,
  /** While a payment that the host reported is unconfirmed, no other order starts for this long. */
  paymentHold: 3_600_000,
  openOrderMemory: 2_592_000_000,
  /** Long enough to read which decision was recorded. */
  incidentExit: 3_000,
  print: 500,
  tracking: 600,
  prefetch: 50,
  /** An area's other screens are fetched once the first has had the line to itself. */
  restOfArea: 1_000,
  /** Installing the service worker takes the line and the processor, which the first screens and taps need more. */
  serviceWorker: 5_000,
} as const;

export const wait = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
