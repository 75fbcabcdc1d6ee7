import { SURE } from '../../proposals/proposal';
import type { RelationProposal } from '../../proposals/relation-proposal';
import type { Candidate, Chain, Discourse } from '../discourse/discourse';
import type { Weights } from '../discourse/log-linear';
import type { Mention } from '../discourse/mentions';
import { proposalFor } from '../discourse/proposals';
import { antecedentsByGraph, identityOf, inLinkingOrder, latestBefore, personOf } from './by-graph';
import type { WordCoreference } from './by-words';

export interface CoreferenceContext {
  readonly discourse: Discourse;
  readonly weights: Weights;
  /** For an English sentence that could be parsed. */
  readonly words: WordCoreference | undefined;
}

/** How probable a link must be to be written, by what it was found from. In English the graphs speak only for the nodes that are no noun phrases. */
const LEAST = { words: 0.5, graph: 0.3, unspoken: 0.5, clause: 0.8 };
/** A link that starts below this is not ranked again: the other links of its sentence hardly ever lift it enough. */
const HOPELESS = 0.02;
/** How many sentences may lie between a speaker's "I" and "we". */
const SUBSET_REACH = 5;

/** Links the mentions of the current sentence, and tells the discourse of each link. */
export function draftCoreference(context: CoreferenceContext): RelationProposal[] {
  const { discourse, words } = context;
  const inTurn = (mention: Mention): number => Number(words?.turnOf(mention) !== undefined);
  // From the graphs alone, the surest link goes first, and so has the first claim on its chain.
  const sureness = new Map(
    discourse.current.map((each) => [
      each,
      words ? 0 : (rankAntecedents(each, context).candidates[0]?.probability ?? 0),
    ]),
  );
  const surestFirst = discourse.current.toSorted((a, b) => sureness.get(b)! - sureness.get(a)!);
  const mentions = inLinkingOrder(surestFirst).sort((a, b) => inTurn(a) - inTurn(b));
  const identities = mentions.flatMap((mention) => {
    if (!words && sureness.get(mention)! < HOPELESS) return [];
    const { candidates, least } = rankAntecedents(mention, context);
    const ruled = candidates.filter(({ probability }) => probability === undefined);
    const choices = ruled.length ? ruled.map((each) => [each]) : [candidates];
    return choices.flatMap((options) => {
      const [best] = options;
      if (!best || (best.probability ?? 1) < least) return [];
      if (discourse.referentOf(best.source) === discourse.chainOf(mention)) return [];
      discourse.corefer([best.source, best.role, mention.variable]);
      const needsReview = best.probability === undefined ? best.doubt !== undefined : best.probability < SURE;
      return [proposalFor(':coref', mention.variable, options, { needsReview, reason: best.doubt })];
    });
  });
  return [...identities, ...mentions.flatMap((mention) => subsetOf(mention, context))];
}

/** The likeliest first. Each is the latest mention of a chain that this one can join. */
export function rankAntecedents(
  mention: Mention,
  { discourse, weights, words }: CoreferenceContext,
): { candidates: (Candidate & { doubt?: string | undefined })[]; least: number } {
  const byWords = words?.antecedentsOf(mention, discourse);
  const own = discourse.chainOf(mention);
  const candidates = (byWords ?? antecedentsByGraph(mention, discourse, weights)).flatMap(
    ({ chain, probability, doubt }) => {
      // Within a sentence, a graph has one node for one thing, unless it has left a pronoun unresolved.
      const source =
        words?.latestSpoken(chain, mention) ??
        latestBefore(chain, mention) ??
        (mention.isBare ? chain.members.at(-1) : undefined);
      const role = source && chain !== own ? roleBetween(source, mention, chain, own) : undefined;
      const fits = role && discourse.timeline.allows([source!.variable, role, mention.variable], true);
      return fits ? [{ source: source!.variable, role, probability, doubt }] : [];
    },
  );
  return {
    candidates: candidates.sort((a, b) => (b.probability ?? 1) - (a.probability ?? 1)),
    least: byWords ? LEAST.words : !words ? LEAST.graph : mention.isBare ? LEAST.unspoken : LEAST.clause,
  };
}

/** Nothing where the two cannot be one: a chain has one `:wiki`, and one kind of relation. */
function roleBetween(source: Mention, mention: Mention, chain: Chain, own: Chain): string | undefined {
  if (chain.wiki && own.wiki && chain.wiki !== own.wiki) return undefined;
  const role = identityOf(source.isEventLike ? source : mention);
  const settled = new Set([chain.role, own.role].filter(Boolean));
  if (role === ':same-entity' && settled.has(':same-event')) return settled.size === 1 ? ':same-event' : undefined;
  return settled.has(':same-entity') && role === ':same-event' ? undefined : role;
}

/** A speaker is one of their own "we". As in the released files, the larger group is the relation's source. */
function subsetOf(mention: Mention, { discourse, words }: CoreferenceContext): RelationProposal[] {
  const isSpeaker = (each: Mention): boolean => personOf(each) === '1st' && each.number !== '';
  if (!isSpeaker(mention)) return [];
  const voiceOf = (each: Mention): unknown =>
    words?.turnOf(each) ?? (each.speech && discourse.referentOf(each.speech.speaker ?? each.speech.verb));
  const other = discourse.sentences
    .slice(-SUBSET_REACH - 1)
    .flat()
    .findLast(
      (each) =>
        isSpeaker(each) &&
        (each.number === 'singular') !== (mention.number === 'singular') &&
        voiceOf(each) === voiceOf(mention),
    );
  if (!other) return [];
  const [own, its] = [discourse.chainOf(mention), discourse.chainOf(other)];
  const [group, member] = mention.number === 'singular' ? [other, mention] : [mention, other];
  if (own === its || discourse.chainOf(group).overlapping.size) return [];
  discourse.corefer([group.variable, ':subset-of', member.variable]);
  return [proposalFor(':coref', member.variable, [{ source: group.variable, role: ':subset-of' }])];
}
