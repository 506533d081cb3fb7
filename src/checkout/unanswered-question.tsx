// Loaded when it is asked: few answers are lost.
import { formatDateTime } from '../contract/rules/dates';
import { navigate } from '../shell/navigation';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { present } from '../ui/dialogs';

export interface Wording {
  /** What was asked for, as the start of a sentence. */
  noun: string;
  /** The route that lists what the server has recorded, and the button that leads there. */
  list: string;
  look: string;
  /** The button that sends another all the same. */
  insist: string;
}

/** Whether the customer wants another, though the request that was sent at that time may have been granted. */
export async function wantsAnother(at: number, { noun, list, look, insist }: Wording) {
  const choice = await present<'look' | 'insist' | 'close'>((answer) => (
    <Dialog
      message={`${noun} gửi lúc ${formatDateTime(at)} chưa có phản hồi, nhưng có thể đã được ghi nhận. Quý khách vui lòng kiểm tra trước để không bị trùng.`}
      ok={look}
      cancel={false}
      onAnswer={(accepted) => answer(accepted ? 'look' : 'close')}
    >
      <Button kind="secondary" onClick={() => answer('insist')}>
        {insist}
      </Button>
    </Dialog>
  ));
  if (choice === 'look') navigate(list);
  return choice === 'insist';
}
