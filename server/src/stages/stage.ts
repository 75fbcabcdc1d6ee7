import type { Node } from '../graph/sentence';
import type { TextEdit } from '../text/edits';
import type { Conversion } from './conversion';

/** One kind of difference between AMR and UMR. A stage leaves alone whatever is already decided, so it settles. */
export interface Stage {
  readonly id: string;
  readonly title: string;
  /** Whether there is surely something to do at the node. It asks no model. */
  applies(node: Node, conversion: Conversion): boolean;
  /** It adds what AMR leaves unsaid. It has one turn in a sentence, so that what an annotator deletes stays deleted. */
  readonly isAdding?: boolean;
  /** Whether the models would improve the result at the node. */
  wantsModels?(node: Node): boolean;
  /** Asks the models whatever `run` will need beyond the parse. */
  prepare?(conversion: Conversion): Promise<void>;
  run(conversion: Conversion): void;
}

type Definition<Convert> = Omit<Stage, 'run'> & { readonly convert: (node: Node, conversion: Conversion) => Convert };

/** For edits that cannot overlap, which are all made in one step. */
export function allAtOnce({ convert, ...stage }: Definition<readonly TextEdit[]>): Stage {
  return {
    ...stage,
    run(conversion) {
      const nodes = conversion.nodes.filter((node) => stage.applies(node, conversion));
      conversion.apply(nodes.flatMap((node) => convert(node, conversion)));
    },
  };
}

/** For a stage that rearranges the graph. It goes from the inside out, and `convert` applies its own edits. */
export function oneByOne({ convert, ...stage }: Definition<void>): Stage {
  return {
    ...stage,
    run(conversion) {
      for (const { variable } of conversion.nodes.toReversed()) {
        const current = (): Node | undefined => conversion.sentence.variables.get(variable);
        for (let node = current(); node && stage.applies(node, conversion); node = current()) convert(node, conversion);
      }
    },
  };
}
