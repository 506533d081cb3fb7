// An .xlsx is a zip of XML parts. Each is unpacked and parsed as a stream, so none is ever held whole.
import { crc32 } from 'node:zlib';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { OperatorError } from '../operator-error';

const MB = 1024 * 1024;
const MOST_UNPACKED_MB = 400;
const MOST_PARTS = 10_000;
/** Excel nests about ten deep, and keeps a cell to 32,767 characters. */
const [DEEPEST, LONGEST_TEXT] = [100, MB];

export type Attributes = Partial<Record<string, string>>;

/** Tags come without their prefix. `text` is what a tag without children holds. */
export interface Listener {
  open?: (tag: string, attributes: Attributes, parent?: string) => void;
  close?: (tag: string, text: string, parent?: string) => void;
}

const damaged = (error: unknown) =>
  error instanceof OperatorError
    ? error
    : new OperatorError(
        `  The workbook is damaged or incomplete (${(error as Error).message}). Open it in Excel and save it again.`,
      );

function parserFor({ open, close }: Listener) {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const path: string[] = [];
  let [text, sinceTag] = ['', 0];
  parser.on('opentag', ({ name, attributes }) => {
    const tag = name.slice(name.indexOf(':') + 1);
    open?.(tag, attributes, path.at(-1));
    if (path.push(tag) > DEEPEST) throw new Error('its XML is nested too deeply');
    [text, sinceTag] = ['', 0];
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    const tag = path.pop() ?? '';
    close?.(tag, text, path.at(-1));
  });
  return (chunk: string | null) => {
    if (sinceTag > LONGEST_TEXT) throw new Error('a cell is longer than 1 MB');
    sinceTag += chunk?.length ?? 0;
    parser.write(chunk);
  };
}

export class XmlParts {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** The sizes that a zip states can be trusted, since `yauzl` breaks off a part that outgrows its own. */
  static async open(file: Buffer): Promise<XmlParts> {
    try {
      const zip = await fromBufferPromise(file);
      if (zip.entryCount > MOST_PARTS) throw new Error('it has too many parts');
      const entries = new Map<string, Entry>();
      let size = 0;
      for await (const entry of zip.eachEntry()) {
        entries.set(entry.fileName.toLowerCase(), entry);
        size += entry.uncompressedSize;
      }
      if (size <= MOST_UNPACKED_MB * MB) return new XmlParts(zip, entries);
      throw new OperatorError(
        `  Unpacked, the workbook is larger than the limit of ${MOST_UNPACKED_MB} MB. Remove the sheets that are not needed, or save the sheet as "CSV UTF-8".`,
      );
    } catch (error) {
      throw damaged(error);
    }
  }

  /** In MB, and 0 for a part that is not there. */
  sizeOf(name: string): number {
    return (this.entries.get(name.toLowerCase())?.uncompressedSize ?? 0) / MB;
  }

  /** Yields the share that has been parsed, every few kilobytes. */
  async *stream(name: string, listener: Listener): AsyncGenerator<number> {
    try {
      const entry = this.entries.get(name.toLowerCase());
      if (!entry) throw new Error(`it lacks ${name}`);
      const [write, decoder] = [parserFor(listener), new TextDecoder()];
      let [done, checksum] = [0, 0];
      for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        write(decoder.decode(chunk, { stream: true }));
        yield (done += chunk.length) / entry.uncompressedSize;
      }
      write(null);
      if (checksum !== entry.crc32) throw new Error(`the checksum of ${name} is wrong`);
    } catch (error) {
      throw damaged(error);
    }
  }

  /** For a part whose content is kept in memory. */
  async read(name: string, mostMb: number, listener: Listener): Promise<void> {
    if (this.sizeOf(name) > mostMb) {
      throw new OperatorError(
        `  Unpacked, the workbook's ${name} is larger than the limit of ${mostMb} MB. Save the sheet as "CSV UTF-8".`,
      );
    }
    const shares = this.stream(name, listener);
    while (!(await shares.next()).done);
  }
}
