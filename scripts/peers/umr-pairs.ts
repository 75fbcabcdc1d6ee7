import { readFileSync } from 'node:fs';
import { Document } from '../../server/src/document/document';
import type { Sentence } from '../../server/src/graph/sentence';
import { comparable, RELATION_LAYERS, type ComparableNode } from '../../server/src/score/comparable';
import { pairSentences } from '../../server/src/score/pairing';
import { HEADINGS, printRanges, quote, SEPARATOR } from '../../server/src/syntax/print';

/** For `askPython`: the scores of two files, or nothing if `ancast` cannot read all of them. */
export const ANCAST = `import contextlib, io
from ancast.evaluate import evaluate_doc
def function(pair):
    try:
        with contextlib.redirect_stdout(io.StringIO()) as said:
            scores = evaluate_doc(*pair)
        return None if "Ignoring" in said.getvalue() else [scores[key] for key in ("comp", "sent", "modal", "temporal", "coref")]
    except Exception:
        return None`;

const english = (number: string): string => `umr-data/english/umr_data/english_umr-${number}.umr`;
const estonia = (annotator: string): string => `UMR/data/czech/Estonsko-pilot/mf920922-133_estonsko-${annotator}.umr`;
const prague = (name: string): string => `UMR/data/czech/PDT-C-dtest/manual/${name}.umr`;
const annotators = ['DZ', 'ML', 'SZ'];

/** Two annotations of one text, as paths in the data folder. */
export const PAIRS = [
  ...[
    ['0006', '0001'],
    ['0008', '0003'],
    ['0580', '0004'],
    ['0231', '0002'],
  ].map((pair) => pair.map(english)),
  ...annotators.flatMap((first, at) => annotators.slice(at + 1).map((second) => [first, second].map(estonia))),
  ['parallel/pdtsc_146_2.05-ML-s1-s5', 'pdtsc_146_2.05-HH-s1-s25'].map(prague),
  ['parallel/pdtsc_093_3.02-HH-s1-s5', 'pdtsc_093_3.02-ML-s1-s25'].map(prague),
  ['parallel/ln95046_093-ML-s1-s6', 'ln95046_093-HH-all'].map(prague),
  ['parallel/ln94210_111-HH-s1-s5', 'ln94210_111-ML-all'].map(prague),
  ['converter-output_total_cs_test', 'gold_total_cs_test'].map((name) => `UD2UMR/testset/${name}.umr`),
];

/** Texts with the sentences that both files have, in the one layout and spelling that both programs read. */
export function tidied(paths: string[]): string[] {
  const [a, b] = paths.map((path) => new Document(readFileSync(path, 'utf8'), 'umr').blocks);
  const pairs = [...pairSentences(a!, b!)]
    .map((pair) => pair.map((entry) => entry?.item.sentence))
    .filter(([x, y]) => x?.top && y?.top && x.words.length === y.words.length && x.isWellFormed && y.isWellFormed);
  return [0, 1].map((side) => pairs.map((pair, at) => printTidy(pair[side]!, at + 1, pair[0]!.words)).join(''));
}

function printTidy(sentence: Sentence, number: number, words: readonly string[]): string {
  const { nodes, relations } = comparable(sentence, []);
  const unprinted = new Set(nodes);
  // `ancast` reads only ASCII in a variable and one range in an alignment, and compare_umr.pl takes every # for a comment.
  const safe = (name: string): string =>
    name.replace(/[^\0-\x7f]/g, (letter) =>
      `u${letter.charCodeAt(0)}`.replace(/\d/g, (digit) => 'abcdefghij'[+digit]!),
    );
  const print = (target: ComparableNode | string): string => {
    if (typeof target === 'string') return /^[\w.+-]+$/.test(target) ? target : quote(target.replace(/["#]/g, ''));
    if (!unprinted.delete(target)) return safe(target.variable);
    const branches = target.branches.map(({ role, target: inner }) => `\n    ${role} ${print(inner)}`);
    return `(${safe(target.variable)} / ${target.concept.replace(/[#/]/g, '')}${branches.join('')})`;
  };
  const groups = RELATION_LAYERS.flatMap((layer) => {
    const triples = relations.filter((each) => each.layer === layer).map(({ triple }) => `(${safe(triple.join(' '))})`);
    return triples.length
      ? [`\n    :${layer === 'coreference' ? 'coref' : layer} (${triples.join('\n        ')})`]
      : [];
  });
  const blocks = [
    [SEPARATOR, `# :: snt${number}`, `Words: ${words.join(' ')}`],
    [HEADINGS.graph, print(nodes[0]!)],
    [HEADINGS.alignment, ...nodes.map((node) => `${safe(node.variable)}: ${printRanges(node.words).split(',')[0]}`)],
    [HEADINGS.document, `(s${number}s0 / sentence${groups.join('')})`],
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n\n\n`;
}
