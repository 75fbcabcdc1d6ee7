import {
  addBranch,
  branchOf,
  choiceOf,
  draftNode,
  nameNode,
  nodesOf,
  type Choice,
  type DraftNode,
  type Option,
} from '../../../graph/draft';
import { bestTree } from '../../../language/spanning-tree';
import { valueOf } from '../../../project/precedent';
import { bare } from '../../../project/spelling';
import { counted } from '../../../text/wording';
import type { Draft } from '../drafter';
import type { Kind, Wrapper } from './anchors';
import type { Evidence } from './evidence';
import { numberIn } from './glosses';
import { NAME_PART, NONE, slotsOf, type Bearer, type Item, type Slot } from './items';
import { SHARED, type Model } from './model';
import * as ask from './questions';
import { hasUnplacedNegation, isNegated } from './rules';

/** Deleting a node costs an annotator less than typing one, so a node or attribute is left out only if this probable. */
const SURELY_NONE = 0.65;
const MOST_OPTIONS = 4;

/** The nodes that belong to one item. */
interface Spine {
  /** A constant, for a number. */
  readonly core: DraftNode | string;
  /** From the inside out. */
  readonly wrappers: DraftNode[];
}

/** Asks the model its questions about one sentence, and builds the graph that the answers give. */
export class Composer {
  private readonly items: Item[];
  private readonly spines = new Map<Item, Spine>();
  private readonly participants: DraftNode[] = [];

  constructor(
    private readonly evidence: Evidence,
    private readonly model: Model,
  ) {
    this.items = this.findItems();
  }

  compose(): Draft | undefined {
    const { evidence, items, model } = this;
    if (!items.length) return undefined;
    const scores = items.map((item) =>
      ask.headCandidates(evidence, items, item).map((each) => model.heads.score(each)),
    );
    bestTree(scores).forEach((head, at) => (items[at]!.head = items[head]));

    const root = items.find(({ head }) => !head)!;
    this.build(root);
    this.asNode(root);
    if (hasUnplacedNegation(evidence, items)) {
      const { core } = this.spines.get(root)!;
      const doubt = choiceOf(['-', '+'], { reason: 'the translation has a negation' });
      addBranch(typeof core === 'string' ? this.asNode(root) : core, ':polarity', '-', doubt);
    }
    this.complete(root);
    const top = this.asNode(root);
    for (const node of [...nodesOf(top)].reverse()) mergeLists(node);
    for (const node of nodesOf(top)) numberOperands(node);
    const covered = (position: number): boolean =>
      items.some(({ word, end }) => word.position <= position && position < end);
    const leftOut = evidence.words.filter(
      ({ position, wordClass }) => /^(?:verb|noun)$/.test(wordClass) && !covered(position),
    );
    return { top, dialect: 'umr', leftOut: leftOut.map(({ position }) => position) };
  }

  private findItems(): Item[] {
    const items: Item[] = [];
    let previous = NONE;
    for (const word of this.evidence.words) {
      const isPossible = ({ value }: Option): boolean =>
        value === 'number'
          ? numberIn(word.word) !== undefined
          : value === NONE || value === NAME_PART || word.wordClass !== 'punctuation';
      const options = this.model.kinds.rank(ask.kindQuestion(this.evidence, word, previous)).filter(isPossible);
      let kind = preferSomething(options)[0]?.value ?? NONE;
      if (kind === NAME_PART && !previous.startsWith('name')) kind = word.wordClass === 'punctuation' ? NONE : 'name';
      if (kind === NAME_PART) items.push({ ...items.pop()!, end: word.position + 1 });
      else if (kind !== NONE) items.push({ word, kind: kind as Kind, end: word.position + 1 });
      previous = kind;
    }
    if (items.some(({ kind }) => kind !== 'number')) return items;
    // A sentence of particles alone still needs a top.
    const word = this.evidence.words.find(({ wordClass }) => wordClass !== 'punctuation' && wordClass !== 'number');
    return word ? [{ word, kind: 'entity', end: word.position + 1 }] : items;
  }

