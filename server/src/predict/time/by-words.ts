import { isRoleset } from '../../graph/nodes';
import { DOCUMENT_TIME } from '../../graph/relations';
import type { Inference } from '../../language/inference';
import type { Word } from '../../language/word';
import type { Candidate, Discourse } from '../discourse/discourse';
import type { Mention } from '../discourse/mentions';
import { answer, type Question } from '../discourse/network';
import type { Parsed } from '../discourse/parsed';
import { governorOf } from '../modality/governor';
import { AnchorFinder, NETWORK_RELATIONS, type Moment } from './anchors';
import { datelineOf } from './dates';

/** Where an event may be placed: against a time, and against another event. */
export interface Anchors {
  readonly time: readonly Candidate[];
  readonly event: readonly Candidate[];
  readonly isFuture: boolean;
}

/** The adverbs that name a time. Others, such as "already" and "then", only say how events are ordered. */
const DEICTIC = /^(?:now|today|yesterday|tomorrow|tonight|recently|recent|currently|before|after|ago)$/;

/** Time in English: the network places words, and this carries its answers over to the nodes that they express. */
export class WordTime {
  private readonly finder = new AnchorFinder();
  private readonly variables = new WeakMap<Moment, string>();
  private current = new Map<string, Anchors>();
  private times = new Set<Mention>();

  async read({ sentence, analysis, grammar }: Parsed, discourse: Discourse, inference: Inference): Promise<void> {
    const words = new Map<Word, Mention>();
    this.times = new Set();
    for (const mention of discourse.current.filter(({ kind }) => kind !== 'entity')) {
      const node = sentence.variables.get(mention.variable)!;
      const parts = [node, ...node.edges.flatMap(({ target }) => target ?? [])];
      const word =
        mention.kind === 'event' ? grammar.predicateOf(node) : parts.map((each) => grammar.wordOf(each)).find(Boolean);
      if (mention.kind === 'time') {
        const isTime =
          /^date-/.test(node.concept) ||
          DEICTIC.test(node.concept) ||
          (/NOUN|PROPN|NUM/.test(word?.upos ?? '') && !isRoleset(node.concept));
        if (isTime) this.times.add(mention);
        if (!isTime || mention === datelineOf(discourse)) continue;
      }
      if (word && !words.has(word)) words.set(word, mention);
    }
    const wordsOf = (kind: string): Word[] => [...words.keys()].filter((word) => words.get(word)!.kind === kind);
    const { moments, placings } = this.finder.read(analysis, wordsOf('event'), wordsOf('time'));
    for (const moment of moments) this.variables.set(moment, words.get(moment.word)!.variable);

    const answers = await answer(
      inference,
      'time',
      placings.flatMap(({ time, event }) => [time, event]),
    );
    this.current = new Map(
      placings.map(({ time, event }, at) => {
        const variable = this.variables.get(time.token)!;
        const governor = governorOf(sentence.variables.get(variable)!, grammar)?.node.variable;
        const anchors = {
          time: this.candidatesOf(time, answers[2 * at]!),
          event: preferring(governor, this.candidatesOf(event, answers[2 * at + 1]!)),
          isFuture: sideOf(time.token) === 1,
        };
        return [variable, anchors];
      }),
    );
  }

  /** Whether a mention of the current sentence names a time. */
  isTime(mention: Mention | undefined): boolean {
    return mention !== undefined && this.times.has(mention);
  }

  /** Nothing for an event of the current sentence that has no word. */
  anchorsOf({ variable }: Mention): Anchors | undefined {
    return this.current.get(variable);
  }

  private candidatesOf({ token, pairings }: Question<Moment>, shares: readonly number[][]): Candidate[] {
    const all = pairings.slice(1).flatMap(({ other }, at) => {
      const source = other === token ? DOCUMENT_TIME : this.variables.get(other)!;
      return NETWORK_RELATIONS.map((role, label) => ({ source, role, probability: shares[at + 1]![label]!, other }));
    });
    const possible = all.filter(({ role, other }) => fitsTense(token, role, other === token ? undefined : other));
    const scale = totalOf(all) / totalOf(possible);
    return possible.map(({ source, role, probability }) => ({ source, role, probability: probability * scale }));
  }
}

/** The network has seen little of the future, and must not go against the tense. No anchor means the document's date. */
function fitsTense(event: Moment, role: string, anchor: Moment | undefined): boolean {
  if (anchor?.isTime) return true;
  const [own, its] = [sideOf(event), anchor ? sideOf(anchor) : 0];
  if (own !== undefined && its !== undefined && own !== its)
    return own > its ? role === ':after' : role === ':before' || (role === ':overlap' && !anchor);
  // What somebody wants to do, or said that they would do, does not lie behind them.
  const isProspect = (event.form === 'VB' && event.marker === 'to') || event.form === 'would' || own === 1;
  return !(
    isProspect &&
    role === ':before' &&
    anchor?.sentence === event.sentence &&
    anchor.word.index === event.word.head
  );
}

/** 1 for the future tense, and -1 for the past. */
function sideOf({ form }: Moment): number | undefined {
  return /^(?:will|shall)/.test(form) ? 1 : /^VBD/.test(form) ? -1 : undefined;
}

function totalOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { probability = 0 }) => sum + probability, 0);
}

/** A complement is placed against its predicate, by section 4-2-2-1-1 of the guidelines. The network says how. */
function preferring(governor: string | undefined, candidates: Candidate[]): Candidate[] {
  const own = candidates.filter(({ source }) => source === governor);
  const total = totalOf(own);
  return total ? own.map((each) => ({ ...each, probability: each.probability! / total })) : candidates;
}
