import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Document } from '../../server/src/document/document';
import { formatDocument } from '../../server/src/format/document';
import { FUZZ } from '../support/fuzz';
import { check, STRICT } from './support';

// A sentence is made from a model of what it says, and written untidily. What is read back must be that model.

const WORDS = ['a', 'Juan', 'busca', 'večer', '世界', 'internacional', ','];
const GLOSSES = ['see', 'looks for', '3SG.PST', 'the big one', ''];
const COMMENTS = ['# check', '# Alignment: checked', '# :ARG0 (x / y)', '# Document level annotation: later', '#'];
/** Each with the ways that it may be written. */
const ATTRIBUTES = [
  [':polarity -', ':polarity –', ':Polarity -', ':polarity "-"'],
  [':aspect state', ':Aspect State', ':aspect “state”'],
  [':refer-number plural', ':ref-number Plural'],
  [':wiki "Oslo"', ':wiki «Oslo»', ':wiki Oslo'],
];

const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { freq: 2, nil: undefined });
const comment = maybe(fc.constantFrom(...COMMENTS));
const position = maybe(fc.nat());
const attribute = fc.record({ kind: fc.nat(3), spelling: fc.nat(), mark: position, inside: comment, after: comment });
const models = fc.record({
  cells: fc.array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...GLOSSES)), { minLength: 1, maxLength: 5 }),
  columns: fc.constantFrom('tabs', 'tight', 'wide'),
  glossLabel: fc.constantFrom('Word Gloss (en):', 'Morphemes(English):'),
  /** How many more numbers the Index has than there are words. */
  staleIndex: fc.constantFrom(0, 0, 0, 1, -1),
  nodes: fc.array(
    fc.record({ parent: fc.nat(), word: position, mark: position, attributes: fc.array(attribute, { maxLength: 3 }) }),
    {
      minLength: 1,
      maxLength: 4,
    },
  ),
  remarks: fc.tuple(comment, comment, comment),
  gap: fc.constantFrom('\n', '\n\n', ' \n\n\n'),
  indentation: fc.constantFrom(' ', '\n', '\n\t', '  \n    '),
  lineBreak: fc.constantFrom('\n', '\r\n'),
  form: fc.constantFrom('NFC', 'NFD'),
});
type Model = typeof models extends fc.Arbitrary<infer T> ? T : never;

const widthOf = (text: string) => text.normalize().replace(/\p{sc=Han}/gu, 'xx').length;

function write(model: Model) {
  const { cells, nodes, remarks, gap } = model;
  const facts = new Set<string>();
  const comments: string[] = [];
  const commented = (text?: string) => (text ? (comments.push(text), `${text}\n`) : '');
  const marked = (subject: string, mark?: number) => {
    if (mark === undefined) return '';
    facts.add(`${subject} ~${mark % cells.length}`);
    return `~e.${mark % cells.length}`;
  };
  const graph = (at: number): string => {
    const variable = `s1x${at}`;
    facts.add(`${variable} / thing`);
    const attributes = nodes[at].attributes.map(({ kind, spelling, mark, inside, after }) => {
      const [role, value] = ATTRIBUTES[kind][spelling % ATTRIBUTES[kind].length].split(' ');
      const triple = `${variable} ${ATTRIBUTES[kind][0]}`;
      facts.add(triple);
      return `${role} ${commented(inside)}${value}${marked(triple, mark)} ${commented(after)}`;
    });
    const children = nodes.flatMap(({ parent }, child) => {
      if (!child || parent % child !== at) return [];
      facts.add(`${variable} :possessor s1x${child}`);
      return `:poss ${graph(child)}`;
    });
    return `(${[`${variable} / thing${marked(variable, nodes[at].mark)}`, ...attributes, ...children].join(model.indentation)})`;
  };
  const alignment = nodes.map(({ word }, at) => {
    if (word === undefined) return `s1x${at}: -1--1`;
    facts.add(`s1x${at} has ${cells[word % cells.length][0]} at ${word % cells.length}`);
    return `s1x${at} : ${(word % cells.length) + 1}`;
  });
  const row = (label: string, items: string[]) => {
    if (model.columns === 'tabs') return [label, ...items].join('\t');
    const room = (at: number) => Math.max(...(cells[at] ?? ['']).map(widthOf), 1) + (model.columns === 'wide' ? 3 : 1);
    return label.padEnd(20) + items.map((item, at) => item + ' '.repeat(room(at) - widthOf(item))).join('');
  };
  facts.add('author :full-affirmative s1x0');
  const numbers = Array.from({ length: cells.length + model.staleIndex }, (_, at) => `${at + 1}`);
  const header = [
    row('Index:', numbers),
    ...['Words:', model.glossLabel].map((label, tier) =>
      row(
        label,
        cells.map((cell) => cell[tier]),
      ),
    ),
  ];
  const text = [
    `# :: snt1\n${commented(remarks[0])}${header.join('\n')}`,
    `# sentence level graph:\n${commented(remarks[1])}${graph(0)}`,
    `# Alignments:\n${commented(remarks[2])}${alignment.join('\n')}`,
    '# document level annotation:\n(s1s0 / sentence :modal ((AUTH :FullAff s1x0)))\n',
  ].join(gap);
  return { text: text.normalize(model.form).replaceAll('\n', model.lineBreak), facts, comments };
}

