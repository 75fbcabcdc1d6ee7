import type { Block } from '../document/block';
import { summaryOf } from '../document/summary';
import { lemmaOf } from '../graph/nodes';
import type { Frames } from '../schema/frames';

/** The opening sentences are enough to tell, and keep the cost of an edit fixed. */
export const SAMPLE_SIZE = 30;
/** A few invented frames are slips. It takes more than this to show another language. */
const BENEFIT_OF_DOUBT = 2;
/** How many unknown predicates one with other letters, or a longer sense number, counts for. */
const FOREIGN_LOOK = 5;

/** Whether the frames are for the document's language, judged by how many of its predicates they know. */
export function framesSuit(blocks: readonly Block[], frames: Frames): boolean {
  const concepts = new Set(
    blocks.slice(0, SAMPLE_SIZE).flatMap((block) => summaryOf(block).nodes.map((node) => node.concept)),
  );
  let doubt = 0;
  for (const concept of concepts) {
    const lemma = lemmaOf(concept);
    if (lemma === concept || /-9\d$/.test(concept)) continue;
    if (frames.senses(lemma).length) doubt--;
    else doubt += /^[a-z-]+-\d\d$/.test(concept) ? 1 : FOREIGN_LOOK;
  }
  return doubt <= BENEFIT_OF_DOUBT;
}
