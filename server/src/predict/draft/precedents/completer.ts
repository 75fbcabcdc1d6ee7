import { addBranch, branchOf, draftNode, nodesOf, type DraftNode } from '../../../graph/draft';
import { ACTOR_ROLES } from '../../../graph/modality';
import { lemmaOf } from '../../../graph/nodes';
import { unnumbered } from './anchors';
import type { Evidence } from './evidence';
import { NONE, slotsOf, type Bearer, type Item, type Slot, type Spine } from './items';
import { SHARED, type Model } from './model';
import { preferSomething, quietChoice } from './options';
import * as ask from './questions';
import { doubtOfNegation, isNegated } from './rules';

/** Gives the nodes of a sentence's words their attributes, and the participants that have no word. */
export class Completer {
  private readonly participants: DraftNode[] = [];

  constructor(
    private readonly evidence: Evidence,
    private readonly model: Model,
    private readonly items: readonly Item[],
    private readonly spines: ReadonlyMap<Item, Spine>,
  ) {}

  /** From the top down, as a clause may share those of the one above. */
  complete(item: Item): void {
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
      const uses = level ? model.precedents.usesOfLemma(lemmaOf(node.concept)) : [];
      const usual = new Set(uses.flatMap((use) => use.node.branches.map(({ role }) => unnumbered(role))));
      const fits = (role: string): boolean => role === NONE || !level || usual.has(role);
      for (const slot of slots) {
        const taken = node.branches
          .filter(({ role, target }) => typeof target !== 'string' && role !== ':name')
          .map(({ role }) => role);
        const ranked = model.slots.rank(ask.slotQuestion(evidence, slot, taken, slots.slice(0, slot.place)));
        const possible = ranked.filter(({ value }) => !taken.includes(value) && fits(value));
        const options = slot.mark ? preferSomething(possible) : possible;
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
        typeof above === 'object' && above.branches.find((branch) => ACTOR_ROLES.includes(branch.role))?.target;
      // Sharing the node that the clause hangs from would make a cycle.
      if (typeof subject === 'object' && !nodesOf(subject).has(host)) return subject;
      if (!slot.mark) return undefined;
    }
    const concept = fillers.find(({ value }) => value !== SHARED)?.value ?? 'person';
    const isAligned = this.model.alignments.rank(ask.slotAlignmentQuestion(slot, concept))[0]!.value !== NONE;
    const node = draftNode(concept, isAligned ? [slot.source.position] : []);
    this.addAttributes(node, { slot, role, concept });
    const signature = (each: DraftNode): string =>
      JSON.stringify([each.concept, each.branches.map(({ target }) => target)]);
    const same = this.participants.find(
      (other) => signature(other) === signature(node) && !host.branches.some(({ target }) => target === other),
    );
    if (same) same.words = [...new Set([...same.words, ...node.words])];
    else this.participants.push(node);
    return same ?? node;
  }

  private addAttributes(node: DraftNode, bearer: Bearer): void {
    const { evidence, items } = this;
    for (const [role, classifier] of this.model.attributes) {
      const decided = node.branches.flatMap(({ role: each, target }) =>
        typeof target === 'string' && this.model.attributes.has(each) ? `${each} ${target}` : [],
      );
      let options = preferSomething(classifier.rank(ask.attributeQuestion(evidence, items, bearer, role, decided)));
      // Whatever the project's habits, what the sentence denies is not asserted.
      if (role === ':polarity' && 'item' in bearer && !bearer.wrapper && isNegated(evidence, items, bearer.item))
        addBranch(node, role, '-', doubtOfNegation(evidence));
      if (role === ':modal-strength' && branchOf(node, ':polarity')?.target === '-') {
        options = options.map((option) => ({ ...option, value: option.value.replace('-affirmative', '-negative') }));
      }
      if (options[0]!.value !== NONE && !branchOf(node, role))
        addBranch(node, role, options[0]!.value, quietChoice(options));
    }
  }
}