  /** Makes the nodes of the item and of all below it, and links them. */
  private build(item: Item): void {
    const { evidence, items, model } = this;
    const spine: Spine = { core: this.coreOf(item), wrappers: [] };
    this.spines.set(item, spine);
    const [wrappers] = model.wrappers.rank(ask.wrapperQuestion(evidence, items, item));
    for (const wrapper of JSON.parse(wrappers!.value) as Wrapper[]) wrap(spine, wrapper);

    for (const dependent of items.filter(({ head }) => head === item)) {
      this.build(dependent);
      const inner = this.spines.get(dependent)!;
      dependent.outer = inner.wrappers.at(-1)?.concept;
      const isFree = ({ value }: Option): boolean =>
        typeof spine.core === 'string' ||
        !/^:(?:ARG\d|actor|undergoer|experiencer)$/.test(value) ||
        !branchOf(spine.core, value);
      const ranked = model.links.rank(ask.linkQuestion(evidence, items, dependent));
      const options = ranked.some(isFree) ? ranked.filter(isFree) : [{ value: ':theme' }];
      dependent.link = options[0]!.value;
      const [concept, role, ownRole] = dependent.link.split(' ') as [string, string?, string?];
      const target = inner.wrappers.at(-1) ?? inner.core;
      if (role && ownRole) {
        addBranch(
          spine.wrappers.find((each) => each.concept === concept) ?? wrap(spine, { concept, role }),
          ownRole,
          target,
        );
      } else {
        const source = typeof spine.core === 'string' ? this.asNode(item) : spine.core;
        const roles = options.filter(({ value }) => !/ |^:op$/.test(value));
        addBranch(
          source,
          concept,
          target,
          typeof target === 'string' || roles[0] !== options[0] ? undefined : quietChoice(roles),
        );
      }
    }
  }

  /** The outermost node. A bare number gets one. */
  private asNode(item: Item): DraftNode {
    const spine = this.spines.get(item)!;
    return (
      spine.wrappers.at(-1) ??
      (typeof spine.core === 'string' ? wrap(spine, { concept: 'thing', role: ':quant' }) : spine.core)
    );
  }

  private coreOf(item: Item): DraftNode | string {
    const { word, kind } = item;
    if (kind === 'number') return numberIn(word.word)!;
    if (kind === 'name') return this.namedEntity(item);
    const ranked = this.model.conceptCandidates
      .of(word, kind)
      .map((candidate) => ({ ...candidate, score: this.model.concepts.score(candidate) }))
      .sort((a, b) => b.score - a.score);
    const [best] = ranked;
    const node = draftNode(best!.concept, [word.position]);
    const rivals = ranked.slice(1, MOST_OPTIONS).filter(({ precedents }) => precedents);
    if (rivals.length) {
      const reason = best!.precedents ? `as in ${counted(best!.precedents, 'precedent')}` : undefined;
      node.choice = {
        options: [best!, ...rivals].map(({ concept }) => ({ value: concept })),
        reason,
        needsReview: false,
      };
    }
    return node;
  }

  private namedEntity(item: Item): DraftNode {
    const words = this.evidence.words.slice(item.word.position, item.end);
    const positions = words.map(({ position }) => position);
    const isSameName = (
      { name }: { name?: { words: readonly number[] } | undefined },
      forms: readonly { form: string }[],
    ): boolean => name?.words.map((at) => bare(forms[at]!.form)).join(' ') === words.map(({ form }) => form).join(' ');
    const known = item.word.uses.form.find(({ node, precedent }) => node && isSameName(node, precedent.words))?.node;
    const types = this.model.nameTypes.rank(ask.nameTypeQuestion(this.evidence, item));
    const entity = draftNode(known?.concept ?? types[0]!.value);
    if (!known) entity.choice = quietChoice(types);
    const wiki = known && valueOf(known, ':wiki');
    if (wiki) addBranch(entity, ':wiki', wiki);
    const name = nameNode(
      known?.name!.parts ?? words.map(({ word }) => word.form.replace(/(?<=.)\p{Terminal_Punctuation}+$/u, '')),
    );
    addBranch(entity, ':name', name);
    const aligned = this.model.alignments.rank(ask.NAME_ALIGNMENT_QUESTION)[0]!.value;
    if (aligned !== NONE) (aligned === 'name' ? name : entity).words = positions;
    return entity;
  }

  /** Adds participants and attributes from the top down, as a clause may share those of the one above. */
  private complete(item: Item): void {
    const { evidence, items, model } = this;
    const { core, wrappers } = this.spines.get(item)!;
    [core, ...wrappers].forEach((node, level) => {
      if (typeof node === 'string') return;
      const slots = slotsOf(
        evidence,
        items,
        item,
        wrappers.map(({ concept }) => concept),
        level,
      );
      for (const slot of slots) {
        const taken = node.branches
          .filter(({ role, target }) => typeof target !== 'string' && role !== ':name')
          .map(({ role }) => role);
        const ranked = model.slots.rank(ask.slotQuestion(evidence, slot, taken, slots.slice(0, slot.place)));
        const options = preferSomething(ranked.filter(({ value }) => !taken.includes(value)));
        const role = options[0]?.value ?? NONE;
        const participant = role === NONE ? undefined : this.participantFor(slot, role, node);
        if (!participant || node.branches.some(({ target }) => target === participant)) continue;
        addBranch(
          node,
          role,
          participant,
          role === ':op' ? undefined : quietChoice(options.filter(({ value }) => value !== ':op')),
        );
      }
      this.addAttributes(node, level ? { item, wrapper: node.concept } : { item });
    });
    for (const dependent of items) if (dependent.head === item) this.complete(dependent);
  }

