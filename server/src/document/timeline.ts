import type { Triple } from '../graph/triples';
import { isIdentity, type RelatedSentences, type ResolvedRelation } from './related-sentences';

/** One moment is no later than another, or is earlier. The moments are the start and the end of each endpoint. */
interface Order {
  readonly from: number;
  readonly to: number;
  readonly isStrict: boolean;
  /** Its position in the sentences' relations; -1 for "an endpoint starts no later than it ends". */
  readonly relation: number;
}

/** Beyond this many among related sentences, the rest show once these are mended. */
const MAX_CONTRADICTIONS = 100;

const start = (id: number): number => 2 * id;
const end = (id: number): number => 2 * id + 1;

/**
 * Sets of relations that cannot all hold, each in the order of the text: a chain that makes a moment earlier than itself.
 * The last relation of each set is then left out, so that one slip is reported once.
 */
export function contradictions(sentences: RelatedSentences): ResolvedRelation[][] {
  const found: ResolvedRelation[][] = [];
  let orders = onCycles(ordersOf(sentences));
  for (let cycle = earliestCycle(orders); cycle && found.length < MAX_CONTRADICTIONS; cycle = earliestCycle(orders)) {
    const relations = [...new Set(cycle.map(({ relation }) => relation))]
      .filter((relation) => relation >= 0)
      .sort((a, b) => a - b);
    found.push(relations.map((relation) => sentences.relations[relation]!));
    orders = onCycles(orders.filter(({ relation }) => relation !== relations.at(-1)));
  }
  return found;
}

/** Relations between named endpoints, to which more are added one at a time. */
export class Timeline {
  private readonly ids = new Map<string, number>();
  private readonly later: Order[][] = [];
  private readonly earlier: Order[][] = [];

  add(triple: Triple, isCoreference = false): void {
    for (const order of this.ordersOf(triple, isCoreference)) this.push(order);
  }

  /** Whether the relation can hold together with all that have been added. */
  allows(triple: Triple, isCoreference = false): boolean {
    const [source, , target] = triple;
    if (source !== target && (this.isUnplaced(source) || this.isUnplaced(target))) return true;
    const tried: Order[] = [];
    const fits = this.ordersOf(triple, isCoreference).every((order) => {
      if (this.closesCycle(order)) return false;
      this.push(order);
      return tried.push(order);
    });
    for (const { from, to } of tried) {
      this.later[from]!.pop();
      this.earlier[to]!.pop();
    }
    return fits;
  }

  /** A first and a last step for each endpoint, such that every relation holds. They must not contradict each other. */
  steps(): Map<string, { first: number; last: number }> {
    const steps = this.later.map(() => 0);
    const unsettled = new Set(steps.keys());
    for (const moment of unsettled) {
      unsettled.delete(moment);
      for (const { to, isStrict } of this.later[moment]!) {
        if (steps[to]! >= steps[moment]! + Number(isStrict)) continue;
        steps[to] = steps[moment]! + Number(isStrict);
        unsettled.add(to);
      }
    }
    // Everything now ends as early as it can. It starts as late as it can, so that nothing looks longer than it must.
    for (const id of [...this.ids.values()].reverse()) {
      const limits = this.later[start(id)]!.map(({ to, isStrict }) => steps[to]! - Number(isStrict));
      steps[start(id)] = Math.min(...limits);
    }
    return new Map(Array.from(this.ids, ([name, id]) => [name, { first: steps[start(id)]!, last: steps[end(id)]! }]));
  }

  /** Whether no relation has it yet, as with most new events. */
  private isUnplaced(name: string): boolean {
    const id = this.idOf(name);
    const count = (moment: number): number => this.later[moment]!.length + this.earlier[moment]!.length;
    return count(start(id)) === 1 && count(end(id)) === 1;
  }

  private ordersOf([source, role, target]: Triple, isCoreference: boolean): Order[] {
    return ordersBetween(this.idOf(source), { role, isCoreference }, this.idOf(target), 0);
  }

  private idOf(name: string): number {
    if (!this.ids.has(name)) {
      this.later.push([], []);
      this.earlier.push([], []);
      this.push(extentOf(this.ids.size));
      this.ids.set(name, this.ids.size);
    }
    return this.ids.get(name)!;
  }

  private push(order: Order): void {
    this.later[order.from]!.push(order);
    this.earlier[order.to]!.push(order);
  }

  /** It searches from both ends in turn, since one side of a new event is nearly always small. */
  private closesCycle({ from, to, isStrict }: Order): boolean {
    const searches = [reach(this.later, 'to', to, from, isStrict), reach(this.earlier, 'from', from, to, isStrict)];
    for (let turn = 0; ; turn = 1 - turn) {
      const { done, value } = searches[turn]!.next();
      if (done) return value;
    }
  }
}

