import { execFileSync } from 'node:child_process';
import type { Agreement } from '../../../server/src/score/agreement';
import { graphsIn } from '../../peers/corpus';
import { askPython } from '../../peers/python';
import type { Inputs } from '../inputs';
import { printHeading, printRow, race, timingOf } from '../measure';

const MATCH = `import smatch
def function(pair):
    smatch.match_triple_dict.clear()
    return smatch.get_amr_match(*pair)[0]`;

/** On the smaller input, most of our time goes to starting Node and compiling. */
export async function benchSmatch(inputs: Inputs, data: string, python: string): Promise<void> {
  for (const rounds of [1, 10]) {
    const pairs = await pairsOfGraphs(data, rounds);
    printHeading(`${pairs.length} pairs of graphs`);
    const files = [0, 1].map((side) =>
      inputs.written(`pairs-${rounds}-${side}.amr`, pairs.map((pair) => pair[side]).join('\n\n')),
    );
    const peer = askPython<number>(python, MATCH, pairs);
    printRow('smatch', timingOf([1000 * peer.seconds]));
    await race(['score', '--only', 'smatch'], files, 1000 * peer.seconds, 40);
    const command = ['score', '--format', 'json'];
    await race(command, files, 1000 * peer.seconds, 40);

    const output = execFileSync(process.execPath, ['dist/cli.cjs', ...command, ...files], { maxBuffer: 1e9 });
    const { sentences } = JSON.parse(output.toString()) as Agreement;
    const margins = sentences.map(({ sentence, matched }) => Math.sign(matched - peer.results[Number(sentence) - 1]!));
    const [more, fewer] = [1, -1].map((sign) => margins.filter((margin) => margin === sign).length);
    console.log(`=> more triples on ${more} pairs, and fewer on ${fewer} (target: 0)`);
  }
}

/** Two annotations of one text, an AMR and its conversion, and, hardest for the search, unrelated sentences. */
async function pairsOfGraphs(data: string, rounds: number): Promise<string[][]> {
  const read = async (pattern: string): Promise<string[]> =>
    (await graphsIn(data, [pattern])).map(({ text, sentence }) =>
      sentence.isWellFormed ? text.trim().replace(/\s+/g, ' ') : '',
    );
  const english = (number: string): Promise<string[]> => read(`umr-data/english/umr_data/english_umr-${number}.umr`);
  const zip = (a: string[], b: string[]): string[][] =>
    a.map((text, at) => [text, b[at] ?? '']).filter((pair) => pair.every(Boolean));
  const bio = await read('AMR-World/data/reference_amrs/amr-release-dev-bio.txt');
  const related = [
    ...zip(await english('0006'), await english('0001')),
    ...zip(await english('0008'), await english('0003')),
    ...zip(await english('0580'), await english('0004')),
    ...zip(await read('AMR-World/little-prince-chapters-1-9.amr'), await english('0204')),
  ];
  return Array.from({ length: rounds }, (_, round) => [...related, ...zip(bio, bio.slice(round + 1))]).flat();
}
