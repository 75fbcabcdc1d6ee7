import { graphlib, layout } from '@dagrejs/dagre';
import type { Picture } from '../../picture/messages';
import {
  MARGIN,
  measured,
  nodeCard,
  referenceCard,
  type Box,
  type Card,
  type Layout,
  type Point,
  type Wire,
} from './layout';

/** Downwards from the top, with a wire for each reentrancy. */
export function layOutGraph(picture: Picture): Layout {
  const graph = new graphlib.Graph({ multigraph: true });
  const whole = { nodesep: 14, edgesep: 10, ranksep: 40, marginx: MARGIN, marginy: MARGIN, width: 0, height: 0 };
  graph.setGraph(whole);

  // Dagre writes the positions into these objects.
  const cards = picture.nodes.map((_, node) => nodeCard(picture, node));
  const edges = picture.edges.map(({ from, to, role, doubt, isReentrancy }) => ({
    ...measured({ text: role, style: 'role', doubt }),
    from,
    to: from === to ? cards.push(referenceCard(picture, to)) - 1 : to,
    points: [] as Point[],
    labelpos: 'c',
    weight: isReentrancy ? 1 : 4,
  }));
  cards.forEach((card, at) => graph.setNode(`n${at}`, card));
  edges.forEach((edge, at) => graph.setEdge(`n${edge.from}`, `n${edge.to}`, edge, `e${at}`));
  // Branches keep the order of the text, even where another order would cross fewer edges.
  layout(graph, { disableOptimalOrderHeuristic: true });

  const routes = edges.map(({ from, to, points }): Route => [cards[from]!, ...points.slice(1, -1), cards[to]!]);
  const wires = edges.map((label, at) => ({ ...wireAlong(routes[at]!, routes, [...cards, ...edges]), label }));
  return { width: whole.width, height: whole.height, cards, wires };
}

/** From a card to a card, by the points at which dagre has kept room in each rank between them. */
type Route = readonly (Card | Point)[];

/** A wire is upright within each rank and bends only between two, so it cannot pass behind a box. */
function wireAlong(route: Route, routes: readonly Route[], boxes: readonly Box[]): Pick<Wire, 'path' | 'arrow'> {
  const down = Math.sign(route.at(-1)!.y - route[0]!.y);
  const reachOf = ({ y }: Point): number =>
    (down * Math.max(0, ...boxes.filter((box) => Math.abs(box.y - y) < 1).map(({ height }) => height))) / 2;
  const [start, tip] = [portOf(route, 0, routes), portOf(route, -1, routes)];
  const xs = [start, ...route.slice(1, -1), tip].map(({ x }) => x);
  const bends = route.slice(1).map((next, at) => {
    const [from, to] = [
      route[at]!.y + reachOf(route[at]!),
      next.y - reachOf(next) - (at === route.length - 2 ? 6 * down : 0),
    ];
    const middle = (from + to) / 2;
    return `V ${from} C ${xs[at]} ${middle} ${xs[at + 1]} ${middle} ${xs[at + 1]} ${to}`;
  });
  return { path: `M ${start.x} ${start.y} ${bends.join(' ')} V ${tip.y}`, arrow: [{ x: tip.x, y: tip.y - down }, tip] };
}

/** The wires on one side of a card meet it at points of their own, in the order in which they come. */
function portOf(route: Route, end: 0 | -1, routes: readonly Route[]): Point {
  const card = route.at(end) as Card;
  const neighbourIn = (each: Route): Point | undefined =>
    each[0] === card ? each[1] : each.at(-1) === card ? each.at(-2) : undefined;
  const own = neighbourIn(route)!;
  const side = Math.sign(own.y - card.y);
  const fellows = routes
    .flatMap((each) => neighbourIn(each) ?? [])
    .filter(({ y }) => Math.sign(y - card.y) === side)
    .sort((a, b) => a.x - b.x);
  const share = (fellows.indexOf(own) + 1) / (fellows.length + 1);
  return { x: card.x + (share - 0.5) * card.width, y: card.y + (side * card.height) / 2 };
}
