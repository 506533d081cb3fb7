import { setTimeout as pause } from 'node:timers/promises';
import type { Phone } from './slow-phone';

/** The bytes of V8's bytecode and machine code, which grow while it optimises hot functions, and then level off. */
async function compiledCode({ cdp }: Phone) {
  let json = '';
  const keep = ({ chunk }) => (json += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[0][nodes[at]] === 'code') bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

/** The last screen's tracking call is made late, and a collection can leave what only the next one frees. */
const SETTLING_MS = 2_000;
const COLLECTIONS = 3;

/** The JavaScript heap in use after a full collection, and how much of it is compiled code. */
export async function readHeap(phone: Phone) {
  await pause(SETTLING_MS);
  const code = await compiledCode(phone);
  for (let count = 0; count < COLLECTIONS; count++) await phone.cdp.send('HeapProfiler.collectGarbage');
  return { used: (await phone.cdp.send('Runtime.getHeapUsage')).usedSize, code };
}
