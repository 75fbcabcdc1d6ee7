import type { Node } from '../../graph/sentence';
import type { Inference } from '../../language/inference';
import { convertInPlace, withNotes } from '../../pipelines/convert-sentence';
import { isDue, runStage, STAGES } from '../../pipelines/stages';
import { MOST_NODES } from '../../predict/alignment/aligner';
import { canRearrange } from '../../rewrite/move';
import { Conversion } from '../../stages/conversion';
import { openSplitRoles } from '../../stages/split-roles';
import type { Stage } from '../../stages/stage';
import type { TextEdit } from '../../text/edits';
import { Refusal } from '../../text/refusal';
import { touches } from '../../text/span';
import { headOf, type Cursor } from '../cursor';
import { documentLanguage, isForeign } from '../language';
import { changeOptions } from '../role-fixes';
import { inBlock, type Command, type Offer } from './command';

const NOTHING_LEFT = 'There is nothing of that kind left to convert here.';

const convertSentence: Command = {
  id: 'umr.convertSentence',
  menu: 'refactor',
  needs: 'Put the cursor in a sentence whose graph has no slip and is not yet converted.',
  offer(cursor) {
    if (!canConvert(cursor)) return undefined;
    const conversion = conversionAt(cursor);
    const isOpen = openSplitRoles(cursor.sentence).length > 0 || STAGES.some((stage) => appliesIn(stage, conversion));
    return isOpen ? withModels('Convert this sentence to UMR', cursor, undefined, convertInPlace) : undefined;
  },
};

export const CONVERT_COMMANDS: Command[] = [convertSentence, ...STAGES.map(stageCommand)];

/** On a node's concept or one of its roles it converts that node. Above the graph it converts the sentence. */
function stageCommand(stage: Stage): Command {
  return {
    id: `umr.convert${stage.id}`,
    menu: 'refactor',
    needs: NOTHING_LEFT,
    isListed: (cursor) => nodeInFocus(cursor) !== undefined || cursor.offset <= (cursor.sentence.top?.tree.start ?? 0),
    offer(cursor) {
      if (!canConvert(cursor)) return undefined;
      const node = nodeInFocus(cursor);
      const conversion = conversionAt(cursor, node);
      if (!appliesIn(stage, conversion)) return undefined;
      const title = `${stage.title}, ${node ? `at ${node.variable}` : 'in this sentence'}`;
      if (conversion.nodes.some((each) => stage.wantsModels?.(each))) {
        return withModels(title, cursor, node, async (fresh, inference) => {
          await runStage(stage, fresh, inference);
          return withNotes(fresh, [stage]);
        });
      }
      return {
        title,
        edits() {
          const fresh = conversionAt(cursor, node);
          stage.run(fresh);
          return inBlock(cursor, withNotes(fresh, [stage]));
        },
      };
    },
  };
}

function withModels(
  title: string,
  cursor: Cursor,
  node: Node | undefined,
  work: (conversion: Conversion, inference: Inference) => Promise<readonly TextEdit[]>,
): Offer {
  return {
    title,
    async run(ui) {
      await documentLanguage(cursor);
      const edits = await work(conversionAt(cursor, node), cursor.advisor.inference);
      if (!edits.length) throw new Refusal(NOTHING_LEFT);
      await ui.apply(title, inBlock(cursor, edits));
    },
  };
}

function canConvert({ sentence }: Cursor): boolean {
  return canRearrange(sentence) && sentence.nodes.length <= MOST_NODES;
}

function conversionAt(cursor: Cursor, node?: Node): Conversion {
  const { document, block, sentence } = cursor;
  return new Conversion(sentence, {
    ...changeOptions(document, block),
    only: node?.variable,
    isForeign: isForeign(cursor),
    singular: cursor.checker.settings.project.singular,
  });
}

function appliesIn(stage: Stage, conversion: Conversion): boolean {
  return isDue(stage, conversion) && conversion.nodes.some((node) => stage.applies(node, conversion));
}

/** A role belongs to the node that it is written under, and so does a degree word. */
function nodeInFocus({ sentence, offset }: Cursor): Node | undefined {
  const edge = sentence.edges.find(({ role, branch }) => touches(role === ':degree' ? branch : branch.role, offset));
  return edge?.source ?? sentence.nodes.find((node) => touches(headOf(node), offset));
}
