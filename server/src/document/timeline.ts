import { isIdentity, type Endpoint, type RelatedSentences, type ResolvedRelation } from './related-sentences';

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

const start = ({ id }: Endpoint): number => 2 * id;
const end = ({ id }: Endpoint): number => 2 * id + 1;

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

function ordersOf({ endpoints, relations }: RelatedSentences): Order[] {
  const orders = endpoints.map((endpoint): Order => ({
    from: start(endpoint),
    to: end(endpoint),
    isStrict: false,
    relation: -1,
  }));
  relations.forEach(({ source, role, target, isCoreference }, relation) => {
    const add = (from: number, to: number, isStrict = false): void =>
      void orders.push({ from, to, isStrict, relation });
    const within = (inner: Endpoint, outer: Endpoint): void => {
      add(start(outer), start(inner));
      add(end(inner), end(outer));
    };
    if (isCoreference) {
      if (!isIdentity({ role })) return;
      within(source, target);
      within(target, source);
    } else if (role === ':before') add(end(target), start(source), true);
    else if (role === ':after') add(end(source), start(target), true);
    else if (role === ':contained') within(target, source);
    else if (role === ':contains') within(source, target);
    else if (role === ':overlap') {
      add(start(source), end(target));
      add(start(target), end(source));
    }
  });
  return orders;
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
