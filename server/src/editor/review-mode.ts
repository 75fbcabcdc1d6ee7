import { perBlock, type Block } from '../document/block';
import type { BlockEdits, Document } from '../document/document';
import { sentenceLabel } from '../document/summary';
import { changeForAll } from '../predict/split-roles/changes';
import { acceptSentence } from '../proposals/verdicts';
import { Revision } from '../rewrite/change';
import type { Position } from '../text/lines';
import { Refusal } from '../text/refusal';
import { inBlock } from './commands/command';
import type { OpenFile } from './cursor';
import { openDecisions, placesOfDecisions, type DecisionPlace, type OpenDecision } from './open-decisions';
import { questionOf, type Question } from './questions';
import type { QuotedSentence, ReviewAnswer, ReviewState, ReviewStep } from './review-step';
import { changeOptions } from './role-fixes';

interface Settlement {
  readonly title: string;
  readonly edits: BlockEdits;
}

/** An answer counts for the options as they were shown, even if a model would now rank them otherwise. */
const asked = perBlock(() => new Map<string, Question>());

export function keyOf(block: Block, { name }: DecisionPlace): string {
  return `${block.index} ${name}`;
}

/** The first step that is not skipped, from the sentence at the position on and round to it again. */
export async function reviewState(file: OpenFile, from: Position, skipped: ReadonlySet<string>): Promise<ReviewState> {
  const { blocks } = file.document;
  const left = blocks.reduce((sum, block) => sum + placesOfDecisions(block).length, 0);
  const first = file.document.placeAt(from).block.index;
  for (const block of [...blocks.slice(first), ...blocks.slice(0, first)]) {
    const places = placesOfDecisions(block);
    const next = places.find((place) => !skipped.has(keyOf(block, place)));
    // To accept the sentence would settle the decisions that were skipped in it.
    if (next && (next.kind !== 'acceptance' || places.length === 1))
      return { step: await stepOf(file, keyOf(block, next)), left };
  }
  return { step: undefined, left };
}

export async function stepOf(file: OpenFile, key: string): Promise<ReviewStep> {
  const { document } = file;
  const { block, decision } = decisionOf(document, key);
  // The file may change while a model is asked, so the places are taken first.
  const [range, start] = [document.rangeOf(block, decision.span), document.positionOf(block, 0)];
  const tokens = block.sentence.tokens.map((token) => document.rangeOf(block, token));
  const question = await questionOf({ ...file, block }, decision);
  asked(block).set(decision.name, question);
  const { label, reason, options, words } = question;
  const others = [...words.keys()].filter((other) => other !== block).sort((a, b) => a.index - b.index);
  return {
    key,
    label,
    reason,
    options,
    range,
    sentence: { ...quoted(block, question), start },
    context: others.map((other) => quoted(other, question)),
    marks: tokens.filter((_, position) => words.get(block)?.includes(position)),
  };
}

export async function answerStep(file: OpenFile, key: string, answer: ReviewAnswer): Promise<Settlement> {
  const { block, decision } = decisionOf(file.document, key);
  if (answer === 'sentence') return settleSentence(file, block);
  const change = asked(block).get(decision.name)?.changes()[answer];
  if (!change) throw new Refusal('That decision has no such option.');
  return { title: change.title, edits: inBlock({ block }, change.edits) };
}

/** Takes the first option of every decision. A hand-made graph that has only split roles gets no status. */
async function settleSentence({ document, advisor }: OpenFile, block: Block): Promise<Settlement> {
  const decisions = openDecisions(block);
  const choices = await Promise.all(
    decisions
      .filter((each) => each.kind === 'role')
      .map(async ({ role: decision }) => {
        const { options } = await advisor.rankRoles(block, decision);
        return { decision, role: options[0]!.value };
      }),
  );
  const revision = new Revision(block.sentence);
  if (choices.length < decisions.length) revision.apply(acceptSentence(block.sentence));
  revision.apply(changeForAll(revision.sentence, choices, changeOptions(document, block)).edits);
  return { title: `Accept ${sentenceLabel(block)}`, edits: inBlock({ block }, revision.edits) };
}

function decisionOf({ blocks }: Document, key: string): { block: Block; decision: OpenDecision } {
  const block = blocks[parseInt(key)];
  const decision = block && openDecisions(block).find((each) => keyOf(block, each) === key);
  if (!block || !decision) throw new Refusal('That decision is no longer open.');
  return { block, decision };
}

function quoted(block: Block, question: Question): QuotedSentence {
  const { words, text = '' } = block.sentence;
  const marked = new Set(question.words.get(block));
  return {
    label: sentenceLabel(block),
    words: (words.length ? words : [text]).map((word, position) => ({ text: word, isMarked: marked.has(position) })),
  };
}
