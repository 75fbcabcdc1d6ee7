import assert from 'node:assert/strict';
import { folderWith, umr } from '../support/cli';
import { block, useEditor } from '../support/server';
import { firstSentence, graphOf } from './support';

const convert = (input: string) => umr(['convert', '--rules-only', '-'], { input });
const graph = (input: string) => graphOf(firstSentence(convert(input).stdout), /^:aspect|^:modal-strength/);
const alignment = (input: string) => convert(input).stdout.match(/^s1\w+: .*/gm);

describe('converting what parsers and other projects write', () => {
  const FEED = '(f / feed-01 :ARG0 (k / kid) :ARG1 (h / hay :poss k :quant 2) :ARG2 (g / goat))';
  // The words are not the concepts', so that only the given alignment can find them.
  const GIVEN = ['s1f: 2-2', 's1k: 1-1', 's1h: 5-5', 's1g: 3-4'];
  const WORDS = 'Aa bb cc dd ee';

  it('counts the items of ::tokens', () => {
    const header = '# ::snt Who fed the goats?\n# ::tokens ["Who", "fed", "the", "New York", "goats", "?"]\n';
    const input = `${header}(f / feed-01~e.1 :ARG2 (g / goat~e.4) :ARG0 (a / amr-unknown~e.0))\n`;
    assert.deepEqual(alignment(input), ['s1f: 2-2', 's1g: 5-5', 's1a: 1-1']);
    assert.equal(firstSentence(convert(input).stdout).words.length, 6);
  });

  const comments = {
    JAMR: '# ::alignments 1-2|0 0-1|0.0 4-5|0.1+0.1.0 2-4|0.2 ::annotator Aligner v.03',
    ISI: '# ::alignments 1-1 0-1.1 4-1.2.2 2-1.3 3-1.3 0-1.2.1.r',
    IBM: '# ::node\tf\tfeed-01\t1-2\n# ::node\tk\tkid\t0-1\n# ::node\th\thay\t4-5\n# ::node\tg\tgoat\t2-4',
  };
  for (const [name, comment] of Object.entries(comments)) {
    it(`reads ${name}’s alignments`, () =>
      assert.deepEqual(alignment(`# ::tok ${WORDS}\n${comment}\n${FEED}\n`), GIVEN));
  }

  it('tells a number from a numbered variable', () => {
    const input =
      '(0 / want-01 :ARG0 (1 / boy) :ARG1 (2 / eat-01 :ARG0 1 :ARG1 (3 / egg :quant 1 :quant (4 / about :op1 2))))';
    assert.equal(
      graph(input),
      '(w / want-01 :ARG0 (b / boy) :ARG1 (e / eat-01 :ARG0 b :ARG1 (e2 / egg :quant 1 :quant (a / about :op1 2)) :modal-predicate w))',
    );
  });

  it('makes the safe fixes, and reports the errors that it cannot mend', () => {
    assert.equal(graph('(r / row-01 :arg0 (b / boy))'), '(r / row-01 :ARG0 (b / boy))');
    const { status, stderr, stdout } = convert('# ::id one\n(r / row-01\n :ARG0 b2)\n');
    assert.equal(status, 1);
    assert.match(stderr, /^-:3: one is converted, but has an error\. .*b2/);
    assert.match(stdout, /:ARG0 b2/);
  });

  it('refuses a graph of thousands of nodes, and keeps it', () => {
    const huge = `(a / and ${Array.from({ length: 3000 }, (_, at) => `:op${at + 1} (x${at} / i)`).join(' ')})`;
    const { status, stderr, stdout } = convert(huge);
    assert.deepEqual([status, stdout.includes(huge)], [1, true]);
    assert.match(stderr, /3001 nodes; the limit is 500/);
  });

  it('keeps an attribute deleted after conversion', () => {
    const edited = convert('# ::snt The boys row.\n(r / row-01 :ARG0 (b / boy))\n').stdout.replace(
      /\s+:refer-number plural|\s+:aspect \w+/g,
      '',
    );
    assert.equal(convert(edited).stdout, edited);
  });
});

describe('a role frame’s numbering', () => {
  const frame = (name: string, holder: string, rest: string) => `(s1p / person ${holder}-of (s1h / ${name} ${rest}))`;
  const cases = [
    [
      frame('have-org-role-91', ':ARG1', ':ARG2 (s1x / 公司) :ARG3 (s1x2 / 总裁)'),
      frame('have-org-role-92', ':ARG1', ':ARG2 (s1x / 公司) :ARG3 (s1x2 / 总裁)'),
    ],
    [
      frame('have-org-role-91', ':ARG0', ':ARG1 (s1x / 公司) :ARG2 (s1x2 / 总裁)'),
      frame('have-org-role-92', ':ARG1', ':ARG2 (s1x / 公司) :ARG3 (s1x2 / 总裁)'),
    ],
    [
      frame('have-rel-role-91', ':ARG1', ':ARG2 (s1x / person) :ARG3 (s1x2 / 母亲)'),
      frame('have-rel-role-92', ':ARG1', ':ARG2 (s1x / person) :ARG3 (s1x2 / 母亲)'),
    ],
    [
      frame('have-rel-role-91', ':ARG1', ':ARG2 (s1x2 / 母亲)'),
      frame('have-rel-role-92', ':ARG2', ':ARG3 (s1x2 / 母亲)'),
    ],
  ];
  const session = useEditor();

  for (const [before, after] of cases) {
    it(`is judged from the node: ${before}`, async () => {
      assert.ok(convert(block(1, '公司 总裁', before)).stdout.includes(after));
      const file = await session.open(block(1, '公司 总裁', before.replace('have-', '‸have-')), 'umr');
      assert.ok((await file.choose(/^Change to have-/)).includes(after));
    });
  }

  it('gets a note where the node does not tell', () => {
    const unclear = '(s1x / 部门 :ARG2-of (s1h / have-org-role-91))';
    const { stdout } = umr(['convert', 'a.umr'], {
      cwd: folderWith({ 'a.umr': block(1, '部门', unclear, 's1x: 1-1\ns1h: 0-0') }),
    });
    assert.ok(
      stdout.includes(
        `[have-org-role-91 | have-org-role-92] (its arguments may be numbered as in AMR or as in UMR)\n${unclear}`,
      ),
    );
  });
});
