import { perBlock, type Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { sentenceLabel } from '../document/summary';
import { variableIndexOf } from '../document/variable-index';
import { alignedWords } from '../graph/nodes';
import type { Sentence } from '../graph/sentence';
import { optionLabel, type ReviewNote } from '../proposals/notes';
import { acceptSentence } from '../proposals/verdicts';
import type { Position } from '../text/lines';
import { percent } from '../text/percent';
import { Refusal } from '../text/refusal';
import { encloses, textOf, type Span } from '../text/span';
import { inBlock } from './commands/command';
import { mayNeedReview, openDecisions, openStatus } from './open-decisions';
import type { ReviewAnswer, ReviewState, ReviewStep } from './review-step';

const ACCEPT = 'accept';

/** For each of a block's steps, in their order, the text of its note. */
const namesOf = perBlock((block: Block): string[] => {
  if (!mayNeedReview(block.text)) return [];
  const notes = openDecisions(block.sentence).map(({ comment }) => textOf(block.text, comment));
  return openStatus(block.sentence) ? [...notes, ACCEPT] : notes;
});

/** The first step that is not skipped, from the sentence at the position on and round to it again. */
export function reviewState(document: Document, from: Position, skipped: ReadonlySet<string>): ReviewState {
  const { blocks } = document;
  const left = blocks.reduce((sum, block) => sum + namesOf(block).length, 0);
  const first = document.placeAt(from).block.index;
  for (const block of [...blocks.slice(first), ...blocks.slice(0, first)]) {
    const names = namesOf(block);
    const rank = names.findIndex((name) => !skipped.has(keyOf(block, name)));
    // To accept the sentence would settle the decisions that were skipped in it.
    if (rank < 0 || (rank > 0 && names[rank] === ACCEPT)) continue;
    return { step: stepAt(document, block, rank), left };
  }
  return { step: undefined, left };
}

export function answerStep(
  document: Document,
  key: string,
  answer: ReviewAnswer,
): { title: string; edits: BlockEdits } {
  const block = document.blocks[parseInt(key)];
  const rank = block ? namesOf(block).findIndex((name) => keyOf(block, name) === key) : -1;
  if (!block || rank < 0) throw new Refusal('That decision is no longer open.');
  const note = openDecisions(block.sentence)[rank];
  if (answer === 'sentence' || (!note && answer === 0))
    return { title: `Accept ${sentenceLabel(block)}`, edits: inBlock({ block }, acceptSentence(block.sentence)) };
  const change = note?.changes()[answer];
  if (!change) throw new Refusal('That decision has no such option.');
  return { title: change.title, edits: inBlock({ block }, change.edits) };
}

function keyOf(block: Block, name: string): string {
  return `${block.index} ${name}`;
}

function stepAt(document: Document, block: Block, rank: number): ReviewStep {
  const { sentence } = block;
  const note = openDecisions(sentence)[rank];
  const { span, ...question } = note ? questionOf(document, block, note) : acceptanceOf(block);
  const marked = new Set(note ? wordsOf(sentence, note) : []);
  const words = sentence.words.length ? sentence.words : [sentence.text ?? ''];
  return {
    ...question,
    key: keyOf(block, namesOf(block)[rank]!),
    range: document.rangeOf(block, span),
    sentence: {
      label: sentenceLabel(block),
      start: document.positionOf(block, 0),
      words: words.map((text, position) => ({ text, isMarked: marked.has(position) })),
    },
    marks: sentence.tokens.filter((_, position) => marked.has(position)).map((token) => document.rangeOf(block, token)),
  };
}

type Question = Pick<ReviewStep, 'label' | 'reason' | 'options'> & { readonly span: Span };

function acceptanceOf(block: Block): Question {
  const { status, span } = openStatus(block.sentence)!;
  const reason = `It was ${status}, and has no open decision.`;
  return { span, label: `Accept ${sentenceLabel(block)}`, reason, options: [{ label: 'Accept it', share: '' }] };
}

function questionOf(document: Document, block: Block, note: ReviewNote): Question {
  const { span, label, proposal, alternatives, isStale } = note;
  if (isStale)
    return {
      span,
      label,
      reason: 'The graph has been edited since.',
      options: [{ label: 'Remove the note', share: '' }],
    };
  if (!proposal) return { span, label, reason: '', options: [{ label: 'Leave it out', share: '' }] };
  const isRelation = 'group' in proposal;
  const worded = (text: string): string => (isRelation ? withConcepts(document, block, text) : text);
  const options = [isRelation ? label : optionLabel(proposal.options[0]!.value), ...alternatives].map((text, at) => {
    const probability = proposal.options[at]?.probability;
    return { label: worded(text), share: probability === undefined ? '' : percent(probability) };
  });
  return { span, label: worded(label), reason: proposal.reason ?? '', options };
}

/** A relation's other end may be far out of sight, so each variable is given its concept. */
function withConcepts(document: Document, block: Block, relation: string): string {
  return relation.replace(/[^\s()]+/g, (name) => {
    const node = variableIndexOf(document).resolve(name, block)?.node;
    return node ? `${name}/${node.name ?? node.concept}` : name;
  });
}

/** The positions of the words that a note is about. A node without words is known by those of its children. */
function wordsOf(sentence: Sentence, { proposal, span }: ReviewNote): number[] {
  if (!proposal) return sentence.tokens.flatMap((token, position) => (encloses(span, token) ? [position] : []));
  const source = 'group' in proposal ? proposal.options[0]!.value.split(' ')[0] : undefined;
  return [proposal.variable, proposal.target, source].flatMap((variable = '') => {
    const node = sentence.variables.get(variable);
    if (!node) return [];
    const own = alignedWords(sentence, node);
    return own.length ? own : node.edges.flatMap(({ target }) => (target ? alignedWords(sentence, target) : []));
  });
}
