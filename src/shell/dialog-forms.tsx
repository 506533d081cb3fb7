// The forms of the dialog that few screens need.
import { useLayoutEffect, useState } from 'react';
import { TIMINGS } from '../config/timings';
import { note as noteKind } from '../fields/text-kinds';
import { TextField } from '../fields/text-field';
import { problemWith } from '../fields/kind';
import { CopyButton } from '../ui/copy-button';
import { Dialog, type DialogContent } from '../ui/dialog';
import { present } from '../ui/dialogs';

interface NoteContent extends DialogContent {
  label: string;
}

function NoteDialog({
  label,
  onAnswer,
  ...content
}: NoteContent & { onAnswer: (note: string | false) => void }) {
  const [note, setNote] = useState('');
  const problem = problemWith(noteKind, note, true);
  return (
    <Dialog
      {...content}
      okDisabled={problem !== undefined}
      onAnswer={(accepted) => onAnswer(accepted && noteKind.clean(note))}
    >
      <TextField label={label} kind={noteKind} required value={note} onChange={setNote} />
    </Dialog>
  );
}

/** Asks for a note, which may not be blank. False when declined. */
export const askNote = (content: NoteContent) =>
  present<string | false>((answer) => <NoteDialog {...content} onAnswer={answer} />);

/** A dialog with a value that is copied on a tap. */
export const showCopyable = (value: string, content: DialogContent) =>
  present<boolean>((answer) => (
    <Dialog {...content} onAnswer={answer}>
      <CopyButton value={value} />
    </Dialog>
  ));

function Flash({
  ms,
  onAnswer,
  ...content
}: DialogContent & { ms: number; onAnswer: (accepted: boolean) => void }) {
  useLayoutEffect(() => {
    const timer = setTimeout(() => onAnswer(false), ms);
    return () => clearTimeout(timer);
  }, []);
  return <Dialog {...content} ok={false} cancel={false} onAnswer={onAnswer} />;
}

/** A small notification that closes by itself. */
export const flash = (content: DialogContent, ms: number = TIMINGS.notification) =>
  present<boolean>((answer) => <Flash {...content} ms={ms} onAnswer={answer} />);
