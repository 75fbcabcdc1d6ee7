import type { Picture } from '../../picture/messages';
import { MARGIN, measured, nodeCard, referenceCard, type Card, type Layout, type Wire } from './layout';

const GAP = 5;
/** From a card's left edge to the line that its branches hang on, and from that line to a role. */
const INSET = 7;
const ARROW_ROOM = 9;
const FIRST_LINE = 12;
const LEAST_ROOM = 200;

/**
 * One node under the other, as in the text, so that a large graph is long and not wide. A reentrancy ends in a card
 * that names its node, and no wire crosses another.
 */
export function layOutOutline(picture: Picture, width: number): Layout {
  const cards: Card[] = [];
  const wires: Wire[] = [];
  let bottom = MARGIN - GAP;

  const put = (card: Card, left: number): Card => {
    [card.x, card.y] = [left + card.width / 2, bottom + GAP + card.height / 2];
    bottom += GAP + card.height;
    cards.push(card);
    return card;
  };
  const putBranch = (node: number, left: number): void => {
    put(nodeCard(picture, node, Math.max(LEAST_ROOM, width - MARGIN - left)), left);
    const start = { x: left + INSET, y: bottom };
    for (const [at, { from, to, role, doubt, isReentrancy }] of picture.edges.entries()) {
      if (from !== node) continue;
      const label = measured({ text: role, style: 'role', doubt });
      const tip = { x: start.x + INSET + label.width + ARROW_ROOM, y: bottom + GAP + FIRST_LINE };
      [label.x, label.y] = [start.x + INSET + label.width / 2, tip.y];
      wires[at] = {
        path: `M ${start.x} ${start.y} V ${tip.y} H ${tip.x}`,
        arrow: [{ ...start, y: tip.y }, tip],
        label,
      };
      // The next wire takes the line on from here, so that a dashed one is not drawn over a solid one.
      start.y = tip.y;
      if (isReentrancy) put(referenceCard(picture, to), tip.x);
      else putBranch(to, tip.x);
    }
  };

  const below = new Set(picture.edges.flatMap(({ to, isReentrancy }) => (isReentrancy ? [] : [to])));
  for (const node of picture.nodes.keys()) if (!below.has(node)) putBranch(node, MARGIN);
  const right = Math.max(...cards.map((card) => card.x + card.width / 2));
  return { width: right + MARGIN, height: bottom + MARGIN, cards, wires };
}
