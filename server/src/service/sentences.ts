import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { summaryOf } from '../document/summary';
import { printEmptySentence } from '../format/new-block';
import type { Sentence } from '../graph/sentence';
import { Draft } from '../rewrite/change';
import { forgetVariables } from '../rewrite/delete';
import { addRelations, hasSoundDocumentGraph, removeRelations, type RelationGroupName } from '../rewrite/relations';
import { renumber } from '../rewrite/renumber';
import { applyEdits, composeEdits, insert, remove, replace } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import type { Span } from '../text/span';
import { wordsOfSentence } from './new-document';
import { Refusal } from './refusal';
import { blocksMentioning } from './variables';

/** The sentences of a document in a new order, and the numbers that this gives them. */
export class Reordering {
  private readonly drafts = new Map<Block, Draft>();
  private readonly numbers = new Map<Block | 'new', number>();
  private readonly holders = new Map<number, Block[]>();

  /** @param order The numbered sentences as they will stand, with `'new'` for one that is being inserted. */
  constructor(
    private readonly document: Document,
    order: readonly (Block | 'new')[],
  ) {
    // An excerpt that begins at snt40 goes on doing so.
    const first = numberedBlocks(document).reduce(
      (least, block) => Math.min(least, summaryOf(block).number!),
      Infinity,
    );
    order.forEach((block, at) => this.numbers.set(block, at + (Number.isFinite(first) ? first : 1)));
    for (const block of numberedBlocks(document)) {
      const { number } = summaryOf(block);
      this.holders.set(number!, [...(this.holders.get(number!) ?? []), block]);
    }
  }

  numberOf(block: Block | 'new'): number | undefined {
    return this.numbers.get(block);
  }

  draftOf(block: Block): Draft {
    if (!this.drafts.has(block)) this.drafts.set(block, new Draft(block.sentence));
    return this.drafts.get(block)!;
  }

  /** Renumbers every sentence and reference, on top of what has been drafted. */
  finish(): Map<Block, Draft['edits']> {
    const edits = new Map<Block, Draft['edits']>();
    for (const block of this.document.blocks) {
      const draft = this.drafts.get(block);
      if (!draft && !this.isAffected(block)) continue;
      const renumbering = renumber(draft?.sentence ?? block.sentence, (number) => this.renumbered(block, number));
      const all = draft ? draft.apply(renumbering).edits : renumbering;
      if (all.length) edits.set(block, all);
    }
    return edits;
  }

  /** A quick look at the text, which spares most blocks from being parsed. */
  private isAffected(block: Block): boolean {
    const numbers = new Set(block.text.match(/(?<=\bs(?:nt)?)\d+/g));
    return [...numbers].map(Number).some((number) => (this.renumbered(block, number) ?? number) !== number);
  }

  /** After a sentence has been copied, two have one number: it then means the nearest that is not later. */
  private renumbered(from: Block, number: number): number | undefined {
    const holders = this.holders.get(number) ?? [];
    const holder = holders.findLast(({ index }) => index <= from.index) ?? holders[0];
    return holder && this.numbers.get(holder);
  }
}

export function numberedBlocks(document: Document): Block[] {
  return document.blocks.filter((block) => summaryOf(block).number !== undefined);
}

export function renumberSentences(document: Document): BlockEdits {
  return new Reordering(document, numberedBlocks(document)).finish();
}

export interface Insertion {
  /** The new sentence, without a graph. */
  readonly text: string;
  /** Puts that text, or a filled-in version of it, in place. `moved` is where the sentence had been typed. */
  edits(text: string, moved?: Span): BlockEdits;
}

export function planInsertion(document: Document, after: Block, text: string): Insertion {
  const lineBreak = lineBreakOf(document.blocks[0]!.text);
  const order: (Block | 'new')[] = numberedBlocks(document);
  order.splice(order.filter((block) => block !== 'new' && block.index <= after.index).length, 0, 'new');
  const plan = new Reordering(document, order);
  const oneLine = text.trim().replace(/\s+/g, ' ');
  const label = order.length > 1 ? `# :: snt${plan.numberOf('new')}` : '# ::snt';
  const empty =
    document.dialect === 'amr'
      ? `${label} ${oneLine}${lineBreak}${lineBreak}`
      : printEmptySentence(plan.numberOf('new')!, { words: wordsOfSentence(oneLine), text: oneLine }, lineBreak);
  return {
    text: empty,
    edits(filled, moved) {
      const edits = plan.finish();
      const removal = moved ? [remove(moved)] : [];
      const added = insert(after.text.length, missingGap(applyEdits(after.text, removal), after, lineBreak) + filled);
      return edits.set(after, composeEdits(after.text, [], [...(edits.get(after) ?? []), ...removal, added]));
    },
  };
}

export function deleteSentence(document: Document, block: Block): BlockEdits {
  const plan = new Reordering(
    document,
    numberedBlocks(document).filter((other) => other !== block),
  );
  const variables = new Set(block.sentence.variables.keys());
  for (const other of new Set([...variables].flatMap((variable) => blocksMentioning({ document, block }, variable)))) {
    plan.draftOf(other).apply(forgetVariables(requireSound(other.sentence), variables));
  }
  return plan.finish().set(block, [replace({ start: 0, end: block.text.length }, '')]);
}

/** Exchanges two neighbouring sentences. */
export function swapSentences(document: Document, first: Block, second: Block): BlockEdits {
  const exchange = (block: Block): Block => (block === first ? second : block === second ? first : block);
  const plan = new Reordering(document, numberedBlocks(document).map(exchange));
  const [earlier, later] = [plan.draftOf(first), plan.draftOf(second)];

  // A relation belongs to the later of its two sentences, which is about to be the other one.
  const foreign = new Set([...first.sentence.variables.keys()].filter((name) => !second.sentence.variables.has(name)));
  const moving = second.sentence.relations.filter(({ source, target }) => foreign.has(source) || foreign.has(target));
  for (const { source, role, target, group } of moving) {
    earlier.apply(
      addRelations(requireSound(earlier.sentence), group.role.text as RelationGroupName, [[source, role, target]]),
    );
  }
  if (moving.length) later.apply(removeRelations(requireSound(later.sentence), foreign));

  const edits = plan.finish();
  for (const [block, { sentence }] of [
    [first, later],
    [second, earlier],
  ] as const) {
    const gap = missingGap(sentence.source, block, lineBreakOf(first.text));
    edits.set(block, [replace({ start: 0, end: block.text.length }, sentence.source + gap)]);
  }
  return edits;
}

/** The line breaks that must follow a text before the next sentence can begin. */
function missingGap(text: string, { dialect }: Block, lineBreak: string): string {
  const present = text.slice(text.trimEnd().length).match(/\r\n?|\n/g)?.length ?? 0;
  return text.trim() ? lineBreak.repeat(Math.max(0, (dialect === 'umr' ? 3 : 2) - present)) : '';
}

function requireSound(sentence: Sentence): Sentence {
  if (hasSoundDocumentGraph(sentence)) return sentence;
  throw new Refusal(`The document graph of snt${sentence.number} has to change too. Mend its brackets first.`);
}
