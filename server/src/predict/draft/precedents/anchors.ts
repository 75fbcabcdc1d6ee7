// A graph, seen as a dependency tree over the words that anchor its nodes. That is the form in which it is learnt.
import { lemmaOf } from '../../../graph/nodes';
import { valueOf, type Precedent, type PrecedentBranch, type PrecedentNode } from '../../../project/precedent';
import { nodeOfWord } from '../../../project/precedents';
import { bare, spellingLikeness } from '../../../project/spelling';
import { CONCEPTS } from '../../../schema/concepts';
import { numberIn, personsOf } from './glosses';

export type Kind = 'event' | 'entity' | 'name' | 'number';

/** A node without a word, around one that has a word: `thing` in `(thing :theme-of (give))`. */
export interface Wrapper {
  readonly concept: string;
  /** The role that leads inwards. */
  readonly role: string;
}

export interface Anchor {
  readonly position: number;
  readonly kind: Kind;
  /** None for a number, which is a constant. */
  readonly node: PrecedentNode | undefined;
  /** From the inside out. One that holds further anchors is `joining`. */
  readonly wrappers: (Wrapper & { readonly node: PrecedentNode; readonly isJoining: boolean })[];
  head?: Anchor;
  /** A role of the head's own node, or a `joiningLink`. */
  link?: string;
}

/** How an anchor hangs from a wrapper of its head: `and :op :op`. */
export function joiningLink({ concept, role }: Wrapper, ownRole: string): string {
  return `${concept} ${role} ${ownRole}`;
}

/** The order of the words gives operands their numbers. */
export function unnumbered(role: string): string {
  return role.startsWith(':op') || role.startsWith(':snt') ? role.replace(/\d+$/, '') : role;
}

/** In the order of their words. */
export function anchorsOf(precedent: Precedent): Anchor[] {
  const { nodes, words } = precedent;
  const anchors = new Map<number, Anchor>();
  const claimed = new Set<number>();
  const claim = (positions: readonly number[], kind: Kind, node?: PrecedentNode): Anchor | undefined => {
    if (!positions.length || positions.some((position) => claimed.has(position))) return undefined;
    for (const position of positions) claimed.add(position);
    const anchor = { position: positions[0]!, kind, node, wrappers: [] };
    anchors.set(anchor.position, anchor);
    return anchor;
  };

  const ownAnchor = (node: PrecedentNode): Anchor | undefined => {
    if (node.name) return claim(node.name.words, 'name', node);
    const likeness = (position: number): number => spellingLikeness(lemmaOf(node.concept), bare(words[position]!.form));
    const [position] = node.words
      .filter((each) => !claimed.has(each) && nodeOfWord(precedent, each) === node)
      .sort((a, b) => likeness(b) - likeness(a));
    // A participant that a gloss marks is learnt with its predicate.
    if (position === undefined || (isParticipant(node) && personsOf(words[position]!).length)) return undefined;
    return claim([position], (valueOf(node, ':aspect') ?? valueOf(node, ':modal-strength')) ? 'event' : 'entity', node);
  };
  const numberAnchor = (value: string): Anchor | undefined => {
    const position = words.findIndex((word, at) => !claimed.has(at) && numberIn(word) === value);
    return position < 0 ? undefined : claim([position], 'number');
  };

  const visit = (node: PrecedentNode): Anchor | undefined => {
    const own = ownAnchor(node);
    const inner = node.branches.flatMap((branch) => {
      const { role, target } = branch;
      const isInPlace = typeof target !== 'string' && target.parent === node && target.role === role;
      const isName = node.name !== undefined && role === ':name';
      const anchor = typeof target === 'string' ? numberAnchor(target) : isInPlace && !isName && visit(target);
      return anchor ? [{ role: unnumbered(role), anchor, branch }] : [];
    });
    const core = own ? undefined : coreOf(inner);
    const wrapper = core && { concept: node.concept, role: core.role, node, isJoining: inner.length > 1 };
    if (wrapper) core.anchor.wrappers.push(wrapper);
    const head = own ?? core?.anchor;
    for (const { role, anchor } of inner) {
      if (anchor !== head) Object.assign(anchor, { head, link: wrapper ? joiningLink(wrapper, role) : role });
    }
    return head;
  };
  visit(nodes[0]!);
  return [...anchors.values()].sort((a, b) => a.position - b.position);
}

function isParticipant(node: PrecedentNode): boolean {
  return CONCEPTS.has(node.concept) && valueOf(node, ':refer-person') !== undefined;
}

/** The predicate of a frame such as `have-mod-91`, or else what comes first. */
function coreOf<Inner extends { anchor: Anchor; branch: PrecedentBranch }>(inner: readonly Inner[]): Inner | undefined {
  const inOrder = inner.toSorted((a, b) => a.anchor.position - b.anchor.position);
  const withRole = (pattern: RegExp): Inner | undefined => inOrder.find(({ branch }) => pattern.test(branch.role));
  return withRole(/^:ARG2$/) ?? withRole(/^:(?:op|ARG)\d+$/) ?? inOrder[0];
}
