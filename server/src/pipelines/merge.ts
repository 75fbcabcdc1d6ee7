import type { Document } from '../document/document';
import { Sentence, type Node } from '../graph/sentence';
import { differenceNotes, SENTENCE_NOTES } from '../proposals/difference-notes';
import { differencesBetween } from '../proposals/differences';
import { isFullyStated } from '../proposals/statements';
import { printDifference } from '../rewrite/difference-lines';
import { commentAboveGraph, NOTE_LABEL } from '../rewrite/note-lines';
import { renumberedVariables } from '../rewrite/renumber';
import { appendToSection } from '../rewrite/sections';
import { freshVariable, renameVariables, variableMentions, variablePrefix } from '../rewrite/variables';
import { pairSentences, wordingOf } from '../score/pairing';
import { smatch } from '../score/smatch';
import { comparableConcept } from '../score/spelling';
import { applyEdits, replace } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { Refusal } from '../text/refusal';
import { textOf } from '../text/span';

export interface Merged {
  readonly text: string;
  readonly decisions: number;
}

/** The two annotations of a sentence, either of which can be missing. */
type Both<Item> = readonly [a: Item | undefined, b: Item | undefined];
type Names = ReadonlyMap<string, string>;

/** A's document, with a review note for each way in which B differs from it. */
export function mergeAnnotations(a: Document, b: Document): Merged {
  for (const [side, { dialect, blocks }] of Object.entries({ A: a, B: b })) {
    if (dialect !== 'umr') throw new Refusal(`${side} is AMR. Convert it to UMR first.`);
    if (!blocks.some(({ sentence }) => sentence.isSentence)) throw new Refusal(`${side} has no sentence.`);
    if (blocks.some(({ sentence }) => differenceNotes(sentence).length))
      throw new Refusal(`${side} has open decisions of an earlier merge. Settle them first.`);
  }
  const rows = rowsOf(a, b);
  const isRenumbered = rows.some(([ofA, ofB]) => !ofA && ofB?.isSentence);
  let count = 0;
  const numbers = rows.map(([ofA, ofB]) => ((ofA ?? ofB)!.isSentence && isRenumbered ? ++count : undefined));
  const names = rows.map((row, at) => commonNames(row, numbers[at]));
  const everywhere = [0, 1].map((side) => new Map(names.flatMap((both) => [...both[side]!])));

  const lineBreak = lineBreakOf(a.text);
  const pieces = rows.map((row, at) => {
    const [ofA, ofB] = row.map((sentence, side) => {
      const newName = (variable: string): string | undefined =>
        names[at]![side]!.get(variable) ?? everywhere[side]!.get(variable);
      return sentence && renamed(sentence, newName, numbers[at]);
    });
    const text = mergedBlock([ofA, ofB]).replace(/\r\n?|\n/g, lineBreak);
    const isClosed = at === rows.length - 1 || !text.trim() || text.endsWith(lineBreak.repeat(2));
    return (isClosed ? text : text.trimEnd() + lineBreak.repeat(3)).replace(/^\uFEFF/, '');
  });
  const decisions = pieces.reduce((sum, piece) => sum + differenceNotes(new Sentence(piece, 'umr')).length, 0);
  return { text: pieces.join(''), decisions };
}

/** A's blocks in their order. A block that only B has follows the one that it follows there. */
function rowsOf(a: Document, b: Document): Both<Sentence>[] {
  const partners = new Map<unknown, unknown>();
  for (const [ofA, ofB] of pairSentences(a.blocks, b.blocks)) partners.set(ofB?.item, ofA?.item);
  const rows = new Map<unknown, Both<Sentence>[]>([[undefined, []]]);
  for (const block of a.blocks) rows.set(block, [[block.sentence, undefined]]);
  const titles = new Set(a.blocks.map(({ text }) => text.trim()));
  let last = rows.get(undefined)!;
  for (const block of b.blocks) {
    const partner = partners.get(block);
    if (partner) {
      last = rows.get(partner)!;
      last[0] = [last[0]![0], block.sentence];
    } else if (block.sentence.isSentence || !titles.has(block.text.trim())) last.push([undefined, block.sentence]);
  }
  return [...rows.values()].flat();
}

/** The variables of each side in the merged file. Nodes that are paired get the same one. */
function commonNames([a, b]: Both<Sentence>, number: number | undefined): [Names, Names] {
  const own = (sentence: Sentence | undefined): Names => {
    if (!sentence) return new Map();
    const kept = [...sentence.variables.keys()].map((variable) => [variable, variable] as const);
    return new Map([...kept, ...(number ? renumberedVariables(sentence, number) : [])]);
  };
  const ofA = own(a);
  if (!a || !b) return [ofA, own(b)];
  const ofB = new Map<string, string>();
  for (const [node, twin] of pairNodes(a, b)) ofB.set(twin.variable, ofA.get(node.variable) ?? node.variable);
  const taken = new Set([...ofA.values(), ...variableMentions(a).map((mention) => a.nameOf(mention))]);
  const prefix = number ? `s${number}` : variablePrefix(a);
  for (const { variable, concept } of b.nodes) {
    if (!ofB.has(variable)) ofB.set(variable, freshVariable(prefix, concept, taken));
  }
  if (b.syntax.document?.variable) ofB.set(b.syntax.document.variable.text, `${prefix}s0`);
  return [ofA, ofB];
}

