import type { Picture, Position } from '../picture/messages';
import { LINE_HEIGHT, PADDING, type Box, type Layout, type Point } from './layout';

const ARROW = 7;

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  // A string becomes a text node, never markup.
  element.append(...children);
  return element;
}

export function draw(picture: Picture, layout: Layout, reveal: (position: Position) => void): SVGElement[] {
  const clickable = (element: SVGElement, position: () => Position): SVGElement => {
    element.addEventListener('click', () => reveal(position()));
    return element;
  };
  const wires = layout.edges.map(({ points }, at) =>
    svg(
      'g',
      { class: picture.edges[at]!.isReentrancy ? 'wire reentrancy' : 'wire' },
      svg('path', { d: curve(points) }),
      svg('polygon', { points: arrowhead(points.at(-2)!, points.at(-1)!) }),
    ),
  );
  const roles = layout.edges.map((box, at) => {
    const label = svg('text', { x: box.x, y: box.y + 4 }, picture.edges[at]!.role);
    return clickable(svg('g', { class: 'role' }, rectangle(box), label), () => picture.edges[at]!.position);
  });
  const nodes = layout.nodes.map((box, at) => {
    const top = box.y - box.height / 2 + PADDING / 2 - 4;
    const lines = box.lines.map(({ text, style }, row) =>
      svg('text', { class: style, x: box.x, y: top + (row + 1) * LINE_HEIGHT }, text),
    );
    const kind = picture.nodes[at]!.isEvent ? 'node event' : 'node';
    return clickable(svg('g', { class: kind }, rectangle(box), ...lines), () => picture.nodes[at]!.position);
  });
  return [...wires, ...roles, ...nodes];
}

function rectangle({ x, y, width, height }: Box): SVGElement {
  return svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 5 });
}

/** Through the first and last points, and bending towards those in between. */
function curve([first, ...rest]: readonly Point[]): string {
  const bends = rest.slice(0, -1).map((point, at) => {
    const next = rest[at + 1]!;
    return `Q ${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  });
  const [second, last] = [rest[0]!, rest.at(-1)!];
  const lead = `L ${(first!.x + second.x) / 2} ${(first!.y + second.y) / 2}`;
  return `M ${first!.x} ${first!.y} ${lead} ${bends.join(' ')} L ${last.x} ${last.y}`;
}

function arrowhead(from: Point, tip: Point): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): string =>
    `${tip.x - ARROW * Math.cos(angle + turn)},${tip.y - ARROW * Math.sin(angle + turn)}`;
  return `${tip.x},${tip.y} ${barb(0.4)} ${barb(-0.4)}`;
}
