import { attributeOf, isRole } from '../graph/attributes';
import { choiceOf, type Choice } from '../graph/draft';
import { wholesOf } from '../graph/neighbours';
import { isRoleset } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { EVEN_ODDS, judgeEvent } from '../predict/aspect/judge';
import { mentionOf } from '../predict/aspect/mention';
import { mayBeEvent } from '../predict/aspect/steps';
import { modalityOf, type Modality } from '../predict/modality/stance';
import { NOT_AN_EVENT, SURE } from '../proposals/proposal';
import { addBranches } from '../rewrite/branches';
import type { NewBranch } from '../syntax/print';
import type { Conversion } from './conversion';
import { usedToOf } from './former-habits';
import type { Stage } from './stage';

const HABIT = choiceOf(['habitual', 'state'], { needsReview: false });

export const annotateEvents: Stage = {
  id: 'Events',
  title: 'Add aspect and modal strength',
  isAdding: true,
  applies: (node, conversion) =>
    !conversion.isForeign && isSurelyEvent(node, conversion) && isIncomplete(node, conversion.sentence),
  wantsModels: (node) => mayBeEvent(node.concept),

  run(conversion) {
    const { sentence, insight, grammar } = conversion;
    if (conversion.isForeign) return;
    // Where events have been annotated, a doubtful one that has no aspect may have been turned down already.
    const isBegun = conversion.source.nodes.some((node) => attributeOf(node, ':aspect'));
    const edits = conversion.nodes.flatMap((node) => {
      if (!mayBeEvent(node.concept) || !isIncomplete(node, sentence)) return [];
      const { event, aspect } = judgeEvent(mentionOf(node, grammar.tree, grammar.wordOf(node)), insight.aspectModel);
      const isSure = event >= SURE || isSurelyEvent(node, conversion);
      if (!isSure && (isBegun || event < EVEN_ODDS)) return [];
      const modality = hasModality(node, sentence) ? {} : modalityOf(node, grammar);
      // What is denied or only wished for needs its modality, or it would be read as a fact.
      const aspects = isSure || isUnreal(modality) ? { options: aspect } : withChanceOfNone(aspect, event);
      if (!aspects) return [];

      const branches: NewBranch[] = [];
      if (!attributeOf(node, ':aspect')) {
        const choice = usedToOf(node, conversion) === undefined ? aspects : HABIT;
        branches.push([':aspect', conversion.propose({ variable: node.variable, attribute: ':aspect' }, choice)]);
      }
      branches.push(...modalBranches(node, modality, conversion));
      return [addBranches(sentence, node, branches)];
    });
    conversion.apply(edits);
  },
};

export function modalBranches(
  { variable }: Node,
  { strength, predicate }: Modality,
  conversion: Conversion,
): NewBranch[] {
  const attribute = ':modal-strength';
  const branches: NewBranch[] = strength ? [[attribute, conversion.propose({ variable, attribute }, strength)]] : [];
  const isThere = predicate && conversion.sentence.variables.has(predicate.variable);
  return isThere ? [...branches, [':modal-predicate', predicate.variable]] : branches;
}

function isUnreal({ strength }: Modality): boolean {
  return strength?.options[0]!.value !== 'full-affirmative';
}

/** Nothing if "no event" is likelier than every aspect, so that the graph never has the unlikely option. */
function withChanceOfNone(aspects: Choice['options'], event: number): Choice | undefined {
  const [best, ...others] = aspects.map(({ value, probability }) => ({
    value,
    probability: probability && probability * event,
  }));
  const none = { value: NOT_AN_EVENT, probability: 1 - event };
  return (best!.probability ?? 1) < none.probability ? undefined : { options: [best!, none, ...others] };
}

/** A main predicate, a node with one of the attributes of an event, or one that the annotator asks about. */
function isSurelyEvent(node: Node, { options }: Conversion): boolean {
  if (!mayBeEvent(node.concept)) return false;
  const marks = [':aspect', ':modal-strength', ':modal-predicate'];
  if (options.only !== undefined || marks.some((role) => attributeOf(node, role))) return true;
  if (wholesOf(node).some((whole) => attributeOf(whole, ':quote'))) return true;
  const isMain = !wholesOf(node).at(-1)!.parent;
  return isMain && isRoleset(node.concept) && node.edges.some(({ role }) => /^:(?:ARG\d|polarity|mode)$/.test(role));
}

function isIncomplete(node: Node, sentence: Sentence): boolean {
  return !attributeOf(node, ':aspect') || !hasModality(node, sentence);
}

/** The document graph is the other place for an event's modal strength. */
function hasModality(node: Node, { relations }: Sentence): boolean {
  if (attributeOf(node, ':modal-strength') ?? attributeOf(node, ':modal-predicate')) return true;
  return relations.some(({ group, target }) => isRole(group.role.text, ':modal') && target === node.variable);
}
