import type { Picture, Position } from '../../picture/messages';
import type { Box, Label, Layout, Point } from './layout';

export interface Actions {
  readonly reveal: (position: Position) => void;
  readonly ask: (doubt: string, mark: Element) => void;
}

const ARROW = 7;
/** From the middle of a line to its baseline. */
const BASELINE = 4.5;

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

export function draw(picture: Picture, layout: Layout, actions?: Actions): SVGElement[] {
  const leadingTo = (position: Position, element: SVGElement): SVGElement => {
    element.onclick = () => actions?.reveal(position);
    return element;
  };
  const wires = layout.wires.map(({ path, arrow }, at) =>
    svg(
      'g',
      { class: picture.edges[at]!.isReentrancy ? 'wire reentrancy' : 'wire' },
      svg('path', { d: path }),
      svg('polygon', { points: arrowhead(...arrow) }),
    ),
  );
  const roles = layout.wires.map(({ label }, at) => leadingTo(picture.edges[at]!.position, drawLabel(label, actions)));
  const cards = layout.cards.map((card) => {
    const { isEvent, position } = picture.nodes[card.node]!;
    const classes = [
      card.isReference ? 'reference' : 'node',
      isEvent && 'event',
      actions && card.node === picture.current && 'current',
    ];
    const attributes = { class: classes.filter(Boolean).join(' '), transform: `translate(${card.x} ${card.y})` };
    const labels = card.labels.map((label) => drawLabel(label, actions));
    return leadingTo(position, svg('g', attributes, rectangle({ ...card, x: 0, y: 0 }), ...labels));
  });
  return [...wires, ...roles, ...cards];
}

function drawLabel(label: Label, actions: Actions | undefined): SVGElement {
  const { text, style, doubt, x, y } = label;
  const ground = doubt || style === 'role' ? [rectangle(label)] : [];
  const drawn = svg('g', { class: style }, ...ground, svg('text', { x, y: y + BASELINE }, text));
  if (!doubt) return drawn;
  const mark = svg('g', { class: 'doubt', ...(actions && { role: 'button', tabindex: 0 }) }, drawn);
  const ask = (event: Event): void => {
    event.stopPropagation();
    actions?.ask(doubt, mark);
  };
  drawn.onclick = ask;
  mark.onkeydown = (event) => event.key === 'Enter' && ask(event);
  return mark;
}

function rectangle({ x, y, width, height }: Box): SVGElement {
  return svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 5 });
}

function arrowhead(from: Point, tip: Point): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): string =>
    `${tip.x - ARROW * Math.cos(angle + turn)},${tip.y - ARROW * Math.sin(angle + turn)}`;
  return `${tip.x},${tip.y} ${barb(0.4)} ${barb(-0.4)}`;
}
