import { edgeOf } from './nodes';
import type { Node, Sentence } from './sentence';
import { linksAround, type Triple } from './triples';

const AUTHOR = 'author';
const CONDITIONAL = 'have-condition-91';
const SPEAKER_ROLES = [':ARG0', ':actor', ':experiencer'];

/** The document-level modal relations that the sentence's own attributes imply, as part 4-3 of the guidelines has them. */
export function modalTriples(sentence: Sentence): Triple[] {
  const triples = sentence.nodes.flatMap((node): Triple[] => {
    const predicate = tailOf(node, ':modal-predicate');
    const strength = edgeOf(node, ':modal-strength')?.value;
    if (!strength) return predicate ? [[predicate.variable, ':unspecified', node.variable]] : [];
    // The keyword of the same name stands for a conditional in the document graph.
    if (node.concept === CONDITIONAL) return [];
    const { conceiver, chain } = conceiverOf(node, []);
    if (
      !linksAround(node).some(
        ({ head, role }) => role === ':condition' || (head !== node && head.concept === CONDITIONAL),
      )
    ) {
      return [...chain, [conceiver, `:${strength}`, node.variable]];
    }
    return [...chain, [conceiver, ':neutral-affirmative', CONDITIONAL], [CONDITIONAL, `:${strength}`, node.variable]];
  });
  return triples.length ? [['root', ':modal', AUTHOR], ...triples] : [];
}

/** Whose view of the event is given, and the relations that lead from the author to them. */
function conceiverOf(event: Node, visited: readonly Node[]): { conceiver: string; chain: Triple[] } {
  const speech = tailOf(event, ':quote');
  if (!speech || visited.includes(speech)) return { conceiver: AUTHOR, chain: [] };
  const speaker = SPEAKER_ROLES.map((role) => tailOf(speech, role)).find(Boolean)?.variable ?? 'null-conceiver';
  const outer = conceiverOf(speech, [...visited, speech]);
  if (outer.conceiver === speaker) return outer;
  const strength = edgeOf(speech, ':modal-strength')?.value ?? 'full-affirmative';
  return { conceiver: speaker, chain: [...outer.chain, [outer.conceiver, `:${strength}`, speaker]] };
}

function tailOf(node: Node, role: string): Node | undefined {
  return linksAround(node).find((link) => link.head === node && link.role === role)?.tail;
}
