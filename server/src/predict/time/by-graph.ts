import { LRUCache } from 'lru-cache';
import { DOCUMENT_TIME } from '../../graph/relations';
import type { Triple } from '../../graph/triples';
import type { Candidate, Discourse } from '../discourse/discourse';
import { probabilities, type Lessons, type Options, type Weights } from '../discourse/log-linear';
import type { Mention } from '../discourse/mentions';
import { anchorOfTime } from './dates';

const KEYWORDS = [DOCUMENT_TIME, 'past-reference', 'present-reference', 'future-reference'];
const ROLES = [':before', ':after', ':overlap', ':contained'];
const NEIGHBOURS = 4;
const EARLIER_EVENTS = 5;
const SENTENCES_BACK = 4;

/** Most features come again and again, and a name that is kept need not be joined and hashed anew. */
const withEachRole = new LRUCache<string, string[]>({
  max: 10_000,
  memoMethod: (feature) => ROLES.map((role) => `${role} ${feature}`),
});

/** Ranks anchors from the sentence graphs alone, in any language. What is left of the probability is for no link. */
export function anchorsByGraph(mention: Mention, discourse: Discourse, weights: Weights): Candidate[] {
  const { candidates, options } = choicesFor(mention, discourse);
  const shares = probabilities(weights, options);
  return candidates.map(({ source, role }, at) => ({ source, role, probability: shares[at + 1]! }));
}

/** Times come first, as events are placed against them. */
export function inPlacingOrder(mentions: readonly Mention[]): Mention[] {
  return ['time', 'event'].flatMap((wanted) => mentions.filter(({ kind }) => kind === wanted));
}

/** Goes through the current sentence's times and events as drafting would, with the annotator's answers. */
export function learnTime(discourse: Discourse, triples: readonly Triple[], lessons: Lessons): void {
  for (const mention of inPlacingOrder(discourse.current)) {
    const own = triples.filter(([, , target]) => target === mention.variable);
    const { candidates, options } = choicesFor(mention, discourse);
    const right = candidates.map((each) => own.some(([source, role]) => source === each.source && role === each.role));
    lessons.add(options, [!own.length, ...right]);
    for (const triple of own) discourse.place(triple);
  }
}

/** The first option is no link. */
function choicesFor(mention: Mention, discourse: Discourse): { candidates: Candidate[]; options: Options } {
  const choices = mention.kind === 'time' ? forTime(mention, discourse) : forEvent(mention, discourse);
  const isRepeat = discourse.chainOf(mention).members.length > 1;
  const isSource = discourse.placements.slice(-8).some(([source]) => source === mention.variable);
  const { kind, role, aspect, concept } = mention;
  const alone = [
    '',
    role,
    aspect,
    concept,
    `repeat ${isRepeat}`,
    `anchor ${isSource}`,
    `order ${orderOf(mention, discourse)}`,
  ];
  return {
    candidates: choices.map(([candidate]) => candidate),
    options: [alone.map((feature) => `no ${kind} ${feature}`), ...choices.map(([, features]) => features)],
  };
}

function forTime(time: Mention, discourse: Discourse): [Candidate, string[]][] {
  const ruled = anchorOfTime(time, discourse);
  const others = KEYWORDS.map((source) => ({ source, role: ':depends-on' }));
  return [ruled, ...others.filter(({ source, role }) => source !== ruled.source || role !== ruled.role)].map((each) => {
    const name = KEYWORDS.includes(each.source) ? each.source : 'date';
    return [each, [each === ruled ? 'stated' : 'unstated', `time ${name} ${each.role}`, `${time.concept} ${name}`]];
  });
}

