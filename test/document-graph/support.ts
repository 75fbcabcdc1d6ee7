import assert from 'node:assert/strict';
import { Document } from '../../server/src/document/document';
import { wordsOfMention } from '../../server/src/predict/discourse/mentions';
import { umr } from '../support/cli';
import { block } from '../support/server';

export const NEWS = [
  'Orla Brennan opened a bakery in Galway in 2019.',
  'The bakery closed on Monday after a storm flooded the kitchen.',
  'She said that the ovens were ruined.',
  '"I will reopen it in June," Brennan told reporters.',
].join('\n');

export function draft(input: string, args: string[] = [], cwd?: string) {
  const { status, stdout, stderr } = umr(['draft', ...args, '-'], { input, cwd });
  assert.equal(status, 0, stderr);
  return stdout;
}

export function triplesIn(text: string) {
  const { blocks } = new Document(text, 'umr');
  return blocks.flatMap(({ sentence }) =>
    sentence.relations.map(({ source, role, target }) => `${source} ${role} ${target}`),
  );
}

/** Each relation with a node's words and sentence for its variable, as in `Orla Brennan/1 :same-entity She/3`. */
export function spokenTriples(text: string) {
  const names = new Map<string, string>();
  for (const { sentence } of new Document(text, 'umr').blocks) {
    for (const node of sentence.nodes) {
      const words = wordsOfMention(sentence, node).map((word) => sentence.words[word]);
      names.set(node.variable, `${words.join(' ') || node.concept}/${sentence.number}`);
    }
  }
  return triplesIn(text).map((triple) => triple.replace(/\bs\d+\w+/g, (variable) => names.get(variable)));
}

export function assertHas(triples: string[], ...wanted: (string | RegExp)[]) {
  for (const each of wanted) {
    const isThere = triples.some((triple) => (typeof each === 'string' ? triple === each : each.test(triple)));
    assert.ok(isThere, `${each} is not among\n${triples.join('\n')}`);
  }
}

/** A sentence of an invented language, in which a speaker does something. */
export function narrated(number: number, verb: string, relations = '') {
  const s = `s${number}`;
  const graph = `(${s}v / ${verb} :actor (${s}p / person :refer-person 1st :refer-number singular) :aspect performance)`;
  return block(
    number,
    `ŋakʼa ${verb} tɨwɨʔ`,
    graph,
    `${s}v: 2-2\n${s}p: 1-1`,
    relations && `(${s}s0 / sentence ${relations})`,
  );
}
