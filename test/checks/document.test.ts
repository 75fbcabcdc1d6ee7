import assert from 'node:assert/strict';
import { check, sentence, STRICT } from './support';

const event = (number, relations = '') => sentence(number, `(s${number}e / event)`, relations);

describe('checks across sentences', () => {
  it('follows a chain of times through containment and coreference', () => {
    const chain = [
      event(1, ':temporal ((document-creation-time :before s1e))'),
      event(2, ':temporal ((s1e :contained s2e))'),
      event(3, ':coref ((s2e :same-event s3e))'),
    ].join('');
    const { marks, findings } = check(
      chain + event(4, ':temporal ((document-creation-time :after s4e) (s3e :before s4e))'),
    );
    assert.deepEqual(marks, ['error temporal-mismatch: (s3e :before s4e)']);
    assert.deepEqual(
      findings[0].related.map(({ block }) => block.index),
      [0, 1, 2, 3],
    );
    assert.deepEqual(
      check(chain + event(4, ':temporal ((document-creation-time :after s4e) (s3e :after s4e))')).marks,
      [],
    );
  });

  it('does not take overlap as transitive', () => {
    assert.deepEqual(
      check(
        event(1) +
          event(2, ':temporal ((s1e :overlap s2e))') +
          event(3, ':temporal ((s2e :overlap s3e) (s1e :after s3e))'),
      ).marks,
      [],
    );
  });

  it('finds a contradiction at the end of a very long chain', () => {
    const links = Array.from({ length: 3000 }, (_, at) =>
      event(at + 2, `:temporal ((s${at + 1}e :after s${at + 2}e))`),
    );
    const { marks } = check(
      event(1) + links.join('') + event(3002, ':temporal ((s3001e :after s3002e) (s3002e :after s1e))'),
    );
    assert.deepEqual(marks, ['error temporal-mismatch: (s3002e :after s1e)']);
  });

  it('allows a relation to a later sentence, except under the strict profile', () => {
    const text = event(1, ':coref ((s1e :same-event s2e))') + event(2);
    assert.deepEqual(check(text).marks, []);
    assert.ok(check(text, { project: STRICT }).marks.includes('error unknown-node-id: s2e'));
  });

  it('blames the sentence whose number a shared variable does not have', () => {
    const { errors } = check(sentence(1, '(s1e / event :actor (s2e / eel))') + event(2));
    assert.deepEqual(
      errors.map(({ code, block }) => [code, block.index]),
      [['non-unique-node-id', 0]],
    );
  });

  it('reports a repeated sentence number once, not for each variable', () => {
    assert.deepEqual(check(event(1) + event(1)).marks, ['error non-unique-sent-id: :: snt1']);
  });

  it('keeps quiet about mentions of a variable that a slip has hidden', () => {
    const { errors } = check(sentence(1, '(/ event)', '', 's1e: 0-0') + event(2, ':coref ((s1e :same-event s2e))'));
    assert.deepEqual(
      errors.map(({ code }) => code),
      ['missing-variable'],
    );
  });

  it('reports a habit of layout once, or at each place under the strict profile', () => {
    const text = (event(1) + event(2)).replaceAll('event)', 'event) ');
    const count = (project) => check(text, { project }).all.filter(({ code }) => code === 'trailing-whitespace').length;
    assert.deepEqual([count({}), count(STRICT)], [1, 2]);
    assert.equal(check(text).fixedAll(), event(1) + event(2));
  });
});

describe('a comment that silences a finding', () => {
  const graph = '(s1h / hum-01\n    :maner (s1s / soft)\n    :plase (s1b / barn))';
  const left = (text) => check(sentence(1, text)).marks.map((mark) => mark.split(' ').at(-1));

  it('covers the line that it ends, or the line after it', () => {
    assert.deepEqual(left(graph.replace('soft)', 'soft) # umr-ignore unknown-relation')), [':plase']);
    assert.deepEqual(left(graph.replace('soft)', 'soft)\n# umr-ignore unknown-relation -- agreed')), [':maner']);
  });

  it('covers the sentence from above the graph, for that check only', () => {
    assert.deepEqual(left(`# umr-ignore unknown-relation\n${graph}`), []);
    assert.deepEqual(left(`# umr-ignore cycle\n${graph}`), [':maner', ':plase']);
  });

  it('can be added for one finding, and keeps its fix from being applied', () => {
    assert.deepEqual(check(check(sentence(1, graph)).silenced()).marks, ['error unknown-relation: :plase']);
    const silenced = check(sentence(1, '(s1b / bike :poss (s1k / kid))')).silenced();
    assert.equal(check(silenced).fixedAll(), silenced);
  });
});

describe('upgrading old files', () => {
  const exported = [
    'user name: mira\nfile language: english\n\n',
    '# :: snt1\tDogs bark\n# sentence level graph:\n(s1b / bark-01\n    :ARG0 (s1d / dog :ref-number Plural)\n    :Aspect Activity)\n\n',
    '# alignment:s1b: 2-2\ns1d: -1--1\n\n# document level annotation:\n(s1s0 / sentence\n    :modal ((ROOT :MODAL AUTH) (AUTH :FullAff s1b)))\n\n\n\n',
    '# Source File: \n\nDogs bark',
  ].join('');

  it("turns a UMR-Writer export into today's format, losing no text", () => {
    const graph = '(s1b / bark-01\n    :ARG0 (s1d / dog :refer-number plural)\n    :aspect activity)';
    const body = sentence(
      1,
      graph,
      ':modal ((root :modal author) (author :full-affirmative s1b))',
      's1b: 2-2\ns1d: 0-0',
    );
    const upgraded = check(exported).fixedAll();
    assert.equal(upgraded, `# user name: mira\n# file language: english\n${body}# Source File:\n# Dogs bark\n`);
    assert.deepEqual(check(upgraded).all, []);
  });

  it('leaves the blank lines of a file alone whose lines end with CR', () => {
    const text = event(1).replace('\n', '\r');
    assert.equal(check(text).fixedAll(), text);
  });

  it('relabels the gloss lines of UMR 1.0', () => {
    const fixed = check(
      '# :: snt1\ntx\tpsi štěkají\nmb\tps -i štěk -ají\ntr\tDogs bark.\n\n# sentence level graph:\n(s1p / pes)\n',
    ).fixedAll();
    assert.match(fixed, /^Words:\tpsi štěkají\nMorphemes:\tps -i štěk -ají\nSentence Gloss \(en\):\tDogs bark\.$/m);
  });
});
