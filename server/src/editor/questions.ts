import type { Block } from '../document/block';
import { sentenceLabel } from '../document/summary';
import type { Option } from '../graph/draft';
import { alignedWords } from '../graph/nodes';
import { DOCUMENT_TIME } from '../graph/relations';
import type { Node, Sentence } from '../graph/sentence';
import { baseRole, isInverse } from '../graph/triples';
import { alignGraph } from '../predict/alignment/aligner';
import { givenAlignment } from '../predict/alignment/given';
import { wordsOfMention } from '../predict/discourse/mentions';
import { changeFor } from '../predict/split-roles/changes';
import type { RoleDecision } from '../predict/split-roles/decisions';
import { optionLabel, type ReviewNote } from '../proposals/notes';
import { NOT_AN_EVENT, type Proposal } from '../proposals/proposal';
import { proposedTriple, type RelationProposal } from '../proposals/relation-proposal';
import { acceptSentence } from '../proposals/verdicts';
import type { Change } from '../rewrite/change';
import type { Vocabulary } from '../schema/vocabulary';
import { percent } from '../text/percent';
import { encloses } from '../text/span';
import type { OpenFile } from './cursor';
import type { OpenDecision } from './open-decisions';
import { phraseOf } from './relation-phrases';
import type { ReviewOption } from './review-step';
import { changeOptions, writtenBy } from './role-fixes';
import { definitionOf } from './variables';

/** An open decision, put into words. */
export interface Question {
  readonly label: string;
  readonly reason: string;
  readonly options: readonly ReviewOption[];
  /** The positions of the words that it is about, in its own sentence and in others. */
  readonly words: ReadonlyMap<Block, readonly number[]>;
  /** One for each option. */
  readonly changes: () => readonly Change[];
}

type Place = OpenFile & { readonly block: Block };

export async function questionOf(place: Place, decision: OpenDecision): Promise<Question> {
  const { label } = decision;
  if (decision.kind === 'note') return aboutNote(place, decision.note);
  if (decision.kind === 'role') return aboutRole(place, decision.role, label);
  return {
    label,
    reason: `It was ${decision.status}. Once it is accepted, it counts as your own annotation.`,
    options: [option('Accept it')],
    words: new Map(),
    changes: () => [{ title: label, safety: 'review', edits: acceptSentence(place.block.sentence) }],
  };
}

async function aboutRole(place: Place, decision: RoleDecision, label: string): Promise<Question> {
  const { document, block, advisor, checker } = place;
  const { options, reason } = await advisor.rankRoles(block, decision);
  const changes = options.map(({ value }) => changeFor(decision, value, changeOptions(document, block)));
  const ends = [decision.head, decision.tail].filter((node) => node !== undefined);
  return {
    label,
    reason: `UMR splits ${decision.label}, and nothing is chosen yet.${reason ? ` For the first: ${reason}.` : ''}`,
    options: options.map((each, at) =>
      option(writtenBy(changes[at]!), each, meaningOfRole(checker.vocabulary, each.value)),
    ),
    words: new Map([[block, ends.flatMap((node) => wordsOfNode(block.sentence, node))]]),
    changes: () => changes,
  };
}

function aboutNote(place: Place, note: ReviewNote): Question {
  const { block, checker } = place;
  const { sentence } = block;
  const { span, label, proposal, alternatives, changes } = note;
  if (!proposal) {
    const word = sentence.tokens.findIndex((token) => encloses(span, token));
    const [reason, only] = note.isStale
      ? ['The graph has been edited since.', 'Remove the note']
      : ['To give it one, leave the review and write it into the graph.', 'Leave it out'];
    return { label, reason, options: [option(only)], words: new Map([[block, [word]]]), changes };
  }
  if (note.mentioned) return aboutDifference(place, note, note.mentioned);
  if ('group' in proposal) return aboutRelation(place, note, proposal as RelationProposal);
  const options = [optionLabel(proposal.options[0]!.value), ...alternatives].map((text, at) => {
    const listed = proposal.options[at]!;
    return option(text, listed, meaningOf(checker.vocabulary, sentence, proposal, listed.value));
  });
  const ends = [proposal.variable, proposal.target].flatMap((variable = '') => sentence.variables.get(variable) ?? []);
  const words = new Map([[block, ends.flatMap((node) => wordsOfNode(sentence, node))]]);
  const unspoken = ends.filter((node) => sentence.alignments.size && !alignedWords(sentence, node).length);
  const reasons = [proposal.reason, ...unspoken.map(({ concept }) => `${concept} has no word of its own`)];
  const isConcept = !proposal.attribute && !proposal.target;
  return {
    label: isConcept ? `${proposal.variable} / ${label}` : label,
    reason: reasons.filter(Boolean).join('; '),
    options,
    words,
    changes,
  };
}

