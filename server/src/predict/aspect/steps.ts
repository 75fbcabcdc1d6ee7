import table from '../../../../rules/aspect.json';
import { isRoleset, lemmaOf } from '../../graph/nodes';
import { isNeverEvent } from '../../schema/concepts';
import { wordnetNoun } from '../split-roles/animacy/lexicon';
import type { AspectRules } from './aspect-schema';
import type { Clause } from './clause';
import type { Mention } from './mention';

const RULES: AspectRules = table;
const ABSTRACT = /-9\d$/;
const MODIFYING = /^:(?:mod|manner|degree|quant|direction|.*-of)$/;
/** WordNet's classes of the nouns that can be events although AMR gives them no roleset, as "earthquake" can. */
const EVENT_NOUNS = /^(?:act|event|phenomenon|process)$/;

/** Only these are ever asked about. */
export function mayBeEvent(concept: string): boolean {
  return !isNeverEvent(concept) && (isRoleset(concept) || EVENT_NOUNS.test(wordnetNoun(concept) ?? ''));
}

export function verbClassOf({ concept }: Mention, { lemma }: Clause): 'abstract' | 'state' | 'activity' | 'other' {
  if (ABSTRACT.test(concept)) return concept === 'say-91' ? 'other' : 'abstract';
  if (lemma !== lemmaOf(concept)) return 'other';
  return RULES.states.includes(lemma) ? 'state' : RULES.activities.includes(lemma) ? 'activity' : 'other';
}

/** Part 3-1-1 of the guidelines: a process is an event however it is packaged, and a state only as a predicate. */
export function isEventBySteps(mention: Mention, clause: Clause): boolean {
  const isModifier = MODIFYING.test(mention.role ?? '');
  if (clause.form === 'other' && !ABSTRACT.test(mention.concept)) return false;
  if (['unparsed', 'wordless', 'adjective', 'other'].includes(clause.form)) return !isModifier;
  return clause.form !== 'noun' || !isModifier || !isRoleset(mention.concept);
}

/** The decision steps of part 3-3-1, in their order. */
export function aspectBySteps(mention: Mention, clause: Clause): string {
  const { form, auxiliaries, adverbs } = clause;
  const verbClass = verbClassOf(mention, clause);
  const governor = lemmaOf(mention.governor ?? '');
  if (verbClass === 'abstract') return 'state';
  if (form === 'noun') return verbClass === 'state' ? 'state' : 'process';
  if (adverbs.some((adverb) => RULES.habitualAdverbs.includes(adverb))) return 'habitual';
  if (verbClass === 'state' || ['predicative', 'adjective', 'participle', 'other'].includes(form)) return 'state';
  if (auxiliaries.includes('can') || auxiliaries.includes('could')) return 'state';
  if (RULES.stops.includes(governor)) return 'endeavor';
  if (form === 'progressive' || form === 'ing' || RULES.phases.includes(governor)) return 'activity';
  if (verbClass === 'activity')
    return mention.roles?.includes(':duration') || form === 'past' || form === 'present' ? 'endeavor' : 'activity';
  return 'performance';
}
