import { setTimeout } from 'node:timers/promises';
import type { Position } from '../../server/src/text/lines';
import { Client } from './client';
import type { Inputs } from './inputs';
import { printHeading, printRatio, printRow, repeat, timeOf, timingOf } from './measure';
import { CONCEPT, keystrokes, opened, run, SAMPLES, settle } from './steps';

const VARIABLE = /\((?=\w+ \/ (?!sentence))/g;
const ROLE = /\s:(?=ARG)/g;
const SPLIT_ROLE = /:(?=source|destination|consist-of)|\/ (?=cause-01)/g;

export async function benchServer(inputs: Inputs): Promise<void> {
  for (const [size, bytes] of Object.entries({ 'one sentence': 1, '400 KB': 4e5, '10 MB': 1e7 })) {
    for (const dialect of ['umr', 'amr'] as const)
      await benchFeatures(`Server, ${dialect}, ${size}`, inputs.document(dialect, bytes));
  }
}

async function benchFeatures(title: string, path: string): Promise<void> {
  printHeading(title);
  const client = new Client(path);
  printRow('start', timingOf([await timeOf(() => client.initialize())]));
  printRow('open to first diagnostics', timingOf([await timeOf(() => client.open())]));
  await settle(client);
  printRow('keystroke to diagnostics', await keystrokes(client));

  const textDocument = { uri: client.uri };
  const screen = ({ line }: Position): object => ({
    start: { line, character: 0 },
    end: { line: line + 50, character: 0 },
  });
  const features: [string, string, RegExp, (position: Position) => object][] = [
    ['hover', 'hover', ROLE, () => ({})],
    ['hover on a split role', 'hover', SPLIT_ROLE, () => ({})],
    ['completion of a role', 'completion', ROLE, () => ({})],
    ['completion of a concept', 'completion', CONCEPT, () => ({})],
    ['code actions', 'codeAction', ROLE, (start) => ({ range: { start, end: start }, context: { diagnostics: [] } })],
    ['highlights', 'documentHighlight', CONCEPT, () => ({})],
    ['references', 'references', VARIABLE, () => ({ context: { includeDeclaration: true } })],
    ['inlay hints for a screen', 'inlayHint', ROLE, (position) => ({ range: screen(position) })],
    ['colours for a screen', 'semanticTokens/range', ROLE, (position) => ({ range: screen(position) })],
    ['outline', 'documentSymbol', CONCEPT, () => ({})],
    ['folding', 'foldingRange', CONCEPT, () => ({})],
    ['format a screen', 'rangeFormatting', ROLE, (position) => ({ range: screen(position), options: {} })],
  ];
  for (const [name, method, pattern, extra] of features) {
    await atPlaces(name, client.places(pattern, SAMPLES), (position) =>
      client.send(`textDocument/${method}`, { textDocument, position, ...extra(position) }),
    );
  }
  await atPlaces('picture', client.places(CONCEPT, SAMPLES), (position) =>
    client.send('umr/picture', { uri: client.uri, position }),
  );
  for (const command of ['makeTop', 'deleteBranch', 'addCoreference', 'moveSentenceDown', 'fixAll']) {
    await atPlaces(command, client.places(ROLE, 20), (position) => run(client, command, position));
  }
  await atPlaces('search', client.places(CONCEPT, 5), () =>
    client.send('umr/search', { pattern: '(* / say-01 :ARG0 *)', uris: [client.uri] }),
  );
  console.log(`peak memory, with the models loaded: ${Math.round(await client.stop())} MB`);
}

export async function benchScaling(inputs: Inputs): Promise<void> {
  printHeading('Typing');
  const medians: number[] = [];
  for (const bytes of [5e5, 14e6]) {
    const client = await opened(inputs.document('umr', bytes));
    const timing = await keystrokes(client);
    printRow(`keystroke to diagnostics, ${bytes / 1e6} MB`, { ...timing, megabytes: await client.stop() });
    medians.push(timing.median);
  }
  printRatio('14 MB against 0.5 MB', medians[1]! / medians[0]!, 'at most 3');

  const busy = await opened(inputs.document('amr', 1e7));
  void busy.send('umr/convert', { uri: busy.uri }).catch(() => undefined);
  await setTimeout(2000);
  printRow('keystroke during a bulk conversion', await keystrokes(busy));
  for (const method of ['hover', 'completion']) {
    await atPlaces(`${method} during a bulk conversion`, busy.places(ROLE, SAMPLES), (position) =>
      busy.send(`textDocument/${method}`, { textDocument: { uri: busy.uri }, position }),
    );
  }
  await busy.stop();

  const client = await opened(inputs.document('umr', 4e5));
  const places = client.places(CONCEPT, 500);
  const memory: (number | undefined)[] = [];
  for (let round = 0; round < 10_000; round++) {
    await client.keystroke(places[(round >> 1) % places.length]!, round);
    if (round % 2000 === 1999) memory.push(client.megabytesNow());
  }
  console.log(`memory after each 2,000 of 10,000 edits: ${memory.map((each) => each?.toFixed(0)).join(', ')} MB`);
  await client.stop();
}

async function atPlaces(
  name: string,
  places: Position[],
  ask: (position: Position) => Promise<unknown>,
): Promise<void> {
  if (places.length) printRow(name, timingOf(await repeat(places.length, (round) => ask(places[round]!))));
}
