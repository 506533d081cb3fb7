/** The texts and numbers of a gateway's JSON message, each as the text that is signed. */
export function flatFields(message: unknown): Record<string, string | undefined> {
  const entries = Object.entries<unknown>(typeof message === 'object' ? { ...message } : {});
  return Object.fromEntries(
    entries.flatMap(([name, value]) =>
      typeof value === 'string' || typeof value === 'number' ? [[name, String(value)]] : [],
    ),
  );
}

/** A charge is identified by its transaction, so a message with no transaction or no whole amount yields none. */
export function chargeIn(transaction: string | undefined, amount: number) {
  const isWhole =
    /^(?!0$)[\w-]{1,100}$/.test(transaction ?? '') && Number.isSafeInteger(amount) && amount > 0;
  return isWhole ? ({ status: 'paid', transaction_id: transaction, amount } as const) : undefined;
}

/** For an error's message, which reaches the log: a code, and never the gateway's own text. */
export const codeOnly = (code: string | undefined) => /^\d{1,6}$/.exec(code ?? '')?.[0] ?? 'none';

/** The order's code, which ends the description that we give each payment. */
export const orderCodeIn = (description = '') => /\bDH[0-9A-Z]{12}$/.exec(description)?.[0];
