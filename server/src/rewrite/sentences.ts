import type { Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { addRelations, removeRelations, type RelationGroupName } from './relations';
import { parseBlock } from '../syntax/parse';
import { splitBlocks } from '../syntax/split';
import { applyEdits, replace } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { forgetElsewhere, requireSound } from './forget';
import { Refusal } from '../text/refusal';
import { numberedBlocks, Reordering } from './reordering';

/** Numbers the sentences from 1. */
export function renumberSentences(document: Document, preferred: ReadonlySet<Block>): BlockEdits {
  return new Reordering(document, numberedBlocks(document), { first: 1, preferred }).finish();
}

export function deleteSentence(document: Document, block: Block): BlockEdits {
  const plan = new Reordering(
    document,
    numberedBlocks(document).filter((other) => other !== block),
  );
  forgetElsewhere(document, block, new Set(block.sentence.variables.keys()), (other) => plan.revisionOf(other));
  requireApart([document.blocks[block.index - 1]?.text, document.blocks[block.index + 1]?.text]);
  return plan.finish().set(block, [replace({ start: 0, end: block.text.length }, '')]);
}

/** Exchanges two neighbouring sentences. */
export function swapSentences(document: Document, first: Block, second: Block): BlockEdits {
  const exchange = (block: Block): Block => (block === first ? second : block === second ? first : block);
  const plan = new Reordering(document, numberedBlocks(document).map(exchange));
  const [earlier, later] = [plan.revisionOf(first), plan.revisionOf(second)];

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
  const moved = [first, second].map((block) => applyEdits(block.text, edits.get(block)!));
  requireApart([document.blocks[first.index - 1]?.text, ...moved, document.blocks[second.index + 1]?.text]);
  return edits;
}

/** A sentence with an unusual header can read as part of whatever comes to stand above it. */
function requireApart(neighbours: readonly (string | undefined)[]): void {
  const texts = neighbours.filter((text) => text !== undefined);
  const slips = (pieces: string[]): number => pieces.flatMap((piece) => parseBlock(piece).problems).length;
  if (slips(splitBlocks(texts.join(''))) > slips(texts)) {
    throw new Refusal('Two sentences would run together. Give each of them its own "# ::id" or "# :: snt" line first.');
  }
}

/** The line breaks that must follow a text before the next sentence can begin. */
export function missingGap(text: string, { dialect }: Block, lineBreak: string): string {
  const present = text.slice(text.trimEnd().length).match(/\r\n?|\n/g)?.length ?? 0;
  return text.trim() ? lineBreak.repeat(Math.max(0, (dialect === 'umr' ? 3 : 2) - present)) : '';
}
