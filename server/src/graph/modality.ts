import { respelt } from '../schema/spellings';
import { attributeOf, isRole } from './attributes';
import { wholesOf } from './neighbours';
import { isWithin } from './nodes';
import type { Node, Sentence } from './sentence';
import { linksAround, type Link, type Triple } from './triples';

export const AUTHOR = 'author';
export const UNSPECIFIED = ':unspecified';
export const ROOT_TRIPLE: Triple = ['root', ':modal', AUTHOR];
const CONDITIONAL = 'have-condition-91';
const AFFIRMED = ':full-affirmative';
export const ACTOR_ROLES = [':ARG0', ':actor', ':experiencer'];
export const COMPLEMENT = /^:(?:ARG[1-4]|theme|stimulus|topic)$/;

/** What an event can hang from in the modal dependency structure of section 4-3-1 of the guidelines. */
export interface Footing {
  readonly kind: 'author' | 'reported' | 'governed' | 'held' | 'condition' | 'purpose';
  readonly source: string;
  /** The relations that lead from the author to the source. */
  readonly lead: readonly Triple[];
}

export interface Dependency {
  readonly footing: Footing;
  readonly role: string;
}

/** Whoever decides what the graph's shape leaves open. */
export interface ModalJudge {
  /** The verb of speech whose content the node is, if no `:quote` says so. */
  speechOf?(node: Node): Node | undefined;
  /** The modal predicate whose complement the node is, if no `:modal-predicate` says so. */
  predicateOf?(node: Node): Node | undefined;
  /** @param footings The guidelines' own comes first, and then those that a project may prefer. */
  settle(node: Node, footings: readonly [Footing, ...Footing[]]): Dependency | undefined;
}

const BY_AUTHOR: Footing = { kind: 'author', source: AUTHOR, lead: [] };

const BY_ATTRIBUTES: ModalJudge = {
  settle(node, [footing]) {
    const role = strengthOf(node) ?? (footing.kind === 'governed' ? UNSPECIFIED : undefined);
    return role ? { footing, role: roleOn(footing, role) } : undefined;
  },
};

/** A sentence's modal relations. By default they are those that its own attributes imply. */
export function modalTriples(sentence: Sentence, judge = BY_ATTRIBUTES): Triple[] {
  const structure = new Structure(sentence, judge);
  const triples = sentence.nodes.flatMap((node): Triple[] => {
    const dependency = structure.dependencyOf(node);
    return dependency ? [...dependency.footing.lead, [dependency.footing.source, dependency.role, node.variable]] : [];
  });
  // The format allows no other relation between two keywords, not even from the author to an unnamed source.
  const allowed = triples.filter(
    ([source, , target]) =>
      sentence.variables.has(source) || sentence.variables.has(target) || (source === AUTHOR && target === CONDITIONAL),
  );
  return triples.length ? [ROOT_TRIPLE, ...new Map(allowed.map((triple) => [triple.join(' '), triple])).values()] : [];
}

/** The node's `:modal-strength`, as the role of a relation. */
export function strengthOf(node: Node): string | undefined {
  const value = attributeOf(node, ':modal-strength')?.value;
  return value && `:${respelt('values', value)}`;
}

/** A purpose is only intended. The validator knows no keyword to say so, so its own relation is weakened. */
export function roleOn({ kind }: Footing, strength: string): string {
  return kind === 'purpose' ? strength.replace(':full-', ':partial-') : strength;
}

export function actorOf(node: Node): Node | undefined {
  return ACTOR_ROLES.map((role) => tailOf(node, role)).find(Boolean);
}

/** The verb of speech that the node stands under, by its own `:quote` or by that of a node above it. */
export function speechOver(node: Node, speechOf = markedSpeech): Node | undefined {
  for (let above: Node | undefined = node; above; above = above.parent?.source) {
    const speech = speechOf(above);
    // "It is deep, officials said" may have the saying written under what is said.
    if (speech && !(isWithin(node, speech) && isWithin(speech, above))) return speech;
  }
  return undefined;
}

class Structure {
  private readonly dependencies = new Map<Node, Dependency | undefined>();
  private readonly predicates = new Map<Node, Node | undefined>();
  private readonly governors: ReadonlySet<Node | undefined>;

