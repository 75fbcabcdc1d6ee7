import { Conversion } from '../../stages/conversion';
import { finished, runAllStages, runStage, writeAlignment } from '../../pipelines/stages';
import { STAGES } from '../../stages';
import { openSplitRoles } from '../../stages/split-roles';
import type { Stage } from '../../stages/stage';
import type { Node } from '../../graph/sentence';
import type { Inference } from '../../language/inference';
import { canRearrange } from '../../rewrite/move';
import { touches } from '../../text/span';
import { headOf, type Cursor } from '../cursor';
import { Refusal } from '../../text/refusal';
import { changeOptions } from '../role-fixes';
import { inBlock, type Command, type Offer } from './command';

const NOTHING_LEFT = 'There is nothing of that kind left to convert here.';

const convertSentence: Command = {
  id: 'umr.convertSentence',
  menu: 'refactor',
  needs: 'Put the cursor in a sentence whose graph has no slip and is not yet converted.',
  offer(cursor) {
    const { sentence } = cursor;
    if (!canRearrange(sentence)) return undefined;
    const conversion = conversionAt(cursor);
    const isOpen = openSplitRoles(sentence).length > 0 || STAGES.some((stage) => appliesIn(stage, conversion));
    if (!isOpen) return undefined;
    return withModels('Convert this sentence to UMR', cursor, conversion, async (inference) => {
      await runAllStages(conversion, inference);
      if (sentence.dialect === 'umr' && sentence.words.length) writeAlignment(conversion);
    });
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
      if (!canRearrange(cursor.sentence)) return undefined;
      const node = nodeInFocus(cursor);
      const conversion = conversionAt(cursor, node);
      if (!appliesIn(stage, conversion)) return undefined;
      const title = `${stage.title}, ${node ? `at ${node.variable}` : 'in this sentence'}`;
      if (conversion.nodes.some((each) => stage.wantsModels?.(each))) {
        return withModels(title, cursor, conversion, (inference) => runStage(stage, conversion, inference));
      }
      return {
        title,
        edits() {
          const fresh = conversionAt(cursor, node);
          stage.run(fresh);
          return inBlock(cursor, finished(fresh));
        },
      };
    },
  };
}

function withModels(
  title: string,
  cursor: Cursor,
  conversion: Conversion,
  work: (inference: Inference) => Promise<void>,
): Offer {
  return {
    title,
    async run(ui) {
      await work(cursor.advisor.inference('cursor'));
      const edits = finished(conversion);
      if (!edits.length) throw new Refusal(NOTHING_LEFT);
      await ui.apply(title, inBlock(cursor, edits));
    },
  };
}

function conversionAt({ document, block, sentence }: Cursor, node?: Node): Conversion {
  return new Conversion(sentence, { ...changeOptions(document, block), only: node?.variable });
}

function appliesIn(stage: Stage, conversion: Conversion): boolean {
  return conversion.nodes.some((node) => stage.applies(node, conversion));
}

/** A role belongs to the node that it is written under, and so does a degree word. */
function nodeInFocus({ sentence, offset }: Cursor): Node | undefined {
  const edge = sentence.edges.find(({ role, branch }) => touches(role === ':degree' ? branch : branch.role, offset));
  return edge?.source ?? sentence.nodes.find((node) => touches(headOf(node), offset));
}
