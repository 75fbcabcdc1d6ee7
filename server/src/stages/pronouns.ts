import { attributeOf, isNegated } from '../graph/attributes';
import { choiceOf, type Choice } from '../graph/draft';
import type { Node } from '../graph/sentence';
import { linksAround } from '../graph/triples';
import type { Pronoun } from '../language/english/lexicon-schema';
import { PRONOUNS } from '../language/english/words';
import { isAnimate } from '../predict/split-roles/animacy/lexicon';
import { inferEntities } from '../predict/split-roles/rank';
import { listAsUnaligned } from '../rewrite/alignment';
import { addBranches, cutBranch, renameConcept } from '../rewrite/branches';
import { variableMaker } from '../rewrite/variables';
import type { NewBranch } from '../syntax/print';
import type { TextEdit } from '../text/edits';
import type { Conversion } from './conversion';
import type { Stage } from './stage';

const PLURAL_YOU = /\b(?:yourselves|you (?:all|guys|both|two|people)|(?:all|both|each) of you)\b/;

export const convertPronouns: Stage = {
  id: 'Pronouns',
  title: 'Change pronouns to person or thing',
  applies: isPronoun,
  wantsModels: isAmbiguous,

  async prepare(conversion) {
    const { sentence, insight } = conversion;
    const nodes = conversion.nodes.filter(isAmbiguous);
    if (!nodes.length || !insight.inference) return;
    const entities = await inferEntities(sentence, nodes, insight.inference);
    const animacy = new Map(nodes.map(({ variable }, at) => [variable, isAnimate(entities[at]!.class)]));
    conversion.insight = { ...insight, animacy };
  },

  run(conversion) {
    const { sentence } = conversion;
    const nodes = conversion.nodes.filter((node) => isPronoun(node, conversion));
    if (!nodes.length) return;
    const fresh = variableMaker(sentence);
    const added: string[] = [];
    const cuts: TextEdit[] = [];
    const edits = nodes.flatMap((node) => {
      const pronoun = PRONOUNS.get(node.concept)!;
      const concept = conversion.propose({ variable: node.variable }, conceptsFor(node, pronoun, conversion));
      const branches = attributesOf(pronoun, conversion).filter(([role]) => !attributeOf(node, role));
      if (pronoun.modifier) {
        const { role, concept: word } = pronoun.modifier;
        added.push(fresh(word));
        // "Not everyone" denies the "every".
        const denial = word === 'every' && isNegated(node) ? attributeOf(node, ':polarity') : undefined;
        if (denial) cuts.push(cutBranch(sentence, denial));
        branches.unshift([role, { variable: added.at(-1)!, concept: word, branches: denial && [[':polarity', '-']] }]);
      }
      return [renameConcept(node, concept), addBranches(sentence, node, branches)];
    });
    conversion.apply([...cuts, ...edits, ...listAsUnaligned(sentence, added)]);
  },
};

/** In another language's UMR, `i` and `we` are other words. */
function isPronoun(node: Node, conversion: Conversion): boolean {
  return PRONOUNS.has(node.concept) && (conversion.sentence.dialect === 'amr' || !conversion.isForeign);
}

function isAmbiguous(node: Node): boolean {
  return PRONOUNS.get(node.concept)?.otherwise !== undefined;
}

/** "They" are people if the animacy model says so, or else if they act. */
function conceptsFor(node: Node, { concept, otherwise }: Pronoun, { insight }: Conversion): Choice {
  if (!otherwise) return choiceOf([concept]);
  const isAgent = linksAround(node).some(({ role, tail }) => role === ':ARG0' && tail === node);
  const seemsAnimate = insight.animacy?.get(node.variable);
  if (seemsAnimate === false && !isAgent) return choiceOf([otherwise, concept]);
  return choiceOf([concept, otherwise], { needsReview: !(seemsAnimate ?? isAgent) });
}

function attributesOf({ person, number }: Pronoun, { plainWords }: Conversion): NewBranch[] {
  const isPluralYou = person === '2nd' && PLURAL_YOU.test(plainWords.join(' '));
  return [
    [':refer-person', person],
    [':refer-number', isPluralYou ? 'plural' : number],
  ];
}
