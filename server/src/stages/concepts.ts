import { choiceOf } from '../graph/draft';
import { linksFrom } from '../graph/neighbours';
import { edgeOf, isRoleset } from '../graph/nodes';
import { argumentsInUmr, numberingOf } from '../graph/numbering';
import type { Node } from '../graph/sentence';
import { renumberArguments } from '../rewrite/arguments';
import { renameConcept } from '../rewrite/branches';
import { CONCEPTS, ROLESETS } from '../schema/concepts';
import { asMap } from '../text/tables';
import type { Conversion } from './conversion';
import { RULES } from './rules';
import { allAtOnce, type Stage } from './stage';

interface Mapping {
  readonly concept: string;
  readonly roles: ReadonlyMap<string, string>;
}

const ENGLISH_ROLESETS = asMap(RULES.rolesets);

const renameClearConcepts = allAtOnce({
  id: 'Concepts',
  title: 'Change AMR concepts to UMR’s',
  applies: (node, conversion) => mappingOf(node, conversion) !== undefined,
  convert(node, conversion) {
    const { concept, roles } = mappingOf(node, conversion)!;
    return [renameConcept(node, concept), ...renumberArguments(node, roles)];
  },
});

/** Reifications, entity types, `amr-unknown`, and English rolesets that stand in for abstract ones. */
export const renameConcepts: Stage = {
  ...renameClearConcepts,
  run(conversion) {
    renameClearConcepts.run(conversion);
    for (const { variable, concept } of conversion.nodes) {
      const becomes = ROLESETS.get(concept)?.becomes;
      const reason = 'its arguments may be numbered as in AMR or as in UMR';
      if (becomes && !conversion.proposals.some((each) => each.variable === variable && each.reason === reason))
        conversion.propose({ variable }, choiceOf([concept, becomes], { reason }));
    }
  },
};

function mappingOf(node: Node, conversion: Conversion): Mapping | undefined {
  const concept = ROLESETS.get(node.concept)?.becomes;
  if (concept) {
    const numbering = numberingOf(node, conversion.sentence.dialect);
    return numbering && { concept, roles: numbering === 'amr' ? argumentsInUmr(node.concept, concept) : new Map() };
  }
  const entry = CONCEPTS.get(node.concept);
  if (entry?.becomes) {
    return entry.kind !== 'entity' || edgeOf(node, ':name') ? { concept: entry.becomes, roles: new Map() } : undefined;
  }
  return abstractUse(node, conversion);
}

/** Without the sentence there is no telling whether the word itself was used. */
function abstractUse(node: Node, conversion: Conversion): Mapping | undefined {
  const rule = ENGLISH_ROLESETS.get(node.concept);
  if (!rule || conversion.hasOwnWord(node, rule.ownWords)) return undefined;
  if (!conversion.words.length && !rule.isUsuallyAbstract) return undefined;
  const roles = asMap(rule.arguments ?? {});
  const places = ROLESETS.get(rule.becomes)?.arguments ?? {};
  const numbered = linksFrom(node).flatMap(({ role }) => (/^:ARG\d$/.test(role) ? [roles.get(role) ?? role] : []));
  const fits = !isRoleset(rule.becomes) || numbered.every((role) => role in places);
  return fits ? { concept: rule.becomes, roles } : undefined;
}
