// Usage: tsx scripts/measure-slips.ts FOLDER [--list]
// Puts one slip at a time into real files, and counts how often it is reported there, and raises an error elsewhere.
import { Checker } from '../server/src/checks/checker';
import type { Finding } from '../server/src/checks/finding';
import type { Block } from '../server/src/document/block';
import { dialectOf } from '../server/src/document/dialect';
import { Document } from '../server/src/document/document';
import type { Sentence } from '../server/src/graph/sentence';
import { annotationFiles, readTextFile } from '../server/src/host/files';
import { applyEdits, insert, remove, replace, type TextEdit } from '../server/src/text/edits';
import type { Span } from '../server/src/text/span';

const SLIPS_PER_FILE = 60;

let seed = 1;
const pick = <T>(items: readonly T[]): T | undefined => items[(seed = (seed * 48271) % 2147483647) % items.length];
const first = ({ start }: Span): Span => ({ start, end: start + 1 });
const last = ({ end }: Span): Span => ({ start: end - 1, end });
const trees = ({ nodes }: Sentence): Span[] => nodes.map(({ tree }) => tree);
const triples = ({ relations }: Sentence): Span[] => relations.map(({ triple }) => triple);
const strings = ({ edges }: Sentence): Span[] =>
  edges.filter(({ value }) => value?.[0] === '"').map(({ branch }) => branch.target!);
const roles = ({ edges }: Sentence): Span[] =>
  edges.filter(({ role }) => !/prep|conj/.test(role)).map(({ branch }) => branch.role);
const mistyped = ({ end }: Span): TextEdit => insert(end, 'q');

/** Each kind of slip, as all the places where a sentence could have it. */
const SLIPS: Record<string, (sentence: Sentence) => TextEdit[]> = {
  'closing bracket left out': (sentence) => trees(sentence).map(last).map(remove),
  'closing bracket added': (sentence) => trees(sentence).map(({ end }) => insert(end, ')')),
  'opening bracket left out': (sentence) => trees(sentence).map(first).map(remove),
  'opening bracket added': (sentence) => trees(sentence).map(({ start }) => insert(start, '(')),
  'slash left out': ({ nodes }) =>
    nodes.map(({ tree }) => replace({ start: tree.variable!.end, end: tree.concept!.start }, ' ')),
  'concept left out': ({ nodes }) => nodes.map(({ tree }) => remove(tree.concept!)),
  'variable left out': ({ nodes }) => nodes.map(({ tree }) => remove(tree.variable!)),
  'variable repeated': ({ nodes }) => nodes.slice(1).map(({ tree }) => replace(tree.variable!, nodes[0]!.variable)),
  'aligned variable mistyped': ({ nodes, alignments }) =>
    nodes.filter(({ variable }) => alignments.has(variable)).map(({ tree }) => insert(tree.variable!.end, '99')),
  'reference mistyped': ({ nodes }) =>
    nodes.flatMap(({ references }) => references.map(({ branch }) => insert(branch.target!.end, '99'))),
  'colon left out': (sentence) => roles(sentence).map(first).map(remove),
  'role mistyped': (sentence) => roles(sentence).map(mistyped),
  'quote left out': (sentence) => strings(sentence).flatMap((span) => [remove(first(span)), remove(last(span))]),
  'aspect mistyped': ({ edges }) =>
    edges.filter(({ role }) => role === ':aspect').map(({ branch }) => mistyped(branch)),
  'alignment out of range': ({ syntax, words }) =>
    words.length ? syntax.alignments.map(({ value }) => replace(value, '999-999')) : [],
  'relation mistyped': ({ relations }) => relations.map(({ triple }) => mistyped(triple.role!)),
  'relation bracket left out': (sentence) =>
    triples(sentence).flatMap((span) => [remove(first(span)), remove(last(span))]),
};

const tallies = new Map(
  Object.keys(SLIPS).map((kind) => [kind, { slips: 0, reported: 0, once: 0, elsewhere: 0, repaired: 0 }]),
);
for (const path of annotationFiles(process.argv[2]!)) {
  const { text } = await readTextFile(path);
  const document = new Document(text, dialectOf(path, text));
  const checker = new Checker(document);
  for (let round = 0; round < Math.min(SLIPS_PER_FILE, document.blocks.length); round++) {
    const block = pick(document.blocks)!;
    const kind = pick(Object.keys(SLIPS))!;
    const isClean = !errorsOf(checker).some((error) => error.block === block);
    const edit = isClean ? pick(SLIPS[kind]!(block.sentence)) : undefined;
    if (edit) trySlip(document, checker, block, edit, kind, path);
  }
}
console.table(Object.fromEntries(tallies));
for (const key of ['slips', 'reported', 'once', 'elsewhere', 'repaired'] as const) {
  console.log(
    key,
    [...tallies.values()].reduce((sum, tally) => sum + tally[key], 0),
  );
}

function trySlip(document: Document, checker: Checker, block: Block, edit: TextEdit, kind: string, path: string): void {
  const before = errorsOf(checker).length;
  const start = document.positionOf(block, 0);
  const slipped = applyEdits(block.text, [edit]);
  document.edit(document.rangeOf(block, edit), edit.text);
  const end = { line: start.line + block.breakCount, character: block.lines.positionAt(block.text.length).character };
  const isHere = ({ block: other, span }: Finding): boolean => {
    const { line } = document.positionOf(other, span.start);
    return line >= start.line && line < end.line + Math.sign(end.character);
  };
  const errors = errorsOf(checker);
  const here = errors.filter(isHere);
  const fix = here[0] && checker.fixes(here[0])[0];
  const tally = tallies.get(kind)!;
  const outcome = {
    reported: here.length > 0,
    once: here.length === 1,
    elsewhere: errors.length - here.length > before,
    repaired: fix !== undefined && squeezed(applyEdits(here[0]!.block.text, fix.edits)) === squeezed(block.text),
  };
  tally.slips++;
  for (const key of Object.keys(outcome) as (keyof typeof outcome)[]) tally[key] += Number(outcome[key]);
  if (process.argv.includes('--list') && (!outcome.once || outcome.elsewhere)) {
    const context = JSON.stringify(slipped.slice(Math.max(0, edit.start - 25), edit.start + 25).replace(/\s+/g, ' '));
    console.log(
      kind,
      path.split(/[\\/]/).at(-1),
      context,
      here.map(({ code }) => code).join(),
      outcome.elsewhere ? 'ELSEWHERE' : '',
    );
  }
  document.edit({ start, end: end.character ? { line: end.line + 1, character: 0 } : end }, block.text);
}

function errorsOf(checker: Checker): Finding[] {
  return checker.all().filter(({ severity }) => severity === 'error');
}

function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}
