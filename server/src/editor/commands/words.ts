import { alignedWords, edgeOf } from '../../graph/nodes';
import type { Node } from '../../graph/sentence';
import { alignNodes } from '../../rewrite/alignment';
import { canRearrange } from '../../rewrite/move';
import { addName, addNamedEntity } from '../../rewrite/names';
import { tidyAlignment } from '../../rewrite/tidy-alignment';
import { ENTITY_TYPES } from '../../schema/concepts';
import { nodeAt, selectedWords, type Cursor } from '../cursor';
import { guessAlignment } from '../guess-alignment';
import type { Ui } from '../ui';
import { askForConcept, askForRole, nodeChoices } from './choices';
import { inBlock, type Command } from './command';

const COMMON_TYPES = ['person', 'organization', 'company', 'country', 'city'];

/** From words to a node, or from a node to its words. */
const align: Command = {
  id: 'umr.align',
  menu: 'refactor',
  needs: 'In a UMR sentence that has a graph, select words on the Words line or put the cursor on a node.',
  offer(cursor) {
    const { sentence } = cursor;
    if (sentence.dialect !== 'umr' || !sentence.variables.size) return undefined;
    const apply = (ui: Ui, { variable }: Node, words: number[]): Promise<void> =>
      ui.apply('Align', inBlock(cursor, alignNodes(sentence, [[variable, words]])));

    const words = selectedWords(cursor);
    if (words.length) {
      const title = `Align “${phrase(cursor, words)}” to a node`;
      const run = async (ui: Ui): Promise<void> => {
        const guesses = guessAlignment(sentence);
        const rank = (node: Node): number =>
          guesses.get(node.variable)?.some((word) => words.includes(word))
            ? 0
            : alignedWords(sentence, node).length
              ? 2
              : 1;
        const nodes = [...sentence.variables.values()].sort((a, b) => rank(a) - rank(b));
        await apply(ui, await ui.pick(title, nodeChoices(cursor, nodes)), words);
      };
      return { title: `${title}…`, run };
    }

    const node = nodeAt(cursor);
    if (!node?.variable || !sentence.words.length) return undefined;
    const title = `Choose the words of ${node.concept}`;
    const run = async (ui: Ui): Promise<void> => {
      const now = alignedWords(sentence, node);
      const choices = sentence.words.map((label, value) => ({
        value,
        label,
        description: `${value + 1}`,
        picked: now.includes(value),
      }));
      await apply(ui, node, await ui.pickMany(title, choices));
    };
    return { title: `${title}…`, run };
  },
};

const tidy: Command = {
  id: 'umr.tidyAlignment',
  menu: 'refactor',
  needs:
    'There is nothing to tidy: this works on a UMR graph without slips, whose alignment lines do not match its nodes.',
  offer(cursor) {
    const { sentence } = cursor;
    if (sentence.dialect !== 'umr' || !canRearrange(sentence)) return undefined;
    const listed = sentence.syntax.alignments.map((line) => sentence.nameOf(line.variable));
    if (listed.join() === [...sentence.variables.keys()].join()) return undefined;
    const edits = (): ReturnType<typeof inBlock> => {
      const guesses = guessAlignment(sentence);
      return inBlock(
        cursor,
        tidyAlignment(sentence, (variable) => guesses.get(variable) ?? []),
      );
    };
    return { title: 'Fill in, sort and prune the alignment (new lines are guesses)', edits };
  },
};

const name: Command = {
  id: 'umr.makeName',
  menu: 'refactor',
  needs: 'Select the words of a name in the sentence, above a graph that has no slips.',
  offer(cursor) {
    const { sentence } = cursor;
    const words = selectedWords(cursor);
    if (!words.length || !sentence.isWellFormed || (sentence.top && !canRearrange(sentence))) return undefined;
    const title = `Turn “${phrase(cursor, words)}” into a name`;
    const run = async (ui: Ui): Promise<void> => {
      const nodes = sentence.nodes.filter(({ concept }) => concept !== 'name');
      const nameless = nodeChoices(
        cursor,
        nodes.filter((node) => !edgeOf(node, ':name')),
      );
      const owner = nodes.length
        ? await ui.pick<Node | undefined>('Whose name is it?', [
            { value: undefined, label: 'A new entity…' },
            ...nameless,
          ])
        : undefined;
      if (owner) return ui.apply(title, inBlock(cursor, addName(sentence, owner, words)));

      const type = await askForConcept(ui, 'The type of entity', entityTypes(cursor));
      const node = nodes.length > 1 ? await ui.pick('Under which node?', nodeChoices(cursor, nodes)) : nodes[0];
      const under = node && { node, role: await askForRole(cursor, ui, `Its role under ${node.concept}`, node) };
      await ui.apply(title, inBlock(cursor, addNamedEntity(sentence, type, words, under)));
    };
    return { title: `${title}…`, run };
  },
};

export const WORD_COMMANDS = [align, name, tidy];

function phrase({ sentence }: Cursor, words: readonly number[]): string {
  return words.map((word) => sentence.words[word]).join(' ');
}

function entityTypes({ vocabulary, sentence }: Cursor): { name: string; meaning: string }[] {
  const rank = (type: string): number =>
    COMMON_TYPES.includes(type) ? COMMON_TYPES.indexOf(type) : COMMON_TYPES.length;
  return vocabulary
    .concepts(sentence.dialect)
    .filter((concept) => ENTITY_TYPES.has(concept.name) || concept.roles.includes(':name'))
    .map((concept) => ({ name: concept.name, meaning: ENTITY_TYPES.get(concept.name)?.category ?? concept.meaning }))
    .sort((a, b) => rank(a.name) - rank(b.name));
}
