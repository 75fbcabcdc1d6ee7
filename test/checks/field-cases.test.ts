import assert from 'node:assert/strict';
import { check, FRAMES, sentence, STRICT } from './support';

const amr = (text, options = {}) => check(text, { dialect: 'amr', ...options });

describe('faults that annotators meet', () => {
  it('reports an unclosed string once, and still checks later graphs', () => {
    const { marks } = amr('(s / ship :name (n / name :op1 "Otter))\n\n(h / hum-01 :maner (s / soft))');
    assert.deepEqual(marks, ['error unclosed-string: "Otter', 'error unknown-relation: :maner']);
  });

  it('offers a new name for a variable defined twice, and a reference if the concepts match', () => {
    assert.deepEqual(amr('(f / feed-01 :ARG0 (g / girl) :ARG2 (g / goat))').fixed(), [
      '(f / feed-01 :ARG0 (g / girl) :ARG2 (g2 / goat))',
    ]);
    assert.equal(
      amr('(f / feed-01 :ARG0 (g / girl) :ARG2 (g / girl))').fixed()[0],
      '(f / feed-01 :ARG0 (g / girl) :ARG2 g)',
    );
  });

  for (const [kind, graph] of Object.entries({
    'a concept spelt like a variable': '(n / nap-01 :ARG0 (i / i))',
    'a constant under a relation': '(g / gate :mod 12)',
    'a negative question': '(k / know-01 :polarity (a / amr-unknown) :polarity -)',
    'a space in a string': '(p / port :name (n / name :op1 "Port Elm"))',
    'a line break after a role': '(b / bark-01 :ARG0\n  (d / dog))',
    'UMR labels in an AMR file': '(s / sail-01 :goal (i / island) :aspect activity)',
    'words that objects have as keys': '(c / constructor :mod (t / toString))',
  })) {
    it(`passes ${kind}`, () => assert.deepEqual(amr(graph).marks, []));
  }

  it('takes :consist-of as valid AMR with a decision to make', () => {
    assert.deepEqual(amr('(r / ring :consist-of (t / tin))').marks, ['info split-role: :consist-of']);
  });

  it('marks the colon of an empty role', () => {
    assert.deepEqual(amr('(p / paint-02 : (f / fence))').marks, ['error missing-role: :']);
  });

  it('reads a concept with a no-break space as one, with a warning', () => {
    assert.deepEqual(amr('(i / ice\u00a0cream)').marks, ['warning invisible-character: \u00a0']);
  });

  it('keeps alignment marks, and edits only the twin that was asked for', () => {
    const result = check('(s1m / mail-01~e.1 :destination (s1p / park) :destination~e.2,3 (s1d / depot~e.4))');
    assert.deepEqual(result.marks, ['warning amr-role: :destination', 'warning amr-role: :destination']);
    assert.equal(
      result.fixed(result.findings[1])[0],
      '(s1m / mail-01~e.1 :destination (s1p / park) :goal~e.2,3 (s1d / depot~e.4))',
    );
  });

  it('removes a repeated attribute without eating brackets', () => {
    const result = check('(s1w / want-01 :ARG1 (s1r / rest-01 :polarity - :polarity -))');
    assert.deepEqual(result.marks, ['error repeated-relation: :polarity']);
    assert.deepEqual(result.fixed(), ['(s1w / want-01 :ARG1 (s1r / rest-01 :polarity -))']);
  });

  it('reports a graph that is closed too early once', () => {
    const text = sentence(1, '(s1b / bark-01 :ARG0 (s1d / dog)) :aspect activity)', '', 's1b: 2-2\ns1d: 1-1');
    assert.deepEqual(check(text).marks, ['error premature-closing-bracket: )']);
  });

  it('keeps a graph that is never closed from harming the next sentence', () => {
    const first = sentence(1, '(s1b / bark-01\n    :ARG0 (s1d / dog\n    :aspect activity)');
    const second = sentence(2, '(s2d / dog)', ':coref ((s1d :same-entity s2d))');
    const result = check(first + second);
    assert.deepEqual(result.marks, ['error missing-closing-bracket: (s1d / dog']);
    assert.deepEqual(result.fixed(), [first.replace('dog\n', 'dog)\n') + second]);
  });

  it('repairs the brackets of a document graph', () => {
    const sound = ':temporal ((author :before s1d))\n    :modal ((root :modal author) (author :full-affirmative s1d))';
    for (const [part, slip] of [
      [':modal ((root', '(root'],
      ['(author :full', 'author :full'],
      [':before s1d)', ':before (s1d)'],
    ]) {
      const result = check(sentence(1, '(s1d / dog)', sound.replace(part, slip)));
      assert.equal(result.errors.length, 1);
      assert.deepEqual(result.fixed(), [sentence(1, '(s1d / dog)', sound)]);
    }
  });

  it('removes the alignment of a deleted node, unasked only if it had no words', () => {
    const text = (line) => sentence(1, '(s1d / dog)', '', `s1d: 1-1${line}`);
    assert.deepEqual(check(text('\ns1z: 0-0')).marks, ['error unknown-node-id: s1z']);
    assert.equal(check(text('\ns1z: 0-0')).fixedAll(), text(''));
    assert.equal(check(text('\ns1z: 2-2')).fixedAll(), text('\ns1z: 2-2'));
  });

  it('mends an alignment that is out of range, or old', () => {
    for (const ranges of ['3-3', '-1--1']) {
      const result = check(sentence(1, '(s1d / dog)', '', `s1d: ${ranges}`));
      assert.equal(result.errors.length, 1);
      assert.deepEqual(result.fixed(), [sentence(1, '(s1d / dog)', '', 's1d: 0-0')]);
    }
  });

  it('points at both of two contradictory times', () => {
    const graph = '(s1e / eat-01 :temporal (s1s / sleep-01))';
    const { marks, findings } = check(sentence(1, graph, ':temporal ((s1e :after s1s) (s1s :after s1e))'));
    assert.deepEqual(marks, ['error temporal-mismatch: (s1s :after s1e)']);
    assert.deepEqual(
      findings[0].related.map(({ block, span }) => block.text.slice(span.start, span.end)),
      ['(s1e :after s1s)'],
    );
  });

  it('respells old roles and values', () => {
    assert.equal(
      check(sentence(1, '(s1b / bark-01 :Aspect Activity :modstr FullAff :Cause-of (s1w / wake-01))')).fixedAll(),
      sentence(1, '(s1b / bark-01 :aspect activity :modal-strength full-affirmative :cause-of (s1w / wake-01))'),
    );
  });

  it('unquotes a keyword', () => {
    assert.deepEqual(check('(s1k / know-01 :aspect "state")').fixed(), ['(s1k / know-01 :aspect state)']);
  });

  it('finds the same with Windows line ends and a byte-order mark, and keeps them in fixes', () => {
    const text = sentence(1, '(s1b / bark-01\n    :ARG0 (s1d / dog)\n    :modstr FullAff)', '', 's1b: 2-2');
    const windows = (plain) => `\ufeff${plain.replaceAll('\n', '\r\n')}`;
    assert.equal(check(text).all.length, 3);
    assert.deepEqual(
      check(windows(text)).all.map(({ message }) => message),
      check(text).all.map(({ message }) => message),
    );
    assert.equal(check(windows(text)).fixedAll(), windows(check(text).fixedAll()));
  });

  it('tells a legal cycle from a faulty one', () => {
    assert.deepEqual(check('(s1s / say-01 :ARG1 (s1f / freeze-01 :quote s1s))').marks, []);
    assert.deepEqual(check('(s1b / box :part (s1l / lid :part s1b))').marks, ['warning cycle: s1b']);
  });

  it('asks for no aspect on an elided event', () => {
    const text = sentence(1, '(s1e / event :ARG0 (s1p / person))', '', 's1e: 2-2\ns1p: 1-1');
    assert.deepEqual(check(text, { project: STRICT }).marks, []);
  });

  it('offers the real senses of an invented frame', () => {
    const result = amr('(b / bark-77 :ARG5 (d / dog))', { frames: FRAMES });
    assert.deepEqual(result.marks, ['warning unknown-roleset: bark-77']);
    assert.deepEqual(result.fixed(), ['(b / bark-01 :ARG5 (d / dog))', '(b / bark-02 :ARG5 (d / dog))']);
    assert.deepEqual(amr('(d / dog :ARG5-of (b / bark-01))', { frames: FRAMES }).marks, [
      'warning unknown-argument: :ARG5-of',
    ]);
    assert.deepEqual(amr('(b / bark-77 :ARG5 (d / dog))').marks, []);
  });

  it('does not apply English frames to another language', () => {
    assert.deepEqual(check('(s1x / 发行-01 :ARG1 (s1b / bark-77))', { frames: FRAMES }).marks, []);
  });

  it('ranks suggestions for a misspelt role, and keeps an inverse one', () => {
    assert.equal(check('(s1d / dog :ARG0-fo (s1b / bark-01))').fixed()[0], '(s1d / dog :ARG0-of (s1b / bark-01))');
    assert.equal(check('(s1d / dog :tpoic-of (s1b / book))').fixed()[0], '(s1d / dog :topic-of (s1b / book))');
    assert.equal(check('(s1b / bark-01 :ARGO (s1d / dog))').fixed()[0], '(s1b / bark-01 :ARG0 (s1d / dog))');
  });

  it('knows the length of each month', () => {
    const marks = (date) => amr(`(d / date-entity ${date})`).marks;
    assert.deepEqual(marks(':year 2023 :month 2 :day 29'), ['warning invalid-date: 29']);
    assert.deepEqual(marks(':year 2024 :month 2 :day 29 :time "23:59"'), []);
    assert.deepEqual(marks(':month 13 :time "25:00"'), ['warning invalid-date: 13', 'warning invalid-date: "25:00"']);
  });

  it('renumbers the arguments of an AMR roleset, but never unasked', () => {
    const text = sentence(1, '(s1p / person :ARG0-of (s1h / have-rel-role-91 :ARG2 (s1a / aunt)))');
    assert.deepEqual(check(text).fixed(), [
      sentence(1, '(s1p / person :ARG1-of (s1h / have-rel-role-92 :ARG3 (s1a / aunt)))'),
    ]);
    assert.equal(check(text).fixedAll(), text);
  });
});

describe('where the profiles differ', () => {
  for (const [question, graph, code] of [
    ['modal strength in the sentence', '(s1d / dog :modal-strength full-affirmative)', 'sentence-level-modal-strength'],
    ['a Wikipedia title', '(s1d / dog :wiki "Dog")', 'unexpected-value'],
    ['a variable used before its definition', '(s1d / dog :part s1t :mod (s1t / tail))', 'unknown-node-id'],
    ['an event without aspect', '(s1b / bark-01 :ARG0 (s1d / dog))', 'missing-attribute'],
    ['an empty alignment block', '(s1d / dog)', 'missing-alignment'],
    ['a role that the validator lacks', '(s1d / dog :list-item 2)', 'unknown-relation'],
  ]) {
    it(question, () => {
      assert.deepEqual(check(sentence(1, graph)).all, []);
      assert.ok(check(sentence(1, graph), { project: STRICT }).all.some((finding) => finding.code === code));
    });
  }
});