/** Smatch's pairs, except that it may give up a shared concept for a shared role, which no reader would. */
function pairNodes(a: Sentence, b: Sentence): Map<Node, Node> {
  const { mapping } = smatch(a, b);
  const isAlike = (x: Node, y: Node): boolean => comparableConcept(x.concept) === comparableConcept(y.concept);
  const pairs = new Map([...mapping].filter(([node, twin]) => isAlike(node, twin)));
  const taken = new Set(pairs.values());
  const [leftA, leftB] = [a.nodes.filter((node) => !pairs.has(node)), b.nodes.filter((node) => !taken.has(node))];
  const byConcept = leftA.flatMap((node) => {
    const [twins, rivals] = [leftB, leftA].map((left) => left.filter((other) => isAlike(node, other)));
    return twins!.length === 1 && rivals!.length === 1 ? [[node, twins![0]!] as const] : [];
  });
  for (const [node, twin] of [...byConcept, ...mapping]) {
    if (pairs.has(node) || taken.has(twin)) continue;
    pairs.set(node, twin);
    taken.add(twin);
  }
  return pairs;
}

function renamed(sentence: Sentence, newName: (variable: string) => string | undefined, number?: number): Sentence {
  const written = sentence.syntax.header.number;
  const edits = [...(written && number ? [replace(written, `${number}`)] : []), ...renameVariables(sentence, newName)];
  return new Sentence(applyEdits(sentence.source, edits), 'umr');
}

function mergedBlock([a, b]: Both<Sentence>): string {
  if (!a) return withComments(b!, [], isAnnotated(b!) && SENTENCE_NOTES.B);
  if (!b || !isAnnotated(b)) return withComments(a, remarksOf(b, a, 'B'), isAnnotated(a) && SENTENCE_NOTES.A);
  if (!isAnnotated(a)) return withComments(b, remarksOf(a, b, 'A'), SENTENCE_NOTES.B);
  if (a.source.trim() === b.source.trim()) return a.source;
  const hasSameWords = a.words.length === b.words.length && wordingOf(a) === wordingOf(b);
  if (!hasSameWords || ![a, b].every((sentence) => sentence.top && isFullyStated(sentence)))
    return withComments(a, quoted(linesOf(b.source), 'B'), SENTENCE_NOTES.quoted);
  const notes = differencesBetween(a, b).map((sides) => `${NOTE_LABEL} ${printDifference(sides)}`);
  return withComments(a, [...remarksOf(b, a, 'B'), ...notes], false);
}

function isAnnotated({ top, relations, syntax }: Sentence): boolean {
  return top !== undefined || relations.length > 0 || syntax.problems.length > 0;
}

/** What else the other side has written that the kept one lacks: comments, glosses, and alignments that mean nothing. */
function remarksOf(other: Sentence | undefined, kept: Sentence, side: string): string[] {
  if (!other) return [];
  const { header, comments, alignments } = other.syntax;
  const unread = alignments.filter((line) => {
    const variable = other.nameOf(line.variable);
    const fits = line.ranges.every(({ first, last }) => first <= last && last <= other.words.length);
    return !fits || !other.variables.has(variable) || other.alignments.get(variable) !== line;
  });
  const lines = [header, ...comments, ...unread].flatMap((span) => linesOf(textOf(other.source, span)));
  const plain = (text: string): string => text.replace(/\s+/g, ' ');
  const present = new Set(
    [...linesOf(kept.source), ...kept.syntax.comments.map(({ text }) => text)].map((line) => plain(line.trim())),
  );
  return quoted(
    lines.filter((line) => !present.has(plain(line.trim()))),
    side,
  );
}

/** Those that say something. */
function linesOf(text: string): string[] {
  return text.split(/[\r\n]+/).filter((line) => /[^#\s]/.test(line));
}

function quoted(lines: readonly string[], side: string): string[] {
  // Two colons would make a field of the comment.
  return lines.map(
    (line) =>
      `# ${side}> ${line
        .replace(/^\uFEFF?#\s*/, '')
        .replaceAll('::', ':')
        .trimEnd()}`,
  );
}

function withComments(sentence: Sentence, comments: readonly string[], note: string | false): string {
  const lines = note ? [note, ...comments] : comments;
  if (!lines.length) return sentence.source;
  return applyEdits(
    sentence.source,
    sentence.top ? commentAboveGraph(sentence, lines) : [appendToSection(sentence, 'graph', lines)],
  );
}