  private participantFor(slot: Slot, role: string, host: DraftNode): DraftNode | undefined {
    const fillers = this.model.fillers.rank(ask.fillerQuestion(slot, role));
    if (fillers[0]!.value === SHARED) {
      const above = slot.host.head && this.spines.get(slot.host.head)!.core;
      const subject =
        typeof above === 'object' &&
        above.branches.find((branch) => /^:(?:ARG0|actor|experiencer)$/.test(branch.role))?.target;
      // Sharing the node that the clause hangs from would make a cycle.
      if (typeof subject === 'object' && !nodesOf(subject).has(host)) return subject;
      if (!slot.mark) return undefined;
    }
    const concept = fillers.find(({ value }) => value !== SHARED)?.value ?? 'person';
    const isAligned = this.model.alignments.rank(ask.slotAlignmentQuestion(slot))[0]!.value !== NONE;
    const node = draftNode(concept, isAligned ? [slot.source.position] : []);
    this.addAttributes(node, { slot, concept });
    const signature = (each: DraftNode): string =>
      JSON.stringify([each.concept, each.branches.map(({ target }) => target)]);
    const same = this.participants.find(
      (other) => signature(other) === signature(node) && !host.branches.some(({ target }) => target === other),
    );
    if (!same) this.participants.push(node);
    return same ?? node;
  }

  private addAttributes(node: DraftNode, bearer: Bearer): void {
    const { evidence, items } = this;
    for (const [role, classifier] of this.model.attributes) {
      let options = preferSomething(classifier.rank(ask.attributeQuestion(evidence, items, bearer, role)));
      // Whatever the project's habits, what the sentence denies is not asserted.
      if (role === ':polarity' && 'item' in bearer && !bearer.wrapper && isNegated(evidence, items, bearer.item))
        options = [{ value: '-' }];
      if (role === ':modal-strength' && branchOf(node, ':polarity')?.target === '-') {
        options = options.map((option) => ({ ...option, value: option.value.replace('-affirmative', '-negative') }));
      }
      if (options[0]!.value !== NONE && !branchOf(node, role))
        addBranch(node, role, options[0]!.value, quietChoice(options));
    }
  }
}

function wrap(spine: Spine, { concept, role }: Wrapper): DraftNode {
  const wrapper = draftNode(concept, [], { role, target: spine.wrappers.at(-1) ?? spine.core });
  spine.wrappers.push(wrapper);
  return wrapper;
}

function preferSomething(options: readonly Option[]): Option[] {
  const [first, ...others] = options;
  return first?.value === NONE && others.length && first.probability! < SURELY_NONE ? others : [...options];
}

/** The whole draft awaits the annotator's acceptance, and a note on each of its guesses would only bury it. */
function quietChoice(options: readonly Option[]): Choice | undefined {
  const real = options.filter(({ value }) => value !== NONE).slice(0, MOST_OPTIONS);
  return real.length > 1 ? { options: real, reason: "by the project's precedents", needsReview: false } : undefined;
}

/** Clauses that each join the one before are one list, and not lists within lists. */
function mergeLists(node: DraftNode): void {
  const isList = (each: DraftNode | string): each is DraftNode =>
    typeof each === 'object' &&
    each.concept === node.concept &&
    !each.words.length &&
    each.branches.every(({ role }) => role === ':op');
  node.branches = node.branches.flatMap((branch) =>
    branch.role === ':op' && isList(branch.target) ? branch.target.branches : [branch],
  );
}

function numberOperands({ branches }: DraftNode): void {
  const start = (target: DraftNode | string): number =>
    typeof target === 'string'
      ? 0
      : Math.min(target.words[0] ?? Infinity, ...[...nodesOf(target)].flatMap(({ words }) => words.slice(0, 1)), 1e6);
  for (const family of [':op', ':snt']) {
    const operands = branches.filter(({ role }) => role === family).sort((a, b) => start(a.target) - start(b.target));
    const others = branches.filter(({ role }) => role !== family);
    branches.splice(
      0,
      Infinity,
      ...operands.map((branch, at) => ({ ...branch, role: `${family}${at + 1}` })),
      ...others,
    );
  }
}