function aboutDifference(place: Place, note: ReviewNote, mentioned: readonly string[]): Question {
  const nodes = [...new Set(mentioned)].flatMap((variable) => definitionOf(place, variable) ?? []);
  const words = new Map<Block, number[]>();
  for (const { block, node } of nodes)
    words.set(block, [...(words.get(block) ?? []), ...wordsOfMention(block.sentence, node)]);
  const elsewhere = nodes
    .filter(({ block }) => block !== place.block)
    .map(({ node }) => `${node.variable} is ${node.concept}`);
  return {
    label: 'A and B differ',
    reason: note.proposal?.reason ?? elsewhere.join(', '),
    options: [note.label, ...note.alternatives].map((side) => option(side.replaceAll('; ', ';\n'))),
    words,
    changes: note.changes,
  };
}

/** The other end may be far out of sight, and the notation reads backwards, so each option is said in words. */
function aboutRelation(place: Place, { changes }: ReviewNote, proposal: RelationProposal): Question {
  const words = new Map<Block, number[]>();
  const said = (name: string): string => {
    const { block, node } = definitionOf(place, name) ?? {};
    if (!block || !node) return name === DOCUMENT_TIME ? 'the time of writing' : name;
    const own = wordsOfMention(block.sentence, node);
    words.set(block, [...(words.get(block) ?? []), ...own]);
    const text = own.length ? `“${own.map((word) => block.sentence.words[word]).join(' ')}”` : node.concept;
    return block === place.block ? text : `${text} in ${sentenceLabel(block)}`;
  };
  const options = proposal.options.map((each) => {
    const [source, role, target] = proposedTriple(proposal, each);
    return option(
      `${said(target)} ${phraseOf(proposal.group, role)} ${said(source)}`,
      each,
      `(${source} ${role} ${target})`,
    );
  });
  const label = `${proposal.group} of ${said(proposal.variable)}`;
  return {
    label,
    reason: proposal.reason ?? '',
    options: [...options, option('no link', {}, 'The relation is removed.')],
    words,
    changes,
  };
}

function option(label: string, { probability }: Partial<Option> = {}, meaning = ''): ReviewOption {
  return { label, share: probability === undefined ? '' : percent(probability), meaning };
}

function meaningOf(
  vocabulary: Vocabulary,
  { variables }: Sentence,
  proposal: Proposal,
  value: string,
): string | undefined {
  const { variable, attribute, target } = proposal;
  if (target) {
    const frame = vocabulary.roleset(variables.get(isInverse(value) ? target : variable)?.concept ?? '');
    return frame?.arguments[baseRole(value)] ?? meaningOfRole(vocabulary, value);
  }
  if (!attribute) return (vocabulary.roleset(value) ?? vocabulary.concept(value))?.meaning;
  if (value === NOT_AN_EVENT) return 'It gets neither an aspect nor a modal strength.';
  const values = vocabulary.role(attribute)?.values ?? {};
  return Object.hasOwn(values, value) ? values[value] : undefined;
}

function meaningOfRole(vocabulary: Vocabulary, role: string): string | undefined {
  const meaning = vocabulary.role(baseRole(role))?.meaning;
  return meaning && isInverse(role) ? `The inverse of ${baseRole(role)}. ${meaning}` : meaning;
}

/** A node without words is known by those of its children. Most AMRs have no alignment, so there it is guessed. */
function wordsOfNode(sentence: Sentence, node: Node): readonly number[] {
  const guessed =
    sentence.dialect === 'amr' ? alignGraph(sentence, sentence.words, givenAlignment(sentence)) : undefined;
  const wordsOf = (each: Node): readonly number[] => guessed?.get(each.variable) ?? alignedWords(sentence, each);
  const own = wordsOf(node);
  return own.length ? own : node.edges.flatMap(({ target }) => (target ? wordsOf(target) : []));
}
