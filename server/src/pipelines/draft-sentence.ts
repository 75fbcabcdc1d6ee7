import { turnUpwardBranches } from '../graph/draft';
import { breakLoops } from '../graph/loops';
import { Sentence } from '../graph/sentence';
import { analyse } from '../language/analysis';
import { TextRefused } from '../language/parser';
import type { Draft, DraftRequest } from '../predict/draft/drafter';
import { recordLeftOut } from '../proposals/left-out';
import { recordProposals } from '../proposals/note-format';
import { draftOf, proposalsOf } from '../proposals/of-draft';
import type { Proposal } from '../proposals/proposal';
import { setStatus } from '../proposals/status';
import { withoutNotes } from '../proposals/verdicts';
import { alignNodes } from '../rewrite/alignment';
import type { Revision } from '../rewrite/change';
import { nameVariables, printDraft } from '../rewrite/print-draft';
import { appendToSection } from '../rewrite/sections';
import { variableMentions, variablePrefix } from '../rewrite/variables';
import { Conversion } from '../stages/conversion';
import { currentProposals } from '../stages/current-proposals';
import { HEADINGS, printRanges, type Layout } from '../syntax/print';
import { draftersFor, type DraftContext } from './drafters';
import { runAllStages } from './stages';

/** A long paragraph. */
export const MAX_TEXT_LENGTH = 5000;

/** A draft in the variables and the layout of the sentence that it is for. */
export interface Skeleton {
  readonly graph: string;
  /** The positions of each variable's words, among those that were drafted. */
  readonly alignment: ReadonlyMap<string, readonly number[]>;
  readonly proposals: readonly Proposal[];
  readonly leftOut: readonly string[];
}

/** @throws TextRefused where the words are too many, or no drafter can read them. */
export async function draftSentence(request: DraftRequest, context: DraftContext, layout?: Layout): Promise<Skeleton> {
  const { sentence, words } = request;
  const draft = await firstDraft(request, context);
  const { top, leftOut } = draft.dialect === context.dialect ? draft : await inUmr(draft, words, context);
  if (context.dialect === 'umr') turnUpwardBranches(top);
  const taken = variableMentions(sentence).map((mention) => sentence.nameOf(mention));
  const variables = nameVariables(top, variablePrefix(sentence), taken);
  return {
    graph: printDraft(top, variables, layout),
    alignment: new Map(Array.from(variables, ([node, variable]) => [variable, node.words])),
    proposals: proposalsOf(variables),
    leftOut: leftOut.map((position) => words[position]!),
  };
}

export function refuseIfTooLong(text: string): void {
  if (text.length <= MAX_TEXT_LENGTH) return;
  const size = `it has ${text.length} characters; the limit is ${MAX_TEXT_LENGTH}`;
  throw new TextRefused('too-long', `This text is too long for one graph: ${size}. Take a sentence at a time.`);
}

async function firstDraft(request: DraftRequest, context: DraftContext): Promise<Draft> {
  refuseIfTooLong(request.words.join(' '));
  for (const drafter of request.words.length ? draftersFor(context) : []) {
    const draft = await drafter(request);
    if (draft) return draft;
  }
  if (!/[\p{L}\p{N}]/u.test(request.words.join('')))
    throw new TextRefused('empty', 'There is no sentence here to draft.');
  const needs = 'A draft in another language needs glosses, a tree, or words that the project has annotated before.';
  throw new TextRefused('not-english', `This does not look like English. ${needs}`);
}

/** An AMR draft goes through the same stages as an AMR that a person wrote. */
async function inUmr(
  draft: Draft,
  words: readonly string[],
  { inference, bare, tokenized }: DraftContext,
): Promise<Draft> {
  if (draft.dialect === 'umr') return draft;
  const variables = nameVariables(draft.top, '');
  const lines = Array.from(variables, ([node, variable]) => `${variable}: ${printRanges(node.words)}`);
  const text = [
    `Words: ${words.join(' ')}`,
    HEADINGS.graph,
    printDraft(draft.top, variables),
    HEADINGS.alignment,
    ...lines,
  ];
  const conversion = new Conversion(new Sentence(`${text.join('\n')}\n`, 'amr'), {
    isLeavingAmr: true,
    isBare: bare,
    singular: draft.singular,
  });
  conversion.proposals.push(...proposalsOf(variables));
  conversion.insight = { analysis: await analyse(words, inference, tokenized) };
  await runAllStages(conversion, bare ? undefined : inference);
  const top = draftOf(conversion.sentence, currentProposals(conversion), (node) => conversion.positionsOf(node));
  breakLoops(top);
  return { ...draft, top, dialect: 'umr' };
}

export function lacksGraph(sentence: Sentence): boolean {
  return sentence.isSentence && !sentence.top && sentence.isWellFormed;
}

/**
 * Puts a skeleton into a sentence that has no graph.
 * @param firstWord Where the drafted words begin among the sentence's own, if they are a run of them.
 */
export function fill(sentence: Sentence, skeleton: Skeleton, firstWord: number | undefined): Revision {
  const revision = withoutNotes(sentence);
  revision.apply([appendToSection(revision.sentence, 'graph', [skeleton.graph])]);
  revision.apply(setStatus(revision.sentence, 'drafted'));
  return annotate(revision, skeleton, firstWord);
}

/** Adds the alignment lines and the review notes of a skeleton whose graph is in place. */
export function annotate(
  revision: Revision,
  { alignment, proposals, leftOut }: Skeleton,
  firstWord: number | undefined,
): Revision {
  const placed = (positions: readonly number[]): number[] =>
    firstWord === undefined ? [] : positions.map((at) => at + firstWord);
  const lines = Array.from(alignment, ([variable, positions]) => [variable, placed(positions)] as const);
  if (revision.sentence.dialect === 'umr') revision.apply(alignNodes(revision.sentence, lines));
  revision.apply(recordLeftOut(revision.sentence, leftOut));
  return revision.apply(recordProposals(revision.sentence, proposals));
}
