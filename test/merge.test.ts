import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../server/src/document/document';
import { rename } from '../server/src/editor/variables';
import { Sentence } from '../server/src/graph/sentence';
import { triplesOf } from '../server/src/graph/triples';
import { mergeAnnotations } from '../server/src/pipelines/merge';
import { reviewNotes } from '../server/src/proposals/notes';
import { renumberSentences } from '../server/src/rewrite/sentences';
import { renameVariables } from '../server/src/rewrite/variables';
import { applyEdits } from '../server/src/text/edits';
import { folderWith, umr } from './support/cli';
import { SEEDED, sentenceText } from './support/graphs';
import { block } from './support/server';

const merged = (a: string, b: string) => mergeAnnotations(new Document(a, 'umr'), new Document(b, 'umr')).text;
const sentencesOf = (text: string) => new Document(text, 'umr').blocks.map(({ sentence }) => sentence);

/** Settles every note with the option of that rank, in the order that the numbers pick. */
function settled(text: string, option: (step: number) => number, order = [0]) {
  const settle = (sentence: Sentence, step = 0): string => {
    const notes = reviewNotes(sentence);
    if (!notes.length) return sentence.source;
    const changes = notes[order[step % order.length] % notes.length].changes();
    const next = new Sentence(applyEdits(sentence.source, changes.at(option(step))!.edits), 'umr');
    assert.deepEqual(next.syntax.problems, []);
    return settle(next, step + 1);
  };
  return sentencesOf(text)
    .map((sentence) => settle(sentence))
    .join('');
}

/** All that a text says, with each node known by its concept and its `:value`, which is its own. */
function content(text: string) {
  const sentences = sentencesOf(text);
  const names = new Map(
    sentences.flatMap(({ nodes }, at) =>
      nodes.map(
        ({ variable, concept, edges }) =>
          [variable, `${at} ${concept} ${edges.find(({ role }) => role === ':value')?.value}`] as const,
      ),
    ),
  );
  return sentences.map((sentence) => {
    const said = [
      [sentence.top?.variable ?? ''],
      ...triplesOf(sentence),
      ...sentence.relations.map(({ group, source, role, target }) => [group.role.text, source, role, target]),
      ...[...sentence.alignments].map(([variable, { value }]) => [variable, value.text]),
    ];
    return [...new Set(said.map((parts) => parts.map((part) => names.get(part) ?? part).join(' ')))].sort();
  });
}

