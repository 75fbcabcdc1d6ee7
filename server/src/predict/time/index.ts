import { DOCUMENT_TIME } from '../../graph/relations';
import type { RelationProposal } from '../../proposals/relation-proposal';
import type { Candidate, Discourse } from '../discourse/discourse';
import type { Weights } from '../discourse/log-linear';
import type { Mention } from '../discourse/mentions';
import { proposalFor } from '../discourse/proposals';
import { anchorsByGraph, inPlacingOrder } from './by-graph';
import type { WordTime } from './by-words';
import { anchorOfTime } from './dates';

export interface TimeContext {
  readonly discourse: Discourse;
  readonly weights: Weights;
  /** For an English sentence that could be parsed. */
  readonly words: WordTime | undefined;
}

/** How probable a link must be to be written: an event's first one, its second, and any that is found from the graphs alone. */
const LEAST = { first: 0.05, second: 0.25, graph: 0.2 };
/** Another anchor may be as true as the one that was taken, but another relation to the same one cannot. */
const RIVAL_SHARE = 0.75;
const OPPOSITES = new Map([
  [':before', ':after'],
  [':after', ':before'],
]);

/** Places the times and events of the current sentence, and tells the discourse of each link. */
export function draftTime(context: TimeContext): RelationProposal[] {
  const { discourse } = context;
  const mentions = inPlacingOrder(discourse.current);
  const ranked = mentions.map((mention) => ({ mention, ...rankAnchors(mention, context) }));
  const proposals = new Map<Mention, RelationProposal[]>(mentions.map((mention) => [mention, []]));
  const write = (mention: Mention, candidates: readonly Candidate[], least: number): void => {
    const fits = (each: Candidate): boolean => canPlace(mention, each, discourse);
    const best = candidates.find((each) => (each.probability ?? 1) >= least && fits(each));
    if (!best) return;
    const rivals = candidates.filter(
      (each) => each !== best && each.source === best.source && best.probability && fits(each),
    );
    const needsReview = rivals.some(({ probability = 0 }) => probability > RIVAL_SHARE * best.probability!);
    discourse.place([best.source, best.role, mention.variable]);
    proposals.get(mention)!.push(proposalFor(':temporal', mention.variable, [best, ...rivals], { needsReview }));
  };
  // What the graph states goes first, so that no guess can stand in its way.
  const isStated = ([first]: readonly Candidate[]): boolean => first !== undefined && first.probability === undefined;
  for (const { mention, slots } of ranked)
    for (const slot of slots.filter(isStated)) write(mention, slot.slice(0, 1), 0);
  for (const { mention, slots, least } of ranked) {
    const open = slots.filter((slot) => !isStated(slot));
    open.sort((a, b) => (b[0]?.probability ?? 0) - (a[0]?.probability ?? 0));
    for (const slot of open) {
      // The network may be sure that there is no link, as for an event that only modifies a noun.
      const noLink = context.words ? slot.reduce((rest, { probability = 0 }) => rest - probability, 1) : 0;
      write(mention, slot, proposals.get(mention)!.length ? LEAST.second : Math.max(least, noLink));
    }
  }
  return [...proposals.values()].flat();
}

/** A mention gets at most one link from each slot. In each, the likeliest candidate is first. */
export function rankAnchors(
  mention: Mention,
  { discourse, weights, words }: TimeContext,
): { slots: Candidate[][]; least: number } {
  if (words && mention.kind === 'time')
    return { slots: words.isTime(mention) ? [[anchorOfTime(mention, discourse)]] : [], least: 0 };
  const anchors = words?.anchorsOf(mention);
  if (!words || !anchors)
    return { slots: [bestFirst(anchorsByGraph(mention, discourse, weights))], least: LEAST.graph };

  const { current } = discourse;
  const ofTime = mention.stated.filter(({ anchor }) => words.isTime(discourse.mention(anchor)));
  // As in the released files, the relation between two events leads to the later one in the text.
  const ofEvent = current.slice(0, current.indexOf(mention)).flatMap(({ kind, variable, stated }) => {
    const turned = stated.filter(({ anchor }) => anchor === mention.variable).map(({ role }) => OPPOSITES.get(role));
    const own = mention.stated.filter(({ anchor, role }) => anchor === variable && OPPOSITES.has(role));
    const role = own[0]?.role ?? turned.find(Boolean);
    return kind === 'event' && role ? [{ source: variable, role }] : [];
  });
  const slots = [
    [...ofTime.map(({ anchor, role }) => ({ source: anchor, role })), ...bestFirst(anchors.time)],
    [...ofEvent, ...bestFirst(anchors.event)],
    // "In June" does not say that it is still to come.
    ofTime.length && anchors.isFuture ? [{ source: DOCUMENT_TIME, role: ':after' }] : [],
  ];
  return { slots, least: LEAST.first };
}

function bestFirst(candidates: readonly Candidate[]): Candidate[] {
  return candidates.toSorted((a, b) => b.probability! - a.probability!);
}

/** One relation between two things is enough, and a thing has none to itself. */
function canPlace(mention: Mention, { source, role }: Candidate, discourse: Discourse): boolean {
  const [own, anchor] = [discourse.chainOf(mention), discourse.referentOf(source)];
  return anchor !== own && !own.placed.has(anchor) && discourse.timeline.allows([source, role, mention.variable]);
}
