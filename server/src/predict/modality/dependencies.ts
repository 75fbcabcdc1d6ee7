import { attributeOf, isNegated } from '../../graph/attributes';
import {
  COMPLEMENT,
  modalTriples,
  roleOn,
  strengthOf,
  UNSPECIFIED,
  type Dependency,
  type Footing,
  type ModalJudge,
} from '../../graph/modality';
import { wholesOf } from '../../graph/neighbours';
import { edgeOf, lemmaOf } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import type { Triple } from '../../graph/triples';
import { argmax } from '../../language/numbers';
import type { RelationProposal } from '../../proposals/relation-proposal';
import type { Discourse } from '../discourse/discourse';
import { probabilities, type Lessons, type Options, type Weights } from '../discourse/log-linear';
import { proposalFor } from '../discourse/proposals';
import type { Grammar } from '../grammar';
import { cueFinder, GLOSSED_NEGATION } from './cues';
import { englishGovernors, englishStrengths } from './english-links';
import { ALL_STRENGTHS } from './strengths';

export interface ModalityContext {
  readonly discourse: Discourse;
  readonly weights: Weights;
  /** For English. */
  readonly grammar: Grammar | undefined;
  /** Whether each sentence has `(root :modal author)`. */
  readonly writesRoot: boolean;
}

/** Until a project's own files say otherwise, the guidelines decide. */
export const MODAL_PRIOR: Weights = new Map([['ruled', 3]]);

const ROLES = ALL_STRENGTHS.map((strength) => `:${strength}`);

export function draftModality(
  sentence: Sentence,
  { discourse, weights, grammar, writesRoot }: ModalityContext,
): RelationProposal[] {
  const doubts = new Map<string, { roles: readonly string[]; reason: string | undefined }>();
  const cuesOf = cueFinder(sentence, discourse);
  const best = (options: Options): number => argmax(probabilities(weights, options));
  const judge: ModalJudge = {
    ...(grammar && englishGovernors(grammar)),
    settle(node, footings): Dependency | undefined {
      const isEvent = discourse.mention(node.variable)?.kind === 'event';
      const chosen = best(footingOptions(node, footings, isEvent));
      const footing = footings[chosen - 1] ?? (strengthOf(node) ? footings[0] : undefined);
      if (!footing) return undefined;
      const { roles, reason } = grammar
        ? englishStrengths(node, footing, grammar)
        : { roles: [ruledRole(node, footing, cuesOf(node))] };
      const choices = roleChoices(node, footing, roles[0]!, grammar ? undefined : cuesOf(node));
      const role = choices.roles[best(choices.options)]!;
      if (roles.length > 1 && role === roles[0]) doubts.set(`${footing.source} ${node.variable}`, { roles, reason });
      return { footing, role };
    },
  };
  return modalTriples(sentence, judge)
    .slice(writesRoot ? 0 : 1)
    .map(([source, role, target]) => {
      const { roles = [role], reason } = doubts.get(`${source} ${target}`) ?? {};
      const candidates = roles.map((each) => ({ source, role: each }));
      return proposalFor(':modal', target, candidates, { reason, needsReview: roles.length > 1 });
    });
}

/** Goes through the sentence's nodes as drafting would, with the annotator's answers. */
export function learnModality(
  sentence: Sentence,
  discourse: Discourse,
  triples: readonly Triple[],
  lessons: Lessons,
): void {
  const cuesOf = cueFinder(sentence, discourse);
  const sources = new Set(triples.map(([source]) => source));
  modalTriples(sentence, {
    settle(node, footings) {
      const isEvent = discourse.mention(node.variable)?.kind === 'event';
      // A conceiver is placed by the events that hang from it.
      const own = triples.filter(([, , target]) => target === node.variable && (isEvent || !sources.has(target)));
      const right = footings.map((footing) => own.some(([source]) => source === footing.source));
      lessons.add(footingOptions(node, footings, isEvent), [!own.length, ...right]);
      const footing = footings[right.indexOf(true)];
      if (!footing) return undefined;
      const [, role] = own.find(([source]) => source === footing.source)!;
      const cues = cuesOf(node);
      const { roles, options } = roleChoices(node, footing, ruledRole(node, footing, cues), cues);
      lessons.add(
        options,
        roles.map((each) => each === role),
      );
      return { footing, role };
    },
  });
}