const annotation = fc.tuple(sentenceText('umr'), sentenceText('umr'), fc.nat(999)).map(([first, second, seed]) => {
  const link = `(s2s0 / sentence :coref ((s1x${1 + (seed % 2)} :same-entity s2x2))`;
  const later = second.replace('snt1', 'snt2').replaceAll(/\bs1/g, 's2').replace('(s2s0 / sentence', link);
  return (first + later)
    .replace(/\(s\dx(\d+) \/ [\w-]+/g, '$& :value "$1 | ; #"')
    .replace(/0-0/g, (none, at) => ['1-1', '1-2', '3-3', none][(at + seed) % 4]);
});
const order = fc.array(fc.nat(), { minLength: 1 });

describe('umr merge', () => {
  const dogs = block(
    1,
    'Old dogs bark',
    '(s1b / bark-01\n    :ARG0 (s1d / dog)\n    :aspect activity)',
    's1b: 3-3\ns1d: 2-2',
  );
  const cats = block(
    1,
    'Old dogs bark',
    '# Or a habit?\n(s1x / bark-01 :ARG0 (s1y / cat :mod (s1z / old)) :Aspect Habitual)',
    's1x: 3-3\ns1y: 2-2\ns1z: 1-1',
  );
  const folder = folderWith({ 'a.umr': dogs, 'b.umr': cats });
  const run = (...args: string[]) => umr(args, { cwd: folder });

  it('gives back A or B, whichever is taken throughout, in any order', () => {
    const property = fc.property(annotation, annotation, order, (a, b, picks) => {
      const text = merged(a, b);
      assert.deepEqual(content(settled(text, () => 0, picks)), content(a));
      assert.deepEqual(content(settled(text, () => 1, picks)), content(b));
      assert.doesNotMatch(
        settled(text, (step) => -(picks[step % picks.length] % 2), picks),
        /review:/,
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  it('words each decision with concepts, and keeps the comments of B', () => {
    const { status, stdout } = run('merge', 'a.umr', 'b.umr');
    assert.equal(status, 0);
    assert.match(stdout, /^# B> Or a habit\?$/m);
    assert.deepEqual(
      reviewNotes(sentencesOf(stdout)[0]).map(({ label, alternatives }) => [label, ...alternatives]),
      [
        ['A: dog', 'B: cat'],
        ['A: bark-01 :aspect activity', 'B: bark-01 :Aspect Habitual'],
        ['A: dog without this :mod', 'B: dog :mod old; old is “Old”'],
      ],
    );
  });

  it('never overwrites a source, and is not exported unfinished', () => {
    assert.equal(run('merge', 'a.umr', 'b.umr', '--out', 'b.umr', '--force').status, 2);
    assert.equal(readFileSync(join(folder, 'b.umr'), 'utf8'), cats);
    assert.equal(run('merge', 'a.umr', 'b.umr', '--out', 'both.umr').status, 0);
    assert.match(run('export', 'both.umr').stderr, /awaits acceptance/);
    const { stdout } = run('export', 'both.umr', '--include-drafts');
    assert.deepEqual([stdout.includes('bark-01'), stdout.includes('review:')], [true, false]);
  });

  it('follows a renamed variable', () => {
    const [sentence] = sentencesOf(merged(dogs, cats));
    const text = applyEdits(
      sentence.source,
      renameVariables(sentence, (name) => (name === 's1d' ? 's1q' : undefined)),
    );
    assert.deepEqual(content(settled(text, () => 1)), content(cats));
  });

  it('follows renumbering, and a renaming in another sentence', () => {
    const shifted = (text: string) =>
      text.replace(/\b(snt|s)(\d)/g, (_, stem, number) => `${stem}${Number(number) + 4}`);
    const second = (relations: string) =>
      block(2, 'They run', '(s2t / they)', 's2t: 1-1', `(s2s0 / sentence${relations})`);
    const b = cats + second(' :coref ((s1y :same-entity s2t) (s1z :subset-of s2t))');
    const late = new Document(merged(shifted(dogs + second('')), shifted(b)), 'umr');
    const document = new Document(late.textWith(renumberSentences(late, new Set())), 'umr');
    const [first] = document.blocks;
    const cursor = { document, block: first, sentence: first.sentence, offset: first.text.indexOf('(s1d') + 2 };
    const text = document.textWith(rename(cursor as Parameters<typeof rename>[0], 's1q'));
    assert.doesNotMatch(text, /s[56]|s1d/);
    assert.deepEqual(content(settled(text, () => 1)), content(b));
  });

  it('is no guess in a diagnostic', () => {
    assert.match(umr(['check', '-'], { input: merged(dogs, cats) }).stdout, /A: dog \| B: cat/);
  });

  it('adds a sentence that only B has, as a decision', () => {
    const b = block(1, 'Rain', '(s1r / rain-01)', 's1r: 1-1') + dogs.replace('snt1', 'snt2').replaceAll(/\bs1/g, 's2');
    const text = merged(dogs, b);
    assert.deepEqual(content(settled(text, () => 0)), content(b));
    assert.deepEqual(
      sentencesOf(settled(text, () => 1)).map(({ top }) => top?.variable),
      [undefined, 's2b'],
    );
  });

  it('quotes an annotation that it cannot read', () => {
    const text = merged(dogs, cats.replace('old))', 'old)'));
    assert.match(text, /^# B> .*cat :mod/m);
    assert.deepEqual([reviewNotes(sentencesOf(text)[0]).length, content(text)], [1, content(dogs)]);
  });

  it('has its differences worded with concepts in a score too', () => {
    assert.match(run('score', 'a.umr', 'b.umr').stdout, /^\+ cat :mod old {2}\(s1y :mod s1z\)$/m);
  });
});
