// By which role a node hangs from its head.
import { byFrequency } from '../../../../project/precedents';
import { unnumbered } from '../anchors';
import { closestUses, type Evidence } from '../evidence';
import type { Item } from '../items';
import type { Question } from '../learners';
import { linkByRule } from '../rules';
import { CORE_ROLE, edgesOf, kindOfNode, pausesBetween, prefixed, traitsOf, usually } from './traits';

export function linkQuestion(evidence: Evidence, items: readonly Item[], item: Item): Question {
  const head = item.head!;
  const side = head.word.position < item.word.position ? '<' : '>';
  const known = usually(item.word, (node) => node && (node.role ?? 'top'));
  const frame = usually(head.word, (node) =>
    node?.branches
      .map(({ role }) => role)
      .filter((role) => CORE_ROLE.test(role))
      .sort()
      .join(),
  );
  const guess = linkByRule(evidence, item, side);
  const { english } = item.word;
  // Only a marker of the third or fourth person can stand for a noun.
  const agreement = head.word.persons.map(({ person }) => /^[34]/.test(person)).join();
  return {
    guess,
    hints: hintsFor(item, head),
    features: [
      ...prefixed(`${item.outer ?? item.kind}${side}${head.kind}`, [
        ...surroundingsOf(evidence, items, item, head),
        `rule ${guess}`,
        `english ${english?.entity} ${english?.graphRoles?.[0]?.value}`,
        `frame ${frame}`,
        `agrees ${agreement}`,
        `agrees ${agreement} ${head.word.category} ${item.word.wordClass}`,
        `field ${item.word.field}`,
        `class ${item.word.wordClass} ${item.word.category}`,
        `its ${head.word.stem}`,
        `its category ${head.word.category}`,
        `its field ${head.word.field}`,
        `its persons ${head.word.persons.length}`,
        `valency ${head.word.valency.name}`,
      ]),
      ...prefixed(head.kind, [...traitsOf(item.word), `known ${known}`, `kind ${item.kind}`]),
    ],
  };
}

/** The roles that other sentences have given to either word. */
function hintsFor(item: Item, head: Item): NonNullable<Question['hints']> {
  // An operand is linked through its list.
  const edges = edgesOf(head.word).filter(({ role }) => role !== ':op');
  const roles = edges.map(({ role }) => role);
  if (item.outer) return { head: roles };
  const nodes = closestUses(item.word).flatMap(({ node }) => node ?? []);
  const own = nodes.flatMap(({ role }) => (role && unnumbered(role) !== ':op' ? unnumbered(role) : []));
  const follows = item.word.position > head.word.position;
  const commonest = (some: typeof edges): (string | undefined)[] => [byFrequency(some.map(({ role }) => role))[0]?.[0]];
  const [usual = ''] = byFrequency(own)[0] ?? [];
  return {
    head: roles,
    own,
    [`usual ${CORE_ROLE.test(usual)}`]: [usual],
    alike: commonest(
      edges.filter(
        ({ target, position }) =>
          kindOfNode(target) === item.kind && target.words.some((at) => (follows ? at > position : at < position)),
      ),
    ),
    together: commonest(edges.filter(({ target }) => nodes.includes(target))),
  };
}

function surroundingsOf({ words }: Evidence, items: readonly Item[], item: Item, head: Item): string[] {
  const [first, last] = head.word.position < item.word.position ? [head, item] : [item, head];
  const isWithin = (other: Item | undefined): boolean =>
    other !== undefined && (other === item || isWithin(other.head));
  const phrase = items.filter(isWithin);
  const sisters = items.filter((other) => other.head === head && other !== item);
  const nouns = sisters.filter(({ kind }) => kind !== 'event');
  const nearer = nouns.filter(({ word }) => word.position > first.word.position && word.position < last.word.position);
  const hasFarther = sisters.some(({ word }) =>
    item === last ? word.position > item.word.position : word.position < item.word.position,
  );
  return [
    `nearer ${Math.min(nearer.length, 2)} of ${Math.min(nouns.length, 2)}`,
    `farther ${hasFarther}`,
    `size ${Math.min(phrase.length, 3)}`,
    `before ${words[phrase[0]!.word.position - 1]?.form}`,
    `after ${words[item.end]?.form}`,
    `after all ${words[phrase.at(-1)!.end]?.form}`,
    `before it ${words[head.word.position - 1]?.form}`,
    `after it ${words[head.end]?.form}`,
    `pauses ${Math.min(pausesBetween(words, first.end, last.word.position), 1)} ${last.word.position === first.end}`,
  ];
}
