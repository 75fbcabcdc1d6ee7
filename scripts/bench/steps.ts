// What a user does in the editor, for the benchmarks of the server.
import { setTimeout } from 'node:timers/promises';
import type { Position } from '../../server/src/text/lines';
import { Client } from './client';
import { timeOf, timingOf, type Timing } from './measure';

export const CONCEPT = /\/ \p{L}{2}/gu;
export const WORD = /^Words: \p{L}/gmu;
export const SAMPLES = 100;

export async function opened(path: string, isSettled = true): Promise<Client> {
  const client = new Client(path);
  await client.initialize();
  await client.open();
  if (isSettled) await settle(client);
  return client;
}

/** A long file is checked in the background after it opens. This leaves ample time for that. */
export function settle({ text }: Client): Promise<void> {
  return setTimeout(200 + text.length / 2500);
}

export async function keystrokes(client: Client, within = CONCEPT): Promise<Timing> {
  const places = client.places(within, SAMPLES);
  const times: number[] = [];
  for (let round = 0; round < 4 * SAMPLES; round++)
    times.push(await timeOf(() => client.keystroke(places[round >> 2]!, round)));
  return timingOf(times);
}

export function run(client: Client, command: string, start: Position): Promise<unknown> {
  const target = { uri: client.uri, range: { start, end: start } };
  return client.send('workspace/executeCommand', { command: `umr.${command}`, arguments: [target] });
}
