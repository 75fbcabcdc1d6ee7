import type { Node } from '../graph/sentence';
import { linksAround } from '../graph/triples';
import type { Option } from '../proposals/doubt';
import { listAsUnaligned } from '../rewrite/alignment';
import { addBranches, renameConcept } from '../rewrite/branches';
import { variableMaker } from '../rewrite/variables';
import { isAnimate } from '../predict/split-roles/animacy/lexicon';
import { inferEntities } from '../predict/split-roles/rank';
import type { NewBranch } from '../syntax/print';
import { attributeOf } from '../graph/attributes';
import type { Conversion } from './conversion';
import { PRONOUNS } from './rules';
import type { Pronoun } from './rules-schema';
import type { Stage } from './stage';

const PLURAL_YOU = /\b(?:yourselves|you (?:all|guys|both|two|people)|(?:all|both|each) of you)\b/;
/** How likely "they" is to be people, by the animacy model and by whether it acts. */
const PEOPLE = { animate: 0.9, unknown: 0.6, inanimate: 0.45 };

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
    const edits = nodes.flatMap((node) => {
      const pronoun = PRONOUNS.get(node.concept)!;
      const concept = conversion.decide({ variable: node.variable }, conceptsFor(node, pronoun, conversion));
      const branches = attributesOf(pronoun, conversion).filter(([role]) => !attributeOf(node, role));
      if (pronoun.modifier) {
        const { role, concept: word } = pronoun.modifier;
        added.push(fresh(word));
        branches.unshift([role, { variable: added.at(-1)!, concept: word }]);
      }
      return [renameConcept(node, concept), addBranches(sentence, node, branches)];
    });
    conversion.apply([...edits, ...listAsUnaligned(sentence, added)]);
  },
};

/** In another language's UMR, `i` and `we` are other words. */
function isPronoun(node: Node, conversion: Conversion): boolean {
  return PRONOUNS.has(node.concept) && (conversion.sentence.dialect === 'amr' || !conversion.isForeign);
}

function isAmbiguous(node: Node): boolean {
  return PRONOUNS.get(node.concept)?.otherwise !== undefined;
}

function conceptsFor(node: Node, { concept, otherwise }: Pronoun, { insight }: Conversion): Option[] {
  if (!otherwise) return [{ value: concept, probability: 1 }];
  const isAgent = linksAround(node).some(({ role, tail }) => role === ':ARG0' && tail === node);
  const seemsAnimate = insight.animacy?.get(node.variable);
  const probability =
    (seemsAnimate ?? isAgent) ? PEOPLE.animate : seemsAnimate === false && !isAgent ? PEOPLE.inanimate : PEOPLE.unknown;
  const options = [
    { value: concept, probability },
    { value: otherwise, probability: 1 - probability },
  ];
  return options.sort((a, b) => b.probability - a.probability);
}

function attributesOf({ person, number }: Pronoun, { plainWords }: Conversion): NewBranch[] {
  const isPluralYou = person === '2nd' && PLURAL_YOU.test(plainWords.join(' '));
  return [
    [':refer-person', person],
    [':refer-number', isPluralYou ? 'plural' : number],
  ];
}