function forEvent(event: Mention, discourse: Discourse): [Candidate, string[]][] {
  const { current } = discourse;
  const events = current.filter(isAnchor);
  const at = events.indexOf(event);
  const earlier = discourse.sentences
    .slice(-SENTENCES_BACK - 1, -1)
    .flat()
    .filter(isAnchor);
  const mains = earlier.filter(({ parent }) => !parent).reverse();
  const processes = earlier.filter(({ aspect, speech }) => aspect !== 'state' && !speech).reverse();
  const isTied = (other: Mention): boolean =>
    other.variable === event.parent || other.variable === event.speech?.verb || other.parent === event.variable;
  const near = events.filter(
    (other, place) => other !== event && (isTied(other) || !place || Math.abs(place - at) <= NEIGHBOURS),
  );
  const lately = discourse.placements.slice(-6);
  // One event often anchors a whole stretch of a story.
  const standing = lately
    .flatMap(([source]) => discourse.mention(source) ?? [])
    .filter((other) => isAnchor(other) && other.sentence < event.sentence);
  const far = [
    ...new Set([...earlier.slice(-EARLIER_EVENTS), ...mains.slice(0, 2), ...processes.slice(0, 1), ...standing]),
  ];
  const rankIn = (list: readonly Mention[], other: Mention): number => Math.min(2, list.indexOf(other));
  const referents = event.arguments.map((each) => discourse.referentOf(each));
  const order = orderOf(event, discourse);
  const marks = event.branches
    .filter((branch) => /^:(?:mod|temporal|mode|polarity|frequency) /.test(branch))
    .slice(0, 3);

  /** `place` is coarse, and is joined with much. Each of `details` says more exactly where the anchor stands. */
  const choices = (source: string, place: string, details: string[], other?: Mention): [Candidate, string[]][] => {
    const ofAnchor = [
      ...details,
      `${place} order ${order}`,
      `${place} role ${event.role}`,
      `${place} quoted ${!!event.speech} ${!!other?.speech}`,
      `${place} aspects ${event.aspect === 'state'} ${other?.aspect}`,
      `${place} used ${Math.min(2, lately.filter(([anchor]) => anchor === source).length)}`,
      `${place} shared ${other?.arguments.some((each) => referents.includes(discourse.referentOf(each)))}`,
      `${place} tied ${discourse.chainOf(event).placed.has(discourse.referentOf(source))}`,
    ];
    const ofRole = [
      place,
      details[0]!,
      `${place} ${event.aspect}`,
      `aspects ${event.aspect} ${other?.aspect}`,
      `${place} ${event.role}`,
      `${place} of ${event.concept}`,
      `${place} last ${lately.findLast(([anchor]) => KEYWORDS.includes(anchor) === !other)?.[1]}`,
      ...(other ? [`${place} on ${other.concept}`] : []),
      ...[...marks, ...event.glosses].map((mark) => `${!other} ${mark}`),
    ].map((feature) => withEachRole.memo(feature));
    return ROLES.map((role, at) => {
      const features = ofAnchor.concat(ofRole.map((names) => names[at]!));
      if (event.stated.some((each) => each.anchor === source && each.role === role)) features.push('stated');
      return [{ source, role }, features];
    });
  };

  return [
    ...KEYWORDS.flatMap((keyword) => choices(keyword, keyword, [`${keyword} opening ${!earlier.length && !at}`])),
    ...current
      .filter(({ kind }) => kind === 'time')
      .slice(0, NEIGHBOURS)
      .flatMap((time) =>
        choices(
          time.variable,
          'time',
          [`time own ${time.parent === event.variable} ${time.parent === event.parent}`],
          time,
        ),
      ),
    ...near.flatMap((other) => {
      const steps = Math.max(-2, Math.min(3, at - events.indexOf(other)));
      const isAbove = other.variable === event.parent || other.variable === event.speech?.verb;
      const place = isAbove
        ? 'above'
        : other.parent === event.variable
          ? 'below'
          : other.parent === event.parent
            ? 'beside'
            : 'near';
      const details = [
        `${place} steps ${steps}`,
        `${place} under ${other.role}`,
        `${place} first ${other === events[0]}`,
      ];
      return choices(other.variable, place, details, other);
    }),
    ...far.flatMap((other) => {
      const details = [
        `earlier main ${rankIn(mains, other)}`,
        `earlier event ${Math.min(3, earlier.length - 1 - earlier.indexOf(other))}`,
        `earlier process ${rankIn(processes, other)}`,
        `earlier sentence ${Math.min(SENTENCES_BACK, event.sentence - other.sentence)}`,
        `earlier same ${discourse.chainOf(other) === discourse.chainOf(event)} ${other.concept === event.concept}`,
      ];
      return choices(other.variable, 'earlier', details, other);
    }),
  ];
}

/** Whether it is the first of its kind in the sentence, and whether it stands at the top. */
function orderOf(mention: Mention, { current }: Discourse): string {
  return `${current.find(({ kind }) => kind === mention.kind) === mention} ${!mention.parent}`;
}

/** A bare `event` stands for one that was told of before. */
function isAnchor({ kind, concept }: Mention): boolean {
  return kind === 'event' || concept === 'event';
}