  constructor(
    { nodes }: Sentence,
    private readonly judge: ModalJudge,
  ) {
    for (const node of nodes) {
      const marked = wholesOf(node).map((whole) => tailOf(whole, ':modal-predicate'));
      this.predicates.set(node, marked.find((each) => each && each !== node) ?? judge.predicateOf?.(node));
    }
    this.governors = new Set(this.predicates.values());
  }

  dependencyOf(node: Node): Dependency | undefined {
    if (!this.dependencies.has(node)) {
      // Two verbs of speech may quote each other.
      this.dependencies.set(node, undefined);
      // The keyword of the same name stands for a conditional, and what is said of an "and" is said of its parts.
      const isJoiner = node.edges.some(({ target }) => target && wholesOf(target)[1] === node) && !strengthOf(node);
      if (node.concept !== CONDITIONAL && !isJoiner)
        this.dependencies.set(node, this.judge.settle(node, this.footingsOf(node)));
    }
    return this.dependencies.get(node);
  }

  private footingsOf(node: Node): [Footing, ...Footing[]] {
    const outer = this.conceiverOf(node);
    const links = wholesOf(node).flatMap((whole) => linksAround(whole).map((link) => ({ ...link, whole })));
    const over = links.filter(({ tail, whole }) => tail === whole);
    const predicate = this.predicates.get(node);
    const served = over.find(({ role }) => role === ':purpose')?.head;
    const isConditional =
      links.some(({ role }) => role === ':condition') ||
      over.some((link) => link.head.concept === CONDITIONAL || leadsToEvenIf(link));
    const holder = actorOf(node);
    const held = holder && below(outer, 'held', AFFIRMED, holder.variable);
    const ruled = [
      predicate && governedBy(predicate),
      isConditional ? below(outer, 'condition', ':neutral-affirmative', CONDITIONAL) : undefined,
      served && below(outer, 'purpose', AFFIRMED, actorOf(served)?.variable ?? outer.source),
      this.governors.has(node) ? held : undefined,
    ];
    const taker = over.find(({ role, edge, whole }) => COMPLEMENT.test(role) && edge === whole.parent)?.head;
    const others = [BY_AUTHOR, held, taker && governedBy(taker), taker && actorOf(taker) && this.reportedBy(taker)];
    const all = [...ruled, outer, ...others].filter((footing) => footing !== undefined);
    return all.filter((each, at) => all.findIndex(({ source }) => source === each.source) === at) as [Footing];
  }

  /** Whose view of the node is given. */
  private conceiverOf(node: Node, seen: readonly Node[] = []): Footing {
    const speech = speechOver(node, (each) => markedSpeech(each) ?? this.judge.speechOf?.(each));
    if (speech) return seen.includes(speech) ? BY_AUTHOR : this.reportedBy(speech, seen);
    for (let above = node.parent?.source; above; above = above.parent?.source) {
      const footing = this.dependencies.get(above)?.footing;
      if (footing?.kind === 'reported') return footing;
    }
    return BY_AUTHOR;
  }

  private reportedBy(speech: Node, seen: readonly Node[] = []): Footing {
    const role = this.dependencyOf(speech)?.role ?? AFFIRMED;
    const speaker = actorOf(speech)?.variable ?? 'null-conceiver';
    return below(this.conceiverOf(speech, [...seen, speech]), 'reported', role, speaker);
  }
}

/** "Even if it rains, we will go" affirms the going, and only supposes the rain. */
function leadsToEvenIf({ head: { concept }, role }: Link): boolean {
  return (
    role === ':concessive-condition' ||
    concept === 'even-if' ||
    (concept === 'have-concessive-condition-91' && role === ':ARG2')
  );
}

function below(outer: Footing, kind: Footing['kind'], role: string, source: string): Footing {
  return { kind, source, lead: source === outer.source ? outer.lead : [...outer.lead, [outer.source, role, source]] };
}

function governedBy({ variable }: Node): Footing {
  return { kind: 'governed', source: variable, lead: [] };
}

function markedSpeech(node: Node): Node | undefined {
  return tailOf(node, ':quote');
}

function tailOf(node: Node, role: string): Node | undefined {
  return linksAround(node).find((link) => link.head === node && isRole(link.role, role))?.tail;
}