function read(text: string) {
  const [{ sentence }, ...others] = new Document(text, 'umr').blocks;
  assert.deepEqual([others.length, sentence.syntax.problems], [0, []], text);
  const marks = (subject: string, atom) => atom.mark?.text.match(/\d+/g).map((word) => `${subject} ~${word}`) ?? [];
  const facts = [
    ...sentence.nodes.flatMap(({ variable, concept, tree }) => [
      `${variable} / ${concept}`,
      ...marks(variable, tree.concept),
    ]),
    ...sentence.edges.flatMap(({ source, role, target, value, branch }) => {
      const triple = `${source.variable} ${role} ${target?.variable ?? value}`;
      return [triple, ...marks(triple, branch.target)];
    }),
    ...sentence.relations.map(({ source, role, target }) => `${source} ${role} ${target}`),
    ...sentence.syntax.alignments.flatMap(({ variable, ranges }) =>
      ranges.flatMap(({ first }) =>
        first > 0 ? `${variable.text} has ${sentence.words[first - 1]} at ${first - 1}` : [],
      ),
    ),
  ];
  const comments = [...sentence.syntax.header.comments, ...sentence.syntax.comments].map((each) => each.text);
  return { facts: new Set(facts), comments: comments.sort() };
}

/** The gloss that a reader sees for each word: in the same cell between tabs, or else in its columns. */
function glosses(text: string) {
  const [words, gloss] = [/^Words:.*/m, /^(?:Word Gloss|Morpheme).*/m].map((line) =>
    line.exec(text.normalize())[0].trimEnd(),
  );
  const start = (line: string) => line.indexOf(':') + 1;
  if (words.includes('\t'))
    return words
      .split('\t')
      .slice(1)
      .map((_, at) => gloss.split('\t')[at + 1] ?? '');
  const columns = Array.from(words.matchAll(/(?<= )\S/g), ({ index }) => widthOf(words.slice(0, index)));
  return columns.map((column, at) => gloss.slice(Math.max(column, start(gloss)), columns[at + 1]).trim());
}

function format(text: string) {
  const document = new Document(text, 'umr');
  return document.textWith(formatDocument(document));
}

describe('safe fixes and formatting', function () {
  this.timeout(0);

  it('keep every triple, comment and mark, and the words of each node and gloss', () => {
    fc.assert(
      fc.property(models, fc.constantFrom({}, STRICT), (model, project) => {
        const { text, facts, comments } = write(model);
        const fix = (each: string) => check(each, { project }).fixedAll();
        const formatted = format(text);
        assert.deepEqual(read(formatted), read(text));
        assert.equal(format(formatted), formatted);
        for (const result of [fix(text), fix(formatted), format(fix(text))]) {
          assert.deepEqual(read(result), { facts, comments: comments.toSorted() }, result);
          assert.deepEqual(
            glosses(result),
            model.cells.map(([, gloss]) => gloss),
            result,
          );
          const isAligned = model.nodes.some(({ word }) => word !== undefined);
          const hasIndex = model.cells.length + model.staleIndex > 0;
          if (model.staleIndex && isAligned && hasIndex)
            assert.ok(check(result).all.some(({ code }) => code === 'word-gloss-mismatch'));
        }
      }),
      { ...FUZZ, numRuns: Math.max(300, FUZZ.numRuns) },
    );
  });
});
