import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { create } from 'superstruct';
import wretch from 'wretch';
import { hasArea, type Area } from '../src/contract/areas';
import type { ApiCall } from '../src/contract/call';
import { SUCCESS } from '../src/contract/envelope';
import { getSession, mayActAs, type Needed } from '../src/contract/staff';
import { getTakings } from '../src/contract/staff-books';
import { uploadFile } from '../src/contract/staff-imports';

const LIMIT_MS = 40_000;
/** These may read millions of rows. */
const LONG_CALLS = [getTakings.path, uploadFile.path];
const LONG_LIMIT_MS = 300_000;
const REFRESH_MS = 15_000;

// A failed load is shown, with a button: nothing waits on silent retries or on the browser's idea of being online.
export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' } },
});

interface Envelope {
  status?: number;
  msg?: string;
  detail?: unknown;
}

/** Forgets all that was shown, and asks again who is signed in. */
export async function resetSession() {
  await queries.refetchQueries({ queryKey: [getSession.path] });
  queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== getSession.path });
}

/** Rejects with an error whose message is for staff to read. */
export async function call<Request, Answer>(entry: ApiCall<Request, Answer>, data: Request): Promise<Answer> {
  const lost = entry.writes
    ? 'Không nhận được trả lời của máy chủ, nên chưa biết việc này đã xong chưa. Thử lại vẫn an toàn: mỗi việc chỉ được làm một lần.'
    : 'Không kết nối được với máy chủ.';
  const limitMs = LONG_CALLS.includes(entry.path) ? LONG_LIMIT_MS : LIMIT_MS;
  const { status, msg, detail } = await wretch(entry.path, { signal: AbortSignal.timeout(limitMs) })
    .post(data)
    .json<Envelope>()
    .catch((error: unknown): Envelope => {
      const refused = error instanceof wretch.WretchError ? error : undefined;
      if (refused?.status === 401 && entry.caller !== 'anyone') void resetSession();
      return (refused?.json as Envelope | undefined) ?? {};
    });
  if (status !== SUCCESS) throw new Error(msg ?? lost);
  try {
    return create(detail, entry.answer);
  } catch {
    throw new Error('Máy chủ trả lời theo một phiên bản khác. Vui lòng tải lại trang.');
  }
}

/** Loads a call's answer, again after each action and on return to the tab, and by the clock too where it is `live`. */
export const useCall = <Request, Answer>(
  entry: ApiCall<Request, Answer>,
  data: Request,
  { live = false, keep = false, enabled = true } = {},
) =>
  useQuery({
    queryKey: [entry.path, data],
    queryFn: () => call(entry, data),
    enabled,
    refetchInterval: live && REFRESH_MS,
    placeholderData: keep ? keepPreviousData : undefined,
  });

export const useSession = () =>
  useQuery({ queryKey: [getSession.path], queryFn: () => call(getSession, {}), refetchOnMount: false });

/** Only decides what is offered. The server judges every call itself. */
export function useMay(): (needed: Needed) => boolean {
  const account = useSession().data?.account;
  return (needed) => !!account && mayActAs(account.role, needed);
}

export function useAreas() {
  const { areas, unfinished = [] } = useSession().data ?? {};
  const isOn = (...anyOf: Area[]) => hasArea({ areas }, ...anyOf);
  /** An area that is left out keeps its queue until nobody waits in it. */
  const hasWork = (area: Area) => isOn(area) || unfinished.includes(area);
  return { areas, isOn, hasWork };
}

/** By the server's clock, which the sandbox can move. A page that stays open past midnight follows it. */
export function useToday() {
  const first = useSession().data;
  const { data = first, refetch } = useCall(getSession, {}, { live: true });
  return { today: data?.today ?? '', recheck: () => void refetch() };
}