/** The first option is no relation. */
function footingOptions(node: Node, footings: readonly Footing[], isEvent: boolean): Options {
  const { parent } = wholesOf(node).at(-1)!;
  const [role, above] = [parent?.role ?? '', lemmaOf(parent?.source.concept ?? '')];
  const shape = `${isEvent} ${/-\d\d$/.test(node.concept)} ${node.edges.length > 0}`;
  const traits = [
    shape,
    `${isEvent} ${role}`,
    `of ${node.concept}`,
    `under ${above} ${role} ${isEvent}`,
    `frame ${experienceIn(node)} ${hasClause(node)}`,
    `${role} in ${parent && experienceIn(parent.source)}`,
  ];
  const aspect = attributeOf(node, ':aspect')?.value ?? '';
  return [
    [...[...traits, `aspect ${aspect} ${!parent}`].map((trait) => `none ${trait}`), ...(isEvent ? [] : ['ruled'])],
    ...footings.map(({ kind }, at) => [
      ...[...traits, `for ${footings[0]!.kind} ${isEvent}`].map((trait) => `${kind} ${trait}`),
      ...(isEvent && !at ? ['ruled'] : []),
    ]),
  ];
}

/** Generic roles tell a verb of wanting, knowing or seeing before the project has had the verb itself. */
function experienceIn(node: Node): string {
  return [':experiencer', ':stimulus'].filter((role) => edgeOf(node, role)).join();
}

function hasClause({ edges }: Node): boolean {
  return edges.some(({ role, target }) => COMPLEMENT.test(role) && target && attributeOf(target, ':aspect'));
}

function ruledRole(node: Node, footing: Footing, cues: readonly string[]): string {
  const given = strengthOf(node);
  const isDenied = isNegated(node) || cues.includes(GLOSSED_NEGATION);
  if (!given && footing.kind === 'governed' && !isDenied) return UNSPECIFIED;
  const mode = attributeOf(node, ':mode')?.value?.toLowerCase();
  const level = mode === 'imperative' ? 'partial' : mode === 'interrogative' ? 'neutral' : 'full';
  return roleOn(footing, given ?? `:${level}-${isDenied ? 'negative' : 'affirmative'}`);
}

/**
 * What the graph has settled or a gloss denies stands, and so does the English lexicon, though a project may leave complements unspecified.
 * @param cues None for English.
 */
function roleChoices(
  node: Node,
  footing: Footing,
  ruled: string,
  cues: readonly string[] | undefined,
): { roles: string[]; options: Options } {
  const isGiven = strengthOf(node) !== undefined;
  const open =
    isGiven || !cues
      ? []
      : ROLES.filter((role) => !(isNegated(node) || cues.includes(GLOSSED_NEGATION)) || role.endsWith('-negative'));
  const roles = [...new Set([ruled, ...open, ...(footing.kind === 'governed' && !isGiven ? [UNSPECIFIED] : [])])];
  if (roles.length < 2) return { roles, options: [[]] };
  const { parent } = wholesOf(node).at(-1)!;
  const traits = [
    footing.kind,
    `for ${ruled}`,
    `of ${node.concept}`,
    `as ${parent?.role}`,
    `under ${parent?.source.concept}`,
    ...node.edges.flatMap(({ role, target, value }) =>
      /^:(?:ARG|op)/.test(role) ? [] : `${role} ${target?.concept ?? value}`,
    ),
    ...(cues ?? []),
  ];
  const options = roles.map((role) => [
    ...traits.map((trait) => `${role} ${trait}`),
    ...(role === ruled ? ['ruled'] : []),
  ]);
  return { roles, options };
}
