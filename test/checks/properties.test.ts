import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Checker } from '../../server/src/checks/checker';
import { Document } from '../../server/src/document/document';
import { fragments, FUZZ, positionIn } from '../support/fuzz';
import { check, FRAMES, sentence, STRICT } from './support';

const FILE = [
  sentence(
    1,
    '(s1b / bark-01\n    :ARG0 (s1p / person :wiki "Q1")\n    :Aspect Activity)',
    ':temporal ((document-creation-time :before s1b))',
    's1b: 2-2',
  ),
  sentence(
    2,
    '(s2w / wake-01 \n    :ARG1 (s2p / person :wiki "Q2"))',
    ':temporal ((s1b :after s2w))\n    :coref ((s1p :same-entity s2p))',
  ),
  sentence(
    3,
    '(s3r / run-02\n    :location (s3y / yard))',
    ':temporal ((s2w :after s3r)\n        (s3r :after s1b))',
    's3r: -1--1\ns3z: 0-0',
  ),
  sentence(4, '(s4e / event) ', ':coref ((s3r :same-event s4e) (s1p :same-event s4e) (s5x :same-event s4e))'),
].join('');

const pieces = fc.oneof(
  fragments,
  fc.constantFrom('1', '2', '3', 's5x', ':before ', 's1b', '# umr-ignore temporal-mismatch\n'),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 4, 40, 400), pieces), {
  minLength: 1,
  maxLength: 6,
});
const projects = fc.constantFrom({}, STRICT);
const damaged = edits.map((list) =>
  list.reduce(
    (text, [at, length, piece]) => text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length),
    FILE,
  ),
);
const plain = (findings) =>
  findings.map(({ block, span, code, message, related }) => [
    block.index,
    span,
    code,
    message,
    related.map((place) => [place.block.index, place.span]),
  ]);

describe('the checker, on damaged files', function () {
  this.timeout(0);

  it('finds after each edit what a fresh checker finds', () => {
    fc.assert(
      fc.property(edits, projects, fc.boolean(), (list, project, isPatient) => {
        const document = new Document(FILE, 'umr');
        const checker = new Checker(document, { project, frames: FRAMES });
        checker.work();
        for (const [at, length, piece] of list) {
          const { text } = document;
          const start = positionIn(text, at % (text.length + 1));
          document.edit({ start, end: positionIn(text, Math.min(text.length, start.offset + length)) }, piece);
          checker.work(isPatient ? Infinity : 0);
        }
        const expected = check(document.text, { project, frames: FRAMES }).all;
        assert.deepEqual(plain(checker.all()), plain(expected));
        assert.equal(checker.select(1e6).findings.length, expected.length);
      }),
      FUZZ,
    );
  });

  it('fixes twice as it fixes once', () => {
    fc.assert(
      fc.property(damaged, projects, (text, project) => {
        const fixed = check(text, { project }).fixedAll();
        assert.equal(check(fixed, { project }).fixedAll(), fixed);
      }),
      FUZZ,
    );
  });

  it('builds every fix, and none but a repair of a slip adds a slip', () => {
    const slips = ({ blocks }) => blocks.flatMap((block) => block.sentence.syntax.problems).length;
    fc.assert(
      fc.property(damaged, projects, (text, project) => {
        const result = check(text, { project });
        for (const finding of result.all) {
          const texts = result.fixed(finding);
          if (slips(result.document) === 0)
            for (const fixed of texts) assert.equal(slips(new Document(fixed, 'umr')), 0, fixed);
        }
      }),
      FUZZ,
    );
  });
});

describe('a long file', () => {
  const long = () =>
    Array.from({ length: 300 }, (_, at) =>
      sentence(at + 1, `(s${at + 1}d / dog ${at === 5 ? ':maner' : ':poss'} (s${at + 1}k / kid))`),
    ).join('');

  it('is published in part: what is near, then errors, with the number of the rest', () => {
    const { checker, document } = check(long());
    const { findings, omitted } = checker.select(10, document.blocks[200]);
    assert.equal(omitted, 290);
    assert.deepEqual(
      findings.map(({ block }) => block.index),
      [5, 196, 197, 198, 199, 200, 201, 202, 203, 204],
    );
  });

  it('shows the findings of the first block before the rest is read', () => {
    const document = new Document(long(), 'umr');
    const checker = new Checker(document);
    assert.equal(checker.work(0, document.blocks[0]), false);
    assert.deepEqual(
      checker.select(10).findings.map(({ code }) => code),
      ['old-spelling'],
    );
  });

  it('keeps the findings of every other block through an edit', () => {
    const { checker, document, all } = check(long());
    const place = document.positionOf(document.blocks[100], document.blocks[100].text.indexOf('dog'));
    document.edit({ start: place, end: place }, 'hot');
    assert.equal(checker.all().filter((finding, at) => finding !== all[at]).length, 1);
  });
});
