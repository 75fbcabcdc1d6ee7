import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Document } from '../../server/src/document/document';
import { formatDocument, formatNewLine, formatRange } from '../../server/src/format/document';
import { triplesOf } from '../../server/src/graph/triples';
import { check, sentence, STRICT } from '../checks/support';
import { fragments, FUZZ } from '../support/fuzz';
import { SEEDED, sentenceText } from '../support/graphs';

function format(text, dialect = 'umr') {
  const document = new Document(text, dialect);
  return document.textWith(formatDocument(document));
}

const header = (...lines) =>
  format(`# :: snt1\n${lines.join('\n')}`)
    .trimEnd()
    .split('\n')
    .slice(1);

describe('the formatter', () => {
  it('gives a sentence the layout of the specification', () => {
    const messy = [
      `\n\n${'#'.repeat(80)}\n# :: snt1  \n\nIndex:\t1\t2\nWords:  Dogs   bark\n#sentence level graph :`,
      '( s1b/bark-01 :ARG0\n\n\t(s1d / dog :quant 2\n) :aspect   activity )\n# alignment:s1b : 2 - 2\n\n\n',
      '# document level annotation:\n(s1s0 / sentence :modal ( (root :modal author) (author :full-affirmative s1b) ) )',
    ];
    const graph = '(s1b / bark-01\n    :ARG0 (s1d / dog :quant 2)\n    :aspect activity)';
    assert.equal(
      format(messy.join('\n')),
      sentence(1, graph, ':modal ((root :modal author)\n        (author :full-affirmative s1b))', 's1b: 2-2'),
    );
  });

  it('indents AMR as its releases do, and keeps a name on its line', () => {
    assert.equal(
      format(
        '# ::snt A  b\n(s / sink-01 :ARG1 (s2 / ship :wiki - :name (n / name :op1 "A  b")))\n\n\n\n(d / dog)',
        'amr',
      ),
      '# ::snt A  b\n(s / sink-01\n      :ARG1 (s2 / ship :wiki - :name (n / name :op1 "A  b")))\n\n(d / dog)\n',
    );
  });

  it('settles in one pass, also after a slip, an invisible space or a remark above the graph', () => {
    for (const text of [
      '(b / bark-01\n(s1s0 / sentence :modal ((author :full-affirmative b)))',
      `${'#'.repeat(80)}\u00a0\n# :: snt1\n(s1d / dog)`,
      'Words: Dogs\n\n# Alignment\n\n(s1d / dog)',
      'Words: Dogs\n\n# unsure\n# sentence level graph:\n(s1d / dog)',
    ]) {
      for (const dialect of ['amr', 'umr']) assert.equal(format(format(text, dialect), dialect), format(text, dialect));
    }
  });

  it('keeps comments where they are, and brackets out of them', () => {
    assert.equal(
      format('(b / bark-01 # loud\n# who?\n:ARG0 (d / dog # sure\n))', 'amr'),
      '(b / bark-01 # loud\n      # who?\n      :ARG0 (d / dog # sure\n      ))\n',
    );
  });

  it('keeps the indentation of a graph with a slip, which shows what was meant', () => {
    const text = '(b / bark-01\n  :ARG0 (d / dog\n  :manner (l / loud))\n';
    assert.equal(format(text, 'amr'), text);
  });

  it('lines morphemes and their glosses up under their words', () => {
    assert.deepEqual(
      header(
        'Index: 1 2',
        'Words: psi štěkají',
        'Morphemes: ps -i štěk -ají',
        'Morpheme Gloss (en): dog PL bark 3PL',
        'Sentence: Psi  štěkají.',
      ),
      [
        'Index:               1       2',
        'Words:               psi     štěkají',
        'Morphemes:           ps -i   štěk -ají',
        'Morpheme Gloss (en): dog PL  bark 3PL',
        'Sentence:            Psi  štěkají.',
      ],
    );
  });

  it('moves only the Index when glosses cannot be matched to words', () => {
    const glosses = ['Words:     psi      štěkají', 'Morphemes: p  s  i  štěk ají'];
    assert.deepEqual(header('Index: 1 2', ...glosses), ['Index:     1        2', ...glosses]);
  });

  it('counts Chinese characters as two columns, and separate accents as none', () => {
    assert.deepEqual(header('Index: 1 2 3', 'Words: 世界 cafe\u0301 .'), [
      'Index: 1    2    3',
      'Words: 世界 cafe\u0301 .',
    ]);
  });

  it('keeps Windows line ends and a byte-order mark', () => {
    assert.equal(
      format('\ufeff(b / bark-01 :ARG0 (d / dog))\r\n\r\n(c / cat)', 'amr'),
      '\ufeff(b / bark-01\r\n      :ARG0 (d / dog))\r\n\r\n(c / cat)\r\n',
    );
  });

  it('formats only the lines of a range', () => {
    const document = new Document('(b / bark-01\n:ARG0 (d / dog)\n:manner (l / loud))\n', 'amr');
    const edits = formatRange(document, { start: { line: 2, character: 0 }, end: { line: 2, character: 9 } });
    assert.equal(document.textWith(edits), '(b / bark-01\n:ARG0 (d / dog)\n      :manner (l / loud))\n');
  });

  for (const [place, typed, indentation] of [
    ['in an open node', '(s1b / bark-01\n  :ARG0 (s1d / dog\n|', '    '],
    ['after a closed node', '(s1b / bark-01\n    :ARG0 (s1d / dog\n        :quant 2)\n        |)', '    '],
    ['after the graph', '(s1b / bark-01\n    :ARG0 (s1d / dog))\n    |', ''],
    [
      'in a list of relations',
      '(s1b / bark-01)\n# document level annotation:\n(s1s0 / sentence\n    :modal ((root :modal author)\n|))',
      '        ',
    ],
  ]) {
    it(`indents a new line ${place}`, () => {
      const lines = typed.slice(0, typed.indexOf('|')).split('\n');
      const document = new Document(typed.replace('|', ''), 'umr');
      const edits = formatNewLine(document, { line: lines.length - 1, character: lines.at(-1).length });
      assert.equal(document.textWith(edits), typed.replace(/ *\|/, indentation));
    });
  }

  for (const dialect of ['amr', 'umr']) {
    it(`settles, keeps the triples and clears the layout of ${dialect}`, () => {
      const triples = (text) => new Document(text, dialect).blocks.flatMap((block) => triplesOf(block.sentence));
      fc.assert(
        fc.property(sentenceText(dialect), fc.constantFrom('$&', ' $&', '$&$&', '$&\t'), (clean, spacing) => {
          const text = clean.replace(/\r?\n(?= *:|# [ad]|$)/g, spacing);
          const formatted = format(text, dialect);
          assert.equal(format(formatted, dialect), formatted);
          assert.deepEqual(triples(formatted), triples(text));
          assert.deepEqual(
            check(formatted, { dialect, project: STRICT }).all.filter(({ code }) => /empty-line|whitespace/.test(code)),
            [],
          );
        }),
        SEEDED,
      );
    });

    it(`changes only white space in damaged ${dialect}`, function () {
      this.timeout(0);
      fc.assert(
        fc.property(sentenceText(dialect), fc.nat(), fragments, (clean, at, piece) => {
          const text = clean.slice(0, at % clean.length) + piece + clean.slice(at % clean.length);
          assert.equal(format(text, dialect).replace(/\s/g, ''), text.replace(/\s/g, ''));
        }),
        FUZZ,
      );
    });
  }
});