/** Whether there is a way from one moment to the other with a strict order on it. It yields after each step. */
function* reach(
  orders: readonly Order[][],
  next: 'from' | 'to',
  origin: number,
  goal: number,
  isStrict: boolean,
): Generator<void, boolean> {
  // A moment that is reached by a strict way is noted as its complement.
  const reached = new Set([isStrict ? ~origin : origin]);
  for (const state of reached) {
    if (state === ~goal) return true;
    for (const order of orders[state < 0 ? ~state : state]!) {
      reached.add(state < 0 || order.isStrict ? ~order[next] : order[next]);
      yield;
    }
  }
  return false;
}

function ordersOf({ endpoints, relations }: RelatedSentences): Order[] {
  return [
    ...endpoints.map(({ id }) => extentOf(id)),
    ...relations.flatMap((relation, at) => ordersBetween(relation.source.id, relation, relation.target.id, at)),
  ];
}

function extentOf(id: number): Order {
  return { from: start(id), to: end(id), isStrict: false, relation: -1 };
}

function ordersBetween(
  source: number,
  { role, isCoreference }: Pick<ResolvedRelation, 'role' | 'isCoreference'>,
  target: number,
  relation: number,
): Order[] {
  const order = (from: number, to: number, isStrict = false): Order => ({ from, to, isStrict, relation });
  const within = (inner: number, outer: number): Order[] => [
    order(start(outer), start(inner)),
    order(end(inner), end(outer)),
  ];
  if (isCoreference) return isIdentity({ role }) ? [...within(source, target), ...within(target, source)] : [];
  if (role === ':before') return [order(end(target), start(source), true)];
  if (role === ':after') return [order(end(source), start(target), true)];
  if (role === ':contained') return within(target, source);
  if (role === ':contains') return within(source, target);
  return role === ':overlap' ? [order(start(source), end(target)), order(start(target), end(source))] : [];
}

/** A contradiction among the fewest relations from the start of the text, found by halving. */
function earliestCycle(orders: readonly Order[]): Order[] | undefined {
  if (!orders.some(({ isStrict }) => isStrict)) return undefined;
  const relations = [...new Set(orders.map(({ relation }) => relation))].sort((a, b) => a - b);
  let contradictory = orders;
  for (let low = 0, high = relations.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    const earlier = onCycles(contradictory.filter(({ relation }) => relation <= relations[middle]!));
    if (earlier.some(({ isStrict }) => isStrict)) [contradictory, high] = [earlier, middle];
    else low = middle + 1;
  }
  const closing = contradictory.findLast(({ isStrict }) => isStrict)!;
  return [closing, ...shortestPath(contradictory, closing.to, closing.from)];
}

function shortestPath(orders: readonly Order[], from: number, to: number): Order[] {
  const leaving = grouped(orders, 'from');
  const reachedBy = new Map<number, Order | undefined>([[from, undefined]]);
  for (const moment of reachedBy.keys()) {
    for (const order of leaving.get(moment) ?? []) if (!reachedBy.has(order.to)) reachedBy.set(order.to, order);
  }
  const path: Order[] = [];
  for (let order = reachedBy.get(to); order; order = reachedBy.get(order.from)) path.push(order);
  return path;
}

/** The orders that lie on some cycle, by Kosaraju's two passes, without recursion as chains can be long. */
function onCycles(orders: readonly Order[]): Order[] {
  if (!orders.some(({ isStrict }) => isStrict)) return [];
  const leaving = grouped(orders, 'from');
  const seen = new Set<number>();
  const finished: number[] = [];
  for (const root of leaving.keys()) {
    // A moment is pushed a second time, as its complement, to mark where it is finished.
    for (const stack = [root]; stack.length;) {
      const moment = stack.pop()!;
      if (moment < 0) finished.push(~moment);
      if (moment < 0 || seen.has(moment)) continue;
      seen.add(moment);
      stack.push(~moment);
      for (const { to } of leaving.get(moment) ?? []) stack.push(to);
    }
  }
  const entering = grouped(orders, 'to');
  const components = new Map<number, number>();
  for (const root of finished.reverse()) {
    for (const stack = [root]; stack.length;) {
      const moment = stack.pop()!;
      if (components.has(moment)) continue;
      components.set(moment, root);
      for (const { from } of entering.get(moment) ?? []) stack.push(from);
    }
  }
  return orders.filter(({ from, to }) => components.get(from) === components.get(to));
}

function grouped(orders: readonly Order[], key: 'from' | 'to'): Map<number, Order[]> {
  const groups = new Map<number, Order[]>();
  for (const order of orders) {
    const group = groups.get(order[key]);
    if (group) group.push(order);
    else groups.set(order[key], [order]);
  }
  return groups;
}
