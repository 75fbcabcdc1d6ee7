import type { Node } from '../graph/sentence';
import { removeAlignments } from '../rewrite/alignment';
import { cutBranch, renameConcept } from '../rewrite/branches';
import { own } from '../text/tables';
import { addWordless } from './additions';
import type { Conversion } from './conversion';
import { oneByOne } from './stage';

/** "A doctor" is a person who has that role, and "a governor" one who governs. The person keeps the word. */
export const describeRoleNouns = oneByOne({
  id: 'RoleNouns',
  title: 'Change a role noun to a person who has the role',
  isAdding: true,
  wantsModels: () => true,
  applies: (node, conversion) => descriptionOf(node, conversion) !== undefined,
  convert(node, conversion) {
    const [role, concept, title] = descriptionOf(node, conversion)!;
    const holder = node.parent?.role === ':mod' ? node.parent.source : node;
    if (holder === node) conversion.apply([renameConcept(node, 'person')]);
    else {
      conversion.align(holder, conversion.positionsOf(node));
      conversion.apply([
        cutBranch(conversion.sentence, node.parent!),
        ...removeAlignments(conversion.sentence, new Set([node.variable])),
      ]);
    }
    const predicate = addWordless(conversion, holder, role, concept);
    if (title) addWordless(conversion, predicate, ':ARG3', title);
  },
});

function descriptionOf(
  node: Node,
  conversion: Conversion,
): [role: string, concept: string, title?: string] | undefined {
  const { lexicon } = conversion.insight;
  if (!lexicon || conversion.source.dialect !== 'amr') return undefined;
  const [holder, role, roleset] = own(lexicon.verbalisations, node.concept)?.split(' ') ?? [];
  const isDoer = holder === 'person' && role === ':ARG0-of';
  if (!isDoer && !lexicon.professions.includes(node.concept)) return undefined;
  const word = conversion.grammar.wordOf(node);
  if (word?.entity !== 'person' || node.edges.some((edge) => edge.role === ':name')) return undefined;
  if (node.parent?.role === ':mod' && !isLoneModifier(node, conversion)) return undefined;
  if (isDoer) return [role, roleset!];
  const isTitle =
    /^have-(?:org-|rel-)?role-9\d$/.test(node.parent?.source.concept ?? '') && node.parent!.role === ':ARG3';
  return isTitle ? undefined : [':ARG1-of', 'have-role-91', node.concept];
}

/** AMR may write "an official" as `(person :mod official)`. */
function isLoneModifier(node: Node, conversion: Conversion): boolean {
  const { source } = node.parent!;
  if (source.concept !== 'person' || node.edges.length || node.references.length) return false;
  return !conversion.positionsOf(source).length && !conversion.isLinked(node);
}
