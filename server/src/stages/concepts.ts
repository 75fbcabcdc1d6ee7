import { edgeOf, isRoleset } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { linksFrom } from '../graph/neighbours';
import { renumberArguments } from '../rewrite/arguments';
import { renameConcept } from '../rewrite/branches';
import { CONCEPTS, ROLESETS } from '../schema/concepts';
import type { Conversion } from './conversion';
import { asMap, RULES } from './rules';
import { allAtOnce } from './stage';

interface Mapping {
  readonly concept: string;
  readonly roles: ReadonlyMap<string, string>;
}

const ENGLISH_ROLESETS = asMap(RULES.rolesets);

/** Reifications, entity types, `amr-unknown`, and English rolesets that stand in for abstract ones. */
export const renameConcepts = allAtOnce({
  id: 'Concepts',
  title: 'Change AMR concepts to UMR’s',
  applies: (node, conversion) => mappingOf(node, conversion) !== undefined,
  convert(node, conversion) {
    const { concept, roles } = mappingOf(node, conversion)!;
    return [renameConcept(node, concept), ...renumberArguments(node, roles)];
  },
});

function mappingOf(node: Node, conversion: Conversion): Mapping | undefined {
  const roleset = ROLESETS.get(node.concept);
  if (roleset?.becomes) {
    // The two list their arguments in the same order, though not always from the same number.
    const renumbered = Object.keys(ROLESETS.get(roleset.becomes)?.arguments ?? {});
    const roles = new Map(Object.keys(roleset.arguments).map((role, at) => [role, renumbered[at] ?? role]));
    return { concept: roleset.becomes, roles };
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
