import { COMPLEMENT } from '../../graph/modality';
import { argumentOf, wholesOf } from '../../graph/neighbours';
import { isRoleset, lemmaOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { linksAround, type Link } from '../../graph/triples';
import type { Modal, PredicateClass } from '../../language/english/lexicon-schema';
import { isSpeechVerb, MODALITY, MODALS, predicateClassOf } from '../../language/english/modality';
import { hasRelation } from '../../language/tree';
import type { Word } from '../../language/word';
import type { Grammar } from '../grammar';

/** The predicate that has an event as its complement, and what it does to it. */
export type Governor = { readonly node: Node } & (
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'speech' | 'carrier' }
  /** An unlisted predicate with a clause as its complement has no class, and is not taken to assert it. */
  | { readonly kind: 'predicate'; readonly class?: PredicateClass | undefined }
);

export function governorOf(event: Node, grammar: Grammar): Governor | undefined {
  const links = wholesOf(event).flatMap((whole) => linksAround(whole).filter(({ tail }) => tail === whole));
  const governors = links.flatMap((link) => (link.head === event ? [] : (through(link, event, grammar) ?? [])));
  return governors.find(({ kind }) => kind === 'modal') ?? governors[0];
}

function through({ head: node, role, edge }: Link, event: Node, grammar: Grammar): Governor | undefined {
  const modal = MODALS.get(node.concept);
  if (modal) return modal.event === role ? { node, kind: 'modal', modal } : undefined;
  const [word, own] = [grammar.predicateOf(event), grammar.wordOf(node)];
  const opener = grammar.openerOf(word);
  const isGerund = word !== undefined && grammar.tree?.clauseKind(word) === 'ing';
  const lemma = lemmaOf(predicativeOf(node, event).concept);
  const listed = [...(isGerund ? ['*'] : []), lemma, own?.lemma.toLowerCase() ?? '']
    .map((each) => predicateClassOf(each, opener))
    .find(Boolean);
  const isContent = word?.relation === 'acl' && opener === 'that' && edge === event.parent;
  if (!COMPLEMENT.test(role) && !isContent && !(listed && isComplementInTree(word, own, opener))) return undefined;

  // "The attack failed" is about an attack that was made.
  const isSubject =
    word?.relation === 'nsubj' && word.head === own?.index && (own.upos === 'VERB' || listed?.isEntailed);
  if (isSubject || (edge.source !== node && own?.upos === 'ADV')) return undefined;
  // "The planned attack" and "the trip that she wanted" may well have come about.
  const isRelativeHead = edge.source !== node && own && hasRelation(own, 'acl', 'amod');

  const isClause = word ? word.upos !== 'NOUN' || opener === 'that' : true;
  if (isSpeechVerb(lemma) && isClause && (opener === 'that' || !listed)) {
    // "Told him to go" reports no words, but the "to" of "said that he is going to go" is not the verb's.
    return opener === 'to' && (!own || word?.head === own.index)
      ? { node, kind: 'predicate' }
      : { node, kind: 'speech' };
  }
  if (listed) return isRelativeHead && !listed.isEntailed ? undefined : { node, kind: 'predicate', class: listed };
  if (MODALITY.factives.includes(lemma) || /-9\d$/.test(node.concept) || !isClause || isRelativeHead) return undefined;
  // In "paint it green" the door is no more surely green than it is painted.
  const isResult = word?.upos === 'ADJ' && word.relation === 'xcomp' && !opener;
  if (isResult || MODALITY.carriers.includes(lemma)) return { node, kind: 'carrier' };
  const isComplementClause = word && hasRelation(word, 'xcomp', 'ccomp', 'acl') && /^(?:to|that)$/.test(opener ?? '');
  return isComplementClause && (isRoleset(node.concept) || role === ':topic') ? { node, kind: 'predicate' } : undefined;
}

/** What "is false" or "is a myth" says of the event. Any other node speaks for itself. */
function predicativeOf(node: Node, event: Node): Node {
  if (!/^(?:have-mod|have-role|identity)-91$/.test(node.concept)) return node;
  const said = argumentOf(node, ':ARG3') ?? argumentOf(node, ':ARG2');
  return said && said !== event ? said : node;
}

/** The graph may have "escaped being caught" or "inability to agree" under a looser role than an argument's. */
function isComplementInTree(word: Word | undefined, head: Word | undefined, opener = ''): boolean {
  if (!word || word.head !== head?.index || word.upos === 'NOUN' || word.index < head.index) return false;
  if (word.relation === 'xcomp' && !opener) return true;
  if (opener === 'ing') return word.index - head.index <= 2;
  return /^(?:from|against|of|out of)$/.test(opener) || (head.upos !== 'VERB' && /^(?:to|that)$/.test(opener));
}
