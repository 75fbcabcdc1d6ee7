import { lemmaOf } from '../../graph/nodes';
import { clauseOf, type Clause, type Mention } from './clause';
import { aspectBySteps, isEventBySteps, strengthBySteps, verbClassOf } from './steps';

/** What conversion adds, or what only some annotators write. Training graphs have these, and would give the answer away. */
const UNSEEN_ROLES = /^:(?:aspect|modal-|refer-|quote|wiki|polarity|mode)/;

/** The names of the features that hold. The answers of the guidelines' steps are among them. */
export function featuresOf(mention: Mention, classes: readonly string[] = []): string[] {
  const clause = clauseOf(mention);
  const { form, lemma } = clause;
  const verbClass = verbClassOf(mention, clause);
  const role = mention.role?.replace(/\d+/, '') ?? 'top';
  const roles = (mention.roles ?? []).filter((each) => !UNSEEN_ROLES.test(each));
  const features = [
    'bias',
    `step-event=${isEventBySteps(mention, clause)}`,
    `step-aspect=${aspectBySteps(mention, clause)}`,
    `step-strength=${strengthBySteps(mention, clause)}`,
    `step-aspect+form=${aspectBySteps(mention, clause)} ${form}`,
    `concept=${mention.concept}`,
    `lemma=${lemma}`,

    `class=${verbClass}`,
    `form=${form}`,
    `form+class=${form} ${verbClass}`,
    `form+role=${form} ${role}`,
    `role=${role}`,
    `exact-role=${mention.role}`,
    `governor=${lemmaOf(mention.governor ?? '')}`,
    `mode=${mention.mode}`,
    `negated=${mention.isNegated ?? false}`,
    `arguments=${Math.min(2, roles.filter((each) => /^:ARG\d$/.test(each)).length)}`,
    ...roles.map((each) => `has=${each}`),
    ...classes.map((each) => `frame=${each}`),
    ...wordFeatures(mention, clause),
  ];
  return [...new Set(features)];
}

function wordFeatures({ tree, word }: Mention, { form, tense, auxiliaries, adverbs, markers }: Clause): string[] {
  if (!tree || !word) return [];
  const subject = tree.child(word, 'nsubj');
  const object = tree.child(word, 'obj');
  return [
    `tag=${word.xpos}`,
    `relation=${word.relation}`,
    `form+tense=${form} ${tense}`,
    `form+relation=${form} ${word.relation}`,
    `ending=${word.upos} ${word.form.toLowerCase().slice(-3)}`,
    `subject=${subject?.entity ?? subject?.xpos}`,
    `object=${object?.xpos}`,
    ...(word.entity ? [`entity=${word.entity}`] : []),
    ...auxiliaries.map((each) => `auxiliary=${each}`),
    ...adverbs.map((each) => `adverb=${each}`),
    ...markers.map((each) => `marker=${each}`),
    ...tree.children(word).map((child) => `dependent=${child.relation}`),
  ];
}
