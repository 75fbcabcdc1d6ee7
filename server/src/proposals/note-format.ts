import type { Option } from '../graph/draft';
import { isPath } from '../graph/paths';
import type { Sentence } from '../graph/sentence';
import { commentAboveGraph, NOTE_LABEL, type NoteLine } from '../rewrite/note-lines';
import type { TextEdit } from '../text/edits';
import { percent } from '../text/percent';
import { needsReview, siteOf, type Proposal, type Site } from './proposal';

const LEAST_OFFERED = 0.05;
const MOST_OPTIONS = 4;
const OPTION = /^\s*([^\s()"#~/]+(?: [^\s()"#~/%]+(?= |$))*?)(?:\s+[<>]?(\d{1,3})%)?\s*$/;

/** Writes a comment above the graph for each proposal that needs review and still applies. */
export function recordProposals(sentence: Sentence, proposals: readonly Proposal[]): TextEdit[] {
  const notes = proposals.filter(needsReview).flatMap((proposal) => {
    const site = siteOf(sentence, proposal, proposal.options[0]!.value);
    return site ? [{ start: site.span.start, text: printNote(proposal, site) }] : [];
  });
  return commentAboveGraph(
    sentence,
    notes.sort((a, b) => a.start - b.start).map(({ text }) => text),
  );
}

export function printOption({ value, probability }: Option): string {
  return probability === undefined ? value : `${value} ${percent(probability)}`;
}

function printNote({ variable, attribute, target, options, reason }: Proposal, { node, edges }: Site): string {
  const offered = options.filter(({ probability = 1 }, rank) => rank < 2 || probability >= LEAST_OFFERED);
  const listed = `[${offered.slice(0, MOST_OPTIONS).map(printOption).join(' | ')}]`;
  const parts = [variable, '/', edges[0] && node.concept, attribute, listed, target, reason && `(${reason})`];
  return [NOTE_LABEL, ...parts.filter(Boolean)].join(' ').replace(/\s+/g, ' ');
}

/** The proposal, and the concept that its node had. Nothing for a comment that only looks like a note. */
export function readNote(sentence: Sentence, line: NoteLine): { proposal: Proposal; concept: string } | undefined {
  const options = sentence.nameOf(line.options).split('|').map(readOption);
  if (!options.every((option) => option !== undefined)) return undefined;
  const [concept, attribute, ...surplus] = sentence.nameOf(line.before).split(/\s+/).filter(Boolean);
  const target = line.target && sentence.nameOf(line.target);
  const isComplete = concept ? Boolean(attribute) !== Boolean(target) : !target;
  const fitsSlot = options.every(({ value }) => (target ? isPath(value) : !/^:| /.test(value)));
  const isChoice = options.length > 1 || options[0]!.probability !== undefined;
  if (surplus.length || !isComplete || !fitsSlot || !isChoice) return undefined;
  return {
    proposal: { variable: sentence.nameOf(line.variable), attribute, target, options, reason: line.reason?.text },
    concept: concept ?? options[0]!.value,
  };
}

function readOption(text: string): Option | undefined {
  const [, value, share] = OPTION.exec(text) ?? [];
  return value ? { value, probability: share ? Number(share) / 100 : undefined } : undefined;
}
